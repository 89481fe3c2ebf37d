import { Field } from '../../../engine/field.ts';
import { spawned, type PieceType } from '../../../engine/piece.ts';
import type { Move, Position } from '../../../engine/position.ts';
import { Random } from '../../../engine/random.ts';
import { COLUMNS, GREY, withCell } from '../../../engine/row.ts';
import { parsePiece, setupOf } from '../notation.ts';

/** In the notation of `setupOf`. The queue's first piece is in play, unless another is placed. */
export function positionFrom(text: string, more: Partial<Position> = {}): Position {
  const { rows, queue = '', piece } = setupOf(text);
  const next = [...queue] as PieceType[];
  return {
    rules: 'classic',
    rows: Field.parse(rows ?? []).save(),
    piece: piece ?? spawned(next.shift()!),
    hold: null,
    holdUsed: false,
    next,
    clearsInARow: 0,
    chain: 0,
    pendingGarbage: 0,
    ...more,
  };
}

export const moveFrom = (text: string, spin: Move['spin'] = 'none'): Move => ({
  piece: parsePiece(text),
  spin,
});

export const linesOf = ({ rows }: Position, { piece }: Move) => Field.of(rows).place(piece).length;

/** A stack full of caves and overhangs, with many rows that one piece can clear. */
export function raggedRows(random: Random, height: number): number[] {
  let gap = random.below(COLUMNS);
  return Array.from({ length: height }, () => {
    gap = Math.max(0, Math.min(COLUMNS - 1, gap + random.below(3) - 1));
    const [width, isSparse, cell] = [1 + random.below(3), random.below(3) === 0, random.below(2) ? GREY : 1];
    const isOpen = (x: number) => (x >= gap && x < gap + width) || (isSparse && random.below(2) === 0);
    return Array.from({ length: COLUMNS }).reduce<number>(
      (row, _, x) => (isOpen(x) ? row : withCell(row, x, cell)),
      0,
    );
  });
}
