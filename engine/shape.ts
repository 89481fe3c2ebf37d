import {
  colourOf,
  offsetsOf,
  PIECE_TYPES,
  ROTATIONS,
  type Piece,
  type PieceType,
  type Rotation,
} from './piece.ts';
import { maskOf, withCell, type Row } from './row.ts';

/** A piece's cells as row masks, so that a collision test takes one AND a row. */
export interface Shape {
  /** The offsets from the centre of its outermost cells. */
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  /** From the bottom row up; bit 0 is the column at `left`. */
  readonly masks: readonly number[];
  /** The same rows with its colour in them, as they would be at the left wall. */
  readonly rows: readonly Row[];
}

function measure(type: PieceType, rotation: Rotation): Shape {
  const offsets = offsetsOf(type, rotation);
  const [xs, ys] = [offsets.map(([dx]) => dx), offsets.map(([, dy]) => dy)];
  const [left, right, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys)];
  const rows = Array.from(new Set(ys), () => 0);
  for (const [dx, dy] of offsets) rows[dy - bottom] = withCell(rows[dy - bottom], dx - left, colourOf(type));
  return { left, right, bottom, masks: rows.map(maskOf), rows };
}

/** By the code of a type's letter, which is found several times faster than the letter itself. */
const SHAPES: Shape[][] = [];
for (const type of PIECE_TYPES)
  SHAPES[type.charCodeAt(0)] = ROTATIONS.map((rotation) => measure(type, rotation));

export function shapeOf({ type, rotation }: Piece): Shape {
  return SHAPES[type.charCodeAt(0)][rotation];
}
