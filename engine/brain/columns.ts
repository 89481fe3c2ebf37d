import { offsetsOf, PIECE_TYPES, ROTATIONS } from '../piece.ts';
import { COLUMNS, maskOf, type Row } from '../row.ts';

/** An imagined field: for each column a number whose bit `y` is set where row `y` is filled. */
export type Columns = Int32Array;

/** The rows that are imagined. No piece that stays in the game reaches those above. */
export const IMAGINED_ROWS = 28;
export const ALL_ROWS = (1 << IMAGINED_ROWS) - 1;

/** The search names a piece by its index in `PIECE_TYPES`. */
export const I = PIECE_TYPES.indexOf('I');
export const O = PIECE_TYPES.indexOf('O');
export const T = PIECE_TYPES.indexOf('T');

/** Four pairs `dx, dy` from `cellsAt(type, rotation)` on. */
export const CELLS = Int8Array.from(
  PIECE_TYPES.flatMap((type) => ROTATIONS.flatMap((rotation) => offsetsOf(type, rotation).flat())),
);

export const cellsAt = (type: number, rotation: number): number => (type * 4 + rotation) * 8;

export function columnsOf(rows: readonly Row[]): Columns {
  const columns = new Int32Array(COLUMNS);
  rows.slice(0, IMAGINED_ROWS).forEach((row, y) => {
    const mask = maskOf(row);
    for (let x = 0; x < COLUMNS; x++) columns[x] |= ((mask >> x) & 1) << y;
  });
  return columns;
}

export const heightOf = (bits: number): number => 32 - Math.clz32(bits);
export const lowestOf = (bits: number): number => 31 - Math.clz32(bits & -bits);
export const rowsBelow = (y: number): number => (1 << y) - 1;
export const fromWall = (x: number): number => Math.min(x, COLUMNS - 1 - x);

export function countOf(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

export function fill(columns: Columns, type: number, rotation: number, x: number, y: number): void {
  const first = cellsAt(type, rotation);
  for (let at = first; at < first + 8; at += 2) columns[x + CELLS[at]] |= 1 << (y + CELLS[at + 1]);
}

/** One column, or any other set of rows, once `rows` have been cleared. */
export function without(bits: number, rows: number): number {
  for (let left = rows; left !== 0;) {
    const below = rowsBelow(heightOf(left) - 1);
    bits = (bits & below) | ((bits >> 1) & ~below);
    left &= below;
  }
  return bits;
}

export function removeRows(columns: Columns, rows: number): void {
  for (let x = 0; x < COLUMNS; x++) columns[x] = without(columns[x], rows);
}
