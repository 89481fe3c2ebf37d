import { PIECE_TYPES } from './piece.ts';

export const COLUMNS = 10;

/** A cell is 0 (empty), 1 to 7 (a piece's colour) or 8 (grey). */
export const EMPTY = 0;
export const GREY = 8;

/** A row is its ten cells as base 9 digits, column 0 lowest, which fits a uint32. */
export type Row = number;

const CELL_STATES = 9;
export const CELL_LETTERS = `_${PIECE_TYPES.join('')}X`;
const PLACE_VALUES = [1];
while (PLACE_VALUES.length < COLUMNS) PLACE_VALUES.push(PLACE_VALUES[PLACE_VALUES.length - 1] * CELL_STATES);

export const ROW_PATTERN = new RegExp(`^[${CELL_LETTERS}]{${COLUMNS}}$`);

export function cellAt(row: Row, x: number): number {
  return Math.floor(row / PLACE_VALUES[x]) % CELL_STATES;
}

/** Column `x` must be empty. `cell` may be a short row too, whose other cells go to the right of that. */
export function withCell(row: Row, x: number, cell: number): Row {
  return row + cell * PLACE_VALUES[x];
}

/** Bit `x` is set where column `x` is filled. */
export function maskOf(row: Row): number {
  let mask = 0;
  for (let x = 0; x < COLUMNS; x++) if (cellAt(row, x) !== EMPTY) mask |= 1 << x;
  return mask;
}

export function hasGrey(row: Row): boolean {
  for (let rest = row; rest > 0; rest = (rest / CELL_STATES) >>> 0)
    if (rest % CELL_STATES === GREY) return true;
  return false;
}

export const FULL_MASK = (1 << COLUMNS) - 1;

export function parseRow(text: string): Row {
  return [...text].reduce((row, letter, x) => withCell(row, x, CELL_LETTERS.indexOf(letter)), 0);
}

export function formatRow(row: Row): string {
  let text = '';
  for (let x = 0; x < COLUMNS; x++) text += CELL_LETTERS[cellAt(row, x)];
  return text;
}

export function garbageRow(hole: number): Row {
  return PLACE_VALUES.reduce((row, _, x) => (x === hole ? row : withCell(row, x, GREY)), 0);
}
