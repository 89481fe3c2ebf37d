import { pointOn, type Frame } from '../geometry/frame.ts';
import type { Point, Spot } from '../geometry/space.ts';
import { STAGE } from './layout.ts';

export { STAGE };

export const STAGE_CELL = 0.22;
/** From the middle of the screen to that of a well. Its floor is over people's heads. */
export const WELL_OFFSET = { across: 2.85, up: -0.2 };

/** The 10 by 20 cells of the left well and of the right, as the audience sees them. */
export const STAGE_WELLS: readonly Frame[] = [-1, 1].map((side) => ({
  centre: pointOn(STAGE, side * WELL_OFFSET.across, WELL_OFFSET.up),
  yaw: STAGE.yaw,
  width: 10 * STAGE_CELL,
  height: 20 * STAGE_CELL,
}));

/** The platform under the screen. `depth` is out from the screen. */
export const DECK = { width: 10.6, depth: 1.3, height: 0.5 };

/** The top of the plinth, between the wells, and the way that the statue faces. */
export const STATUE_SPOT: Point & Spot = {
  ...pointOn(STAGE, 0, 1.45 - STAGE.centre.y, 0.7),
  yaw: STAGE.yaw - Math.PI,
};
