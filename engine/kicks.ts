import { byPieceType, rotateOffset, ROTATIONS } from './piece.ts';
import type { Offset, PieceType, Rotation } from './piece.ts';

/** By piece, old rotation and new rotation: the moves of its centre that a turn tries, in order. */
export type Kicks = Record<PieceType, readonly (readonly (readonly Offset[])[])[]>;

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

// From rotation 0, and turned with the piece for the others: off its flat side, sideways, back.
// prettier-ignore
const CLASSIC_FLIP: readonly Offset[] = [[0, 1], [1, 0], [-1, 0], [0, -1]];

// By old rotation.
// prettier-ignore
const LEAGUE = {
  cwOfI: [
    [[1, 0], [-2, 0], [-2, -1], [1, 2]],
    [[-1, 0], [2, 0], [-1, 2], [2, -1]],
    [[2, 0], [-1, 0], [2, 1], [-1, -2]],
    [[1, 0], [-2, 0], [1, -2], [-2, 1]],
  ],
  ccwOfI: [
    [[-1, 0], [2, 0], [2, -1], [-1, 2]],
    [[-1, 0], [2, 0], [-1, -2], [2, 1]],
    [[-2, 0], [1, 0], [-2, 1], [1, -2]],
    [[1, 0], [-2, 0], [1, 2], [-2, -1]],
  ],
  flipOfI: [[[0, 1]], [[1, 0]], [[0, -1]], [[-1, 0]]],
  flip: [
    [[0, 1], [1, 1], [-1, 1], [1, 0], [-1, 0]],
    [[1, 0], [1, 2], [1, 1], [0, 2], [0, 1]],
    [[0, -1], [-1, -1], [1, -1], [-1, 0], [1, 0]],
    [[-1, 0], [-1, 2], [-1, 1], [0, 2], [0, 1]],
  ],
} satisfies Record<string, Offset[][]>;

/** The tests that follow the turn in place, and are measured from it. Null leaves a turn to SRS. */
type Tests = (type: PieceType, from: Rotation, quarters: number) => readonly Offset[] | null;

function kicksWith(testsOf: Tests): Kicks {
  const between = (type: PieceType, from: Rotation, to: Rotation): Offset[] => {
    const offsets = SRS_OFFSETS[type === 'I' || type === 'O' ? type : 'other'];
    const srs = offsets[from].map(([x, y], test): Offset => {
      const [toX, toY] = offsets[to][test];
      return [x - toX, y - toY];
    });
    const [inPlace] = srs;
    const tests = testsOf(type, from, (to - from + 4) % 4);
    return tests ? [inPlace, ...tests.map(([x, y]): Offset => [inPlace[0] + x, inPlace[1] + y])] : srs;
  };
  return byPieceType((type) => ROTATIONS.map((from) => ROTATIONS.map((to) => between(type, from, to))));
}

export const CLASSIC_KICKS = kicksWith((_, from, quarters) =>
  quarters === 2 ? CLASSIC_FLIP.map((kick) => rotateOffset(kick, from)) : null,
);

export const LEAGUE_KICKS = kicksWith((type, from, quarters) => {
  if (quarters === 2) return (type === 'I' ? LEAGUE.flipOfI : LEAGUE.flip)[from];
  return type === 'I' ? (quarters === 1 ? LEAGUE.cwOfI : LEAGUE.ccwOfI)[from] : null;
});
