import type { Field } from './field.ts';
import type { Offset } from './piece.ts';
import type { Turned } from './rotation.ts';

export const SPINS = ['none', 'mini', 'full'] as const;
export type Spin = (typeof SPINS)[number];

// Clockwise from the top left, so that a T at rotation r points between corners r and r + 1.
// prettier-ignore
const CORNERS: readonly Offset[] = [[-1, 1], [1, 1], [1, -1], [-1, -1]];
// prettier-ignore
const SIDES: readonly Offset[] = [[0, 1], [-1, 0], [1, 0], [0, -1]];
const FIFTH_KICK = 4;

/** For a piece that a turn was the last thing to move. */
export function tSpinOf(field: Field, lastTurn: Turned): Spin {
  if (lastTurn.piece.type !== 'T') return 'none';
  const { rotation, x, y } = lastTurn.piece;
  const blocked = CORNERS.map(([dx, dy]) => field.blocks(x + dx, y + dy));
  if (blocked.filter(Boolean).length < 3) return 'none';
  const facesBoth = blocked[rotation] && blocked[(rotation + 1) % 4];
  const deepKick = lastTurn.turn !== 'flip' && lastTurn.kick === FIFTH_KICK && rotation % 2 === 1;
  return facesBoth || deepKick ? 'full' : 'mini';
}

/** Besides T-spins, any piece that has turned into a place where it cannot move is a mini. */
export function anySpinOf(field: Field, lastTurn: Turned): Spin {
  const tSpin = tSpinOf(field, lastTurn);
  if (tSpin !== 'none') return tSpin;
  return SIDES.some(([dx, dy]) => field.fits(lastTurn.piece, dx, dy)) ? 'none' : 'mini';
}
