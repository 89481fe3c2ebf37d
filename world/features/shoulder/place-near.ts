import { Field, WELL_ROWS } from '../../../engine/field.ts';
import { cellsOf, type Offset, type Piece } from '../../../engine/piece.ts';
import { COLUMNS, type Row } from '../../../engine/row.ts';

/** The resting place nearest to a cell, under an overhang too. Null if the well has none. */
export function placeNear(
  rows: ArrayLike<Row>,
  { type, rotation }: Pick<Piece, 'type' | 'rotation'>,
  [toX, toY]: Offset,
): Piece | null {
  const field = Field.of(rows);
  const places = Array.from({ length: COLUMNS * WELL_ROWS }, (_, cell): Piece => ({
    type,
    rotation,
    x: cell % COLUMNS,
    y: Math.floor(cell / COLUMNS),
  }));
  // The column matters most, since a piece that is put in the air falls.
  const distanceOf = (piece: Piece): number =>
    100 * Math.abs(piece.x - toX) +
    Math.min(...cellsOf(piece).map(([x, y]) => Math.abs(x - toX) + Math.abs(y - toY)));
  const resting = places.filter((piece) => field.fits(piece) && !field.fits(piece, 0, -1));
  const covering = resting.filter((piece) => cellsOf(piece).some(([x, y]) => x === toX && y === toY));
  return (covering.length > 0 ? covering : resting).sort((a, b) => distanceOf(a) - distanceOf(b))[0] ?? null;
}
