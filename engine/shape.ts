import { offsetsOf, PIECE_TYPES, ROTATIONS, type Piece, type PieceType, type Rotation } from './piece.ts';

/** A piece's cells as row masks, so that a collision test takes one AND a row. */
export interface Shape {
  /** The offsets from the centre of its outermost cells. */
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  /** From the bottom row up; bit 0 is the column at `left`. */
  readonly masks: readonly number[];
}

function measure(type: PieceType, rotation: Rotation): Shape {
  const offsets = offsetsOf(type, rotation);
  const [xs, ys] = [offsets.map(([dx]) => dx), offsets.map(([, dy]) => dy)];
  const [left, right, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys)];
  const masks = Array.from(new Set(ys), () => 0);
  for (const [dx, dy] of offsets) masks[dy - bottom] |= 1 << (dx - left);
  return { left, right, bottom, masks };
}

const SHAPES = new Map(
  PIECE_TYPES.map((type) => [type, ROTATIONS.map((rotation) => measure(type, rotation))]),
);

export function shapeOf({ type, rotation }: Piece): Shape {
  return SHAPES.get(type)![rotation];
}
