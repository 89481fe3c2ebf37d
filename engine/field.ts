import type { Piece } from './piece.ts';
import { COLUMNS, FULL_MASK, formatRow, maskOf, parseRow, withCell, type Row } from './row.ts';
import { shapeOf, type Shape } from './shape.ts';

export const FIELD_ROWS = 40;
export const WELL_ROWS = 20;

/** The locked cells: a bit mask per row for collisions, beside the rows' colours. Only its methods write them. */
export class Field {
  readonly masks = new Uint16Array(FIELD_ROWS);
  readonly rows = new Uint32Array(FIELD_ROWS);
  /** The rows up to the highest that has any cell. */
  height = 0;

  /** `rows` run up from the floor. */
  static of(rows: ArrayLike<Row>): Field {
    const field = new Field();
    field.load(rows);
    return field;
  }

  /** `lines` are written top first, as in a replay's `setup.rows`. */
  static parse(lines: readonly string[]): Field {
    return Field.of(lines.map(parseRow).reverse());
  }

  format(): string[] {
    return this.save().map(formatRow).reverse();
  }

  /** The rows up to the highest that has any cell. A plain array is far cheaper to make than a second field. */
  save(): Row[] {
    const saved: Row[] = [];
    for (let y = 0, { height } = this; y < height; y++) saved.push(this.rows[y]);
    return saved;
  }

  /** Replaces every cell. `rows` run up from the floor. */
  load(rows: ArrayLike<Row>): void {
    this.rows.fill(0).set(rows);
    this.masks.fill(0);
    for (let y = 0; y < rows.length; y++) this.masks[y] = maskOf(rows[y]);
    this.findTop(rows.length);
  }

  setRow(y: number, row: Row): void {
    this.rows[y] = row;
    this.masks[y] = maskOf(row);
    this.findTop(Math.max(this.height, y + 1));
  }

  /** Filled, or outside the field. */
  blocks(x: number, y: number): boolean {
    return x < 0 || x >= COLUMNS || y < 0 || y >= FIELD_ROWS || (this.masks[y] & (1 << x)) !== 0;
  }

  fits(piece: Piece, dx = 0, dy = 0): boolean {
    return this.admits(shapeOf(piece), piece.x + dx, piece.y + dy);
  }

  dropDistance(piece: Piece): number {
    const shape = shapeOf(piece);
    // Nothing stands in the way above the stack.
    let distance = Math.max(0, piece.y + shape.bottom - this.height);
    while (this.admits(shape, piece.x, piece.y - distance - 1)) distance++;
    return distance;
  }

  admits({ left, right, bottom, masks }: Shape, x: number, y: number): boolean {
    const lowest = y + bottom;
    if (x + left < 0 || x + right >= COLUMNS || lowest < 0 || lowest + masks.length > FIELD_ROWS)
      return false;
    for (let row = 0; row < masks.length && lowest + row < this.height; row++) {
      if (this.masks[lowest + row] & (masks[row] << (x + left))) return false;
    }
    return true;
  }

  /** Adds the piece's cells, and returns the rows that they completed, lowest first. */
  place(piece: Piece): number[] {
    const { left, bottom, masks, rows } = shapeOf(piece);
    const x = piece.x + left;
    const completed: number[] = [];
    for (let row = 0, y = piece.y + bottom; row < masks.length; row++, y++) {
      this.masks[y] |= masks[row] << x;
      this.rows[y] = withCell(this.rows[y], x, rows[row]);
      if (this.masks[y] === FULL_MASK) completed.push(y);
    }
    this.height = Math.max(this.height, piece.y + bottom + masks.length);
    return completed;
  }

  /** `ys` run lowest first. */
  remove(ys: readonly number[]): void {
    const { masks, rows, height } = this;
    for (let y = ys[0], removed = 0; y < height; y++) {
      while (removed < ys.length && ys[removed] === y + removed) removed++;
      masks[y] = y + removed < height ? masks[y + removed] : 0;
      rows[y] = y + removed < height ? rows[y + removed] : 0;
    }
    this.findTop(height);
  }

  /** Pushes a row in from below. False if that pushed cells out of the top. */
  raise(row: Row): boolean {
    const hadRoom = this.masks[FIELD_ROWS - 1] === 0;
    this.masks.copyWithin(1, 0);
    this.rows.copyWithin(1, 0);
    this.masks[0] = maskOf(row);
    this.rows[0] = row;
    this.findTop(Math.min(this.height + 1, FIELD_ROWS));
    return hadRoom;
  }

  /** Whether nothing would be left without these full rows. */
  holdsOnly(ys: readonly number[]): boolean {
    let filled = 0;
    for (let y = 0; y < this.height; y++) if (this.masks[y] !== 0) filled++;
    return filled === ys.length;
  }

  private findTop(atMost: number): void {
    this.height = atMost;
    while (this.height > 0 && this.masks[this.height - 1] === 0) this.height--;
  }
}
