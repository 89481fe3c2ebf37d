import type { Field } from './field.ts';
import { byPieceType, rotateOffset, ROTATIONS } from './piece.ts';
import type { Offset, Piece, PieceType, Rotation } from './piece.ts';

export const QUARTER_TURNS = { cw: 1, flip: 2, ccw: 3 } as const;
export type Turn = keyof typeof QUARTER_TURNS;

// SRS as offsets of the centre per rotation: a kick is the old rotation's offset less the new one's.
// prettier-ignore
const SRS_OFFSETS: Record<'I' | 'O' | 'other', readonly (readonly Offset[])[]> = {
  I: [
    [[0, 0], [-1, 0], [2, 0], [-1, 0], [2, 0]],
    [[-1, 0], [0, 0], [0, 0], [0, 1], [0, -2]],
    [[-1, 1], [1, 1], [-2, 1], [1, 0], [-2, 0]],
    [[0, 1], [0, 1], [0, 1], [0, -1], [0, 2]],
  ],
  O: [[[0, 0]], [[0, -1]], [[-1, -1]], [[-1, 0]]],
  other: [
    [[0, 0], [0, 0], [0, 0], [0, 0], [0, 0]],
    [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
    [[0, 0], [0, 0], [0, 0], [0, 0], [0, 0]],
    [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
  ],
};

// From rotation 0, and turned with the piece for the others: in place, off its flat side, sideways, back.
// prettier-ignore
const FLIP_KICKS: readonly Offset[] = [[0, 0], [0, 1], [1, 0], [-1, 0], [0, -1]];

function kicksBetween(type: PieceType, from: Rotation, to: Rotation): Offset[] {
  const offsets = SRS_OFFSETS[type === 'I' || type === 'O' ? type : 'other'];
  const kicks = offsets[from].map(([x, y], test): Offset => {
    const [toX, toY] = offsets[to][test];
    return [x - toX, y - toY];
  });
  if (Math.abs(from - to) !== 2) return kicks;
  const [inPlaceX, inPlaceY] = kicks[0];
  return FLIP_KICKS.map((kick) => rotateOffset(kick, from)).map(([x, y]) => [inPlaceX + x, inPlaceY + y]);
}

const KICKS = byPieceType((type) =>
  ROTATIONS.map((from) => ROTATIONS.map((to) => kicksBetween(type, from, to))),
);

export interface Turned {
  readonly piece: Piece;
  readonly turn: Turn;
  /** Which kick test fitted, from 0. */
  readonly kick: number;
}

export function tryTurn(field: Field, { type, rotation: from, x, y }: Piece, turn: Turn): Turned | null {
  const rotation = ((from + QUARTER_TURNS[turn]) % 4) as Rotation;
  const kicks = KICKS[type][from][rotation];
  for (let kick = 0; kick < kicks.length; kick++) {
    const piece = { type, rotation, x: x + kicks[kick][0], y: y + kicks[kick][1] };
    if (field.fits(piece)) return { piece, turn, kick };
  }
  return null;
}
