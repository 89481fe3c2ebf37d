import type { Field } from './field.ts';
import type { Kicks } from './kicks.ts';
import type { Piece, Rotation } from './piece.ts';

export const QUARTER_TURNS = { cw: 1, flip: 2, ccw: 3 } as const;
export type Turn = keyof typeof QUARTER_TURNS;

export interface Turned {
  readonly piece: Piece;
  readonly turn: Turn;
  /** Which kick test fitted, from 0. */
  readonly kick: number;
}

export function tryTurn(
  field: Field,
  { type, rotation: from, x, y }: Piece,
  turn: Turn,
  kicks: Kicks,
): Turned | null {
  const rotation = ((from + QUARTER_TURNS[turn]) % 4) as Rotation;
  const tests = kicks[type][from][rotation];
  for (let kick = 0; kick < tests.length; kick++) {
    const piece = { type, rotation, x: x + tests[kick][0], y: y + tests[kick][1] };
    if (field.fits(piece)) return { piece, turn, kick };
  }
  return null;
}
