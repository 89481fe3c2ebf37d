import * as v from 'valibot';
import { WELL_ROWS } from './field.ts';
import { PIECE_TYPES, type PieceType } from './piece.ts';
import { matching, oneOf, record, rowsSchema, trueOrFalse, wholeNumber } from './checks.ts';
import { COLUMNS } from './row.ts';

/** Udoris shows no more, whatever the mode here does. */
export const NEXT_SHOWN = 4;

/** `x` runs right from 0, and `y` up from the floor. */
export interface UdorisCell {
  readonly x: number;
  readonly y: number;
}

export interface UdorisGhost extends UdorisCell {
  readonly type: PieceType;
}

/** All that a Udoris board string says. Lists of cells run in reading order, from the top left. */
export interface UdorisBoard {
  /** Counts updates from 1 to 63 and round again; 0 marks a board never written. */
  readonly counter: number;
  /** Four piece letters, with `_` for an empty place. */
  readonly next: string;
  readonly hold: PieceType | null;
  readonly over: boolean;
  /**
   * The well's 20 rows as in a replay's `setup.rows`, with the falling piece drawn in. Once the game is over,
   * every filled cell is `X`. Fewer rows may be encoded: they are the lowest.
   */
  readonly rows: readonly string[];
  /** Each is on an empty cell of `rows`. */
  readonly ghosts: readonly UdorisGhost[];
  /** Each is on a filled cell of `rows`. */
  readonly clearing: readonly UdorisCell[];
  /** `rows` as they were before they turned grey, if the string of an ended game still tells. */
  readonly colours?: readonly string[];
}

const cell = { x: wholeNumber(0, COLUMNS - 1), y: wholeNumber(0, WELL_ROWS - 1) };

export const udorisBoardSchema: v.GenericSchema<UdorisBoard> = record({
  counter: wholeNumber(0, 63),
  next: matching(/^[IOSZJLT_]{4}$/, 'must be four of _ or a piece letter'),
  hold: v.nullable(oneOf(PIECE_TYPES)),
  over: trueOrFalse,
  rows: rowsSchema(WELL_ROWS),
  ghosts: v.array(record({ ...cell, type: oneOf(PIECE_TYPES) }), 'must be a list'),
  clearing: v.array(record(cell), 'must be a list'),
  colours: v.optional(rowsSchema(WELL_ROWS)),
});
