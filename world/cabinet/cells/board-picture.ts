import { Field } from '../../../engine/field.ts';
import { colourOf, offsetsOf, type Piece } from '../../../engine/piece.ts';
import { cellAt, COLUMNS, EMPTY, FULL_MASK, GREY } from '../../../engine/row.ts';
import { GHOST_HIDDEN_FROM_LEVEL, SHOWN_ROWS, type Snapshot } from '../../../engine/snapshot.ts';
import { ghostOf, glowOf } from './looks.ts';

export const BOARD_CELLS = SHOWN_ROWS * COLUMNS;
/** Milliseconds in which a cleared row's halves each move a cell towards their wall. */
export const SLIDE_TIME = 32;
export const HALF_ROW = COLUMNS / 2;

/** The look of each cell of a board: the stack, its glow and grey-out, the ghost and the piece. */
export class BoardPicture {
  /** Row by row from the floor. */
  readonly looks = new Uint8Array(BOARD_CELLS);
  /** Whether rows that fill up from now on glow. */
  glows = true;
  /** Rises with each painting. */
  revision = 0;
  private readonly field = new Field();
  private readonly stack = new Uint8Array(BOARD_CELLS);

  /** Filled cells in the lowest `greyRows` rows are grey. Full rows have parted by `slid` cells each way. */
  paint({ rows, piece, level }: Snapshot, greyRows: number, slid = 0): void {
    const { looks, field } = this;
    for (let y = 0; y < SHOWN_ROWS; y++) if (rows[y] !== field.rows[y]) this.decodeRow(y, rows[y]);
    this.revision++;
    looks.set(this.stack);
    for (let y = 0; slid > 0 && y < SHOWN_ROWS; y++) if (field.masks[y] === FULL_MASK) this.part(y, slid);
    if (piece && level < GHOST_HIDDEN_FROM_LEVEL) {
      this.stamp(piece, field.dropDistance(piece), ghostOf(colourOf(piece.type)));
    }
    if (piece) this.stamp(piece, 0, colourOf(piece.type));
    for (let cell = 0; cell < greyRows * COLUMNS; cell++) if (looks[cell] !== EMPTY) looks[cell] = GREY;
  }

  private decodeRow(y: number, row: number): void {
    const { field, stack } = this;
    field.setRow(y, row);
    const glowing = this.glows && field.masks[y] === FULL_MASK;
    for (let x = 0; x < COLUMNS; x++) {
      stack[y * COLUMNS + x] = glowing ? glowOf(cellAt(row, x)) : cellAt(row, x);
    }
  }

  private part(y: number, slid: number): void {
    const left = y * COLUMNS;
    const middle = left + HALF_ROW;
    this.looks
      .copyWithin(left, left + slid, middle)
      .copyWithin(middle + slid, middle, middle + HALF_ROW - slid)
      .fill(EMPTY, middle - slid, middle + slid);
  }

  private stamp({ type, rotation, x, y }: Piece, drop: number, look: number): void {
    const offsets = offsetsOf(type, rotation);
    for (let index = 0; index < offsets.length; index++) {
      const row = y + offsets[index][1] - drop;
      if (row < SHOWN_ROWS) this.looks[row * COLUMNS + x + offsets[index][0]] = look;
    }
  }
}
