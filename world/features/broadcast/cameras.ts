import type { Stage } from '../../../server/protocol/entities.ts';
import { CABINETS } from '../../../server/protocol/limits.ts';
import type { Size, View } from '../../body/view.ts';
import { CABINET_LAYOUTS } from '../../floor-plan/layout.ts';
import { STAGE, STATUE_SPOT } from '../../floor-plan/stage.ts';
import { pointOn, type Frame } from '../../geometry/frame.ts';
import type { Point } from '../../geometry/space.ts';

const DEGREE = Math.PI / 180;
const WIDESCREEN = 16 / 9;
/** A long lens, so that a well at the edge is seen almost square on. */
const STUDIO_FIELD = 22 * DEGREE;
const WIDEST_FIELD = 90 * DEGREE;

/** A slow move: the eye and what it looks at each go from one point to another. `field` is for a 16:9 window. */
interface Move {
  readonly eye: readonly [Point, Point];
  readonly target: readonly [Point, Point];
  readonly field: number;
}

/** Before the stage, at a height over the floor. */
const byStage = (right: number, y: number, out: number): Point => ({ ...pointOn(STAGE, right, 0, out), y });
const byCabinet = (cabinet: number, right: number, y: number, out: number): Point => ({
  ...pointOn(CABINET_LAYOUTS[cabinet].screen, right, 0, out),
  y,
});

const WHOLE_STAGE: Move = {
  eye: [byStage(-2.4, 2.3, 12), byStage(1.4, 2.5, 11.2)],
  target: [byStage(0, 3.7, 0), byStage(0, 3.8, 0)],
  field: 46 * DEGREE,
};
const CROWD: Move = {
  eye: [byStage(2.2, 2.9, 1.2), byStage(-1.4, 2.6, 1.4)],
  target: [byStage(0, 1.1, 10), byStage(0.4, 1.2, 10)],
  field: 52 * DEGREE,
};
const FROM_THE_AUDIENCE: Move = {
  eye: [byStage(4.6, 2.1, 9.6), byStage(3.2, 2.3, 8.6)],
  target: [byStage(-0.8, 3.4, 0), byStage(-0.6, 3.6, 0)],
  field: 56 * DEGREE,
};

/** Over the shoulders of the stage's players, or without any along the middle of the row. */
function overShoulders(stage: Pick<Stage, 'left' | 'right'> | null): Move {
  const cabinet = stage && stage.left >= 0 ? stage.left : CABINETS / 2;
  const middle = stage && stage.right === cabinet + 1 ? 1 : 0;
  return {
    eye: [byCabinet(cabinet, middle - 1.9, 2.4, 5.6), byCabinet(cabinet, middle + 0.5, 2.4, 5.1)],
    target: [byCabinet(cabinet, middle, 2.4, 0), byCabinet(cabinet, middle, 2.4, 0)],
    field: 54 * DEGREE,
  };
}

/** They take turns. All are over people's heads, so that no camera passes through anybody. */
export function hallMove(turn: number, stage: Pick<Stage, 'left' | 'right'> | null): Move {
  const moves = [WHOLE_STAGE, overShoulders(stage), FROM_THE_AUDIENCE, CROWD];
  return moves[turn % moves.length];
}

export const STATUE_MOVE: Move = {
  eye: [byStage(-1.6, 2.9, 9), byStage(0.6, 2.8, 5.8)],
  target: [byStage(0, STATUE_SPOT.y + 2.2, 0.7), byStage(0, STATUE_SPOT.y + 1.2, 0.7)],
  field: 46 * DEGREE,
};

/** `share` of the way through it. A narrow window sees more above and below, rather than less to each side. */
export function viewDuring({ eye, target, field }: Move, share: number, { width, height }: Size): View {
  const along = ([from, to]: Move['eye']): Point => {
    const mix = (axis: keyof Point): number => from[axis] + (to[axis] - from[axis]) * Math.min(1, share);
    return { x: mix('x'), y: mix('y'), z: mix('z') };
  };
  const [at, to] = [along(eye), along(target)];
  const [x, z] = [to.x - at.x, to.z - at.z];
  const opened = 2 * Math.atan(Math.tan(field / 2) * Math.max(1, (WIDESCREEN * height) / width));
  return {
    ...at,
    yaw: Math.atan2(x, z),
    pitch: Math.atan2(at.y - to.y, Math.hypot(x, z)),
    field: Math.min(WIDEST_FIELD, opened),
  };
}

/** Square on, with the frame taking `fill` of the window. */
export function viewOf(frame: Frame, { width, height }: Size, fill = 1): View {
  const distance = frame.height / 2 / Math.tan(STUDIO_FIELD / 2);
  const seen = Math.max(frame.height, (frame.width * height) / width) / fill;
  return {
    ...pointOn(frame, 0, 0, distance),
    yaw: frame.yaw,
    pitch: 0,
    field: 2 * Math.atan(seen / 2 / distance),
  };
}
