import { CABINET_LAYOUTS } from '../../../floor-plan/layout.ts';
import type { Frame } from '../../../geometry/frame.ts';

const HEIGHT = 1.6;

/** Far enough over the hall to see none of it, and sized round two cabinets' screens. */
export const STUDIO: Frame = {
  centre: { x: 0, y: 60, z: 0 },
  yaw: 0,
  width: (HEIGHT * 16) / 9,
  height: HEIGHT,
};
/** Where the bracket stands, out of sight of the games. */
export const BRACKET_STUDIO: Frame = { ...STUDIO, centre: { x: 0, y: 120, z: 0 } };

export const SCREEN = {
  y: -0.025,
  width: CABINET_LAYOUTS[0].screen.width,
  height: CABINET_LAYOUTS[0].screen.height,
};

/** A place for a game. It wears the accent of that `cabinet` whoever plays, the nearest to its side's on the stage. */
export interface Slot {
  readonly x: number;
  readonly cabinet: number;
  readonly accent: string;
}

const slotAt = (x: number, cabinet: number): Slot => ({
  x,
  cabinet,
  accent: CABINET_LAYOUTS[cabinet].accent,
});
const [LEFT, RIGHT, ALONE] = [slotAt(-0.89, 5), slotAt(0.89, 7), slotAt(-0.41, 4)];

export const SLOTS = [LEFT, RIGHT, ALONE];
export const slotsFor = (games: number): Slot[] => [[], [ALONE], [LEFT, RIGHT]][games];

/** The figures, between two games or beside one. */
export const columnFor = (games: number): { x: number; width: number } => ({
  x: games === 2 ? 0 : 0.52,
  width: 0.74,
});
