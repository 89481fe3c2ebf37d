import type { Frame } from '../geometry/frame.ts';
import { SIGHT_OF_WELLS } from './audience.ts';
import { CABINET_LAYOUTS, PANELS, STAGE } from './layout.ts';

/** Something that a person may simply stand and look at. */
export interface Sight {
  /** Where their gaze must rest, and from no further than `reach`. */
  readonly aim: Frame;
  readonly reach: number;
  /** Whoever stands before these fades. */
  readonly frames: readonly Frame[];
  /** What hangs over people's heads needs nobody to go: they duck under it. */
  readonly overhead: Frame | null;
  /** In small company a step aside does as well, and a level gaze is more likely to be meant for a person. */
  readonly isForCrowds: boolean;
}

const between = (frame: Frame, width: number, from: number, to: number): Frame => ({
  centre: { ...frame.centre, y: (from + to) / 2 },
  yaw: frame.yaw,
  width,
  height: to - from,
});

const near = (aim: Frame, reach: number, ...frames: Frame[]): Sight => ({
  aim,
  reach,
  frames,
  overhead: null,
  isForCrowds: false,
});

const raised = (aim: Frame, overhead: Frame, isForCrowds: boolean): Sight => ({
  aim,
  reach: Infinity,
  frames: [],
  overhead,
  isForCrowds,
});

/** Across the far end of the row of cabinets, and wide enough to lie behind all of it from the middle of the hall. */
const ROW: Frame = {
  centre: { x: 0, y: 0, z: CABINET_LAYOUTS[3].screen.centre.z },
  yaw: 0,
  width: 20,
  height: 0,
};
const { wall, scores, ratings, bracket, controls } = PANELS;

/** The first that a gaze meets is the one. A reach is about as far as the thing can be made out. */
export const SIGHTS: readonly Sight[] = [
  ...CABINET_LAYOUTS.map(({ screen, overhead }) => near(between(screen, 1.8, 0.7, 4.8), 6, screen, overhead)),
  ...[wall, scores, ratings, bracket, controls].map((panel) => near(panel, 4 + panel.width / 2, panel)),
  raised(SIGHT_OF_WELLS, SIGHT_OF_WELLS, false),
  raised(between(STAGE, STAGE.width, 0.5, 7.5), SIGHT_OF_WELLS, true),
  raised(between(ROW, ROW.width, 0.5, 6), between(ROW, ROW.width, 2.9, 4.7), true),
];
