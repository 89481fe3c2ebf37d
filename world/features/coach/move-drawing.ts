import { Field } from '../../../engine/field.ts';
import { cellsOf, type Offset, type Piece } from '../../../engine/piece.ts';
import type { Move } from '../../../engine/position.ts';
import { holesIn } from '../../../engine/review/reasons.ts';
import type { Mistake } from '../../../engine/review/review.ts';
import { COLUMNS } from '../../../engine/row.ts';
import type { Theme } from '../../cabinet/themes.ts';
import { INK } from '../../render/inks.ts';
import { blocksDrawing, CELL, type Drawing } from '../../ui/drawing.ts';

const SHOWN = { least: 11, under: 6, over: 1 };

/** The nearest in each of its columns. */
function holesUnder(piece: Piece, field: Field): Offset[] {
  const holes = holesIn(field);
  const nearest = cellsOf(piece).map(([x, y]) => holes.findLast((hole) => hole[0] === x && hole[1] < y));
  return [...new Set(nearest)].filter((hole) => hole !== undefined);
}

/** The stack in grey about the two moves, with this one in colour, its lines framed and the holes that it covers crossed. */
export function moveDrawing(
  { position, played, best, reason }: Mistake,
  { piece }: Move,
  { colours, grey }: Theme,
): Drawing {
  const before = Field.of(position.rows);
  const after = Field.of(position.rows);
  const cleared = after.place(piece);
  const ys = [played, best].flatMap((move) => cellsOf(move.piece).map(([, y]) => y));
  const bottom = Math.max(0, Math.min(...ys) - SHOWN.under);
  const top = Math.max(bottom + SHOWN.least - 1, Math.max(...ys) + SHOWN.over);
  const letterAt = (x: number, y: number): string =>
    before.blocks(x, y) ? 'X' : after.blocks(x, y) ? piece.type : '_';
  const rows = Array.from({ length: top - bottom + 1 }, (_, row) =>
    Array.from({ length: COLUMNS }, (_, x) => letterAt(x, top - row)).join(''),
  );
  const isAboutHoles = piece === played.piece && (reason === 'makesHole' || reason === 'coversHole');
  const holes = isAboutHoles ? holesUnder(piece, after) : [];
  const cornerOf = (x: number, y: number): string => `M${x * CELL} ${(top - y) * CELL}`;
  const crosses = holes.flatMap(([x, y]) => (y < bottom ? [] : `${cornerOf(x, y)}m2.5 2.5l5 5m0-5l-5 5`));
  const frames = cleared.map((y) => `${cornerOf(0, y)}h${COLUMNS * CELL}v${CELL}H0z`);
  const marks = [
    { path: crosses.join(''), stroke: INK.danger, width: 1.6 },
    { path: frames.join(''), stroke: INK.gold, width: 1 },
  ];
  const blocks = blocksDrawing(rows, { ...colours, X: grey });
  return { ...blocks, margin: 1, shapes: [...blocks.shapes, ...marks.filter(({ path }) => path)] };
}
