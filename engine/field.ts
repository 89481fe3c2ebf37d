import { colourOf, offsetsOf, type Piece } from './piece.ts';
import { COLUMNS, FULL_MASK, formatRow, maskOf, parseRow, withCell, type Row } from './row.ts';
import { shapeOf, type Shape } from './shape.ts';

export const FIELD_ROWS = 40;
export const WELL_ROWS = 20;

/** The locked cells: a bit mask per row for collisions, beside the rows' colours. */
export class Field {
  readonly masks = new Uint16Array(FIELD_ROWS);
  readonly rows = new Uint32Array(FIELD_ROWS);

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
  }

  get height(): number {
    let height = FIELD_ROWS;
    while (height > 0 && this.masks[height - 1] === 0) height--;
    return height;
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
    let distance = 0;
    while (this.admits(shape, piece.x, piece.y - distance - 1)) distance++;
    return distance;
  }

  private admits({ left, right, bottom, masks }: Shape, x: number, y: number): boolean {
    const lowest = y + bottom;
    if (x + left < 0 || x + right >= COLUMNS || lowest < 0 || lowest + masks.length > FIELD_ROWS)
      return false;
    for (let row = 0; row < masks.length; row++) {
      if (this.masks[lowest + row] & (masks[row] << (x + left))) return false;
    }
    return true;
  }

  /** Adds the piece's cells, and returns the rows that they completed, lowest first. */
  place({ type, rotation, x, y }: Piece): number[] {
    const colour = colourOf(type);
    const completed: number[] = [];
    for (const [dx, dy] of offsetsOf(type, rotation)) {
      this.masks[y + dy] |= 1 << (x + dx);
      this.rows[y + dy] = withCell(this.rows[y + dy], x + dx, colour);
      if (this.masks[y + dy] === FULL_MASK) completed.push(y + dy);
    }
    return completed.length > 1 ? completed.sort((a, b) => a - b) : completed;
  }

  /** `ys` run lowest first. */
  remove(ys: readonly number[]): void {
    for (let i = ys.length - 1; i >= 0; i--) {
      for (const plane of [this.masks, this.rows]) {
        plane.copyWithin(ys[i], ys[i] + 1);
        plane[FIELD_ROWS - 1] = 0;
      }
    }
  }

  /** Pushes a row in from below. False if that pushed cells out of the top. */
  raise(row: Row): boolean {
    const hadRoom = this.masks[FIELD_ROWS - 1] === 0;
    this.masks.copyWithin(1, 0);
    this.rows.copyWithin(1, 0);
    this.masks[0] = maskOf(row);
    this.rows[0] = row;
    return hadRoom;
  }
}
