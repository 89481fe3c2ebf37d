import { Field } from '../../../engine/field.ts';
import { cellsOf, spawned, type Piece, type PieceType } from '../../../engine/piece.ts';
import { COLUMNS } from '../../../engine/row.ts';
import type { Drill } from './drill.ts';

const LEAST_ROWS = 6;
/** The first piece and a gap under it. */
const HEADROOM = 3;

/** The solution as far as its first clear, after which its rows no longer match the board's. */
function firstMovesOf({ rows, solution }: Drill): Piece[] {
  const field = Field.parse(rows);
  const pieces = solution.flat().map(({ piece }) => piece);
  const clearing = pieces.findIndex((piece) => field.place(piece).length > 0);
  return clearing < 0 ? pieces : pieces.slice(0, clearing + 1);
}

/** Rows for `blocksDrawing`: the board and its first piece, or once it is solved, how. An opener is no secret. */
export function pictureOf(drill: Drill, isSolved: boolean): string[] {
  const { rows, queue, goal } = drill;
  const height = Math.max(LEAST_ROWS, rows.length + HEADROOM);
  const blank = Array<string>(height - rows.length).fill('_'.repeat(COLUMNS));
  const cells = [...blank, ...rows].map((row) => [...row]);
  const first = { ...spawned(queue[0] as PieceType), y: height - 2 };
  for (const piece of isSolved || goal.kind === 'outlines' ? firstMovesOf(drill) : [first]) {
    for (const [x, y] of cellsOf(piece)) if (y < height) cells[height - 1 - y][x] = piece.type;
  }
  return cells.map((row) => row.join(''));
}
