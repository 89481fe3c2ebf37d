/** In palette order: a type's colour is its index here plus one. */
export const PIECE_TYPES = ['I', 'O', 'S', 'Z', 'J', 'L', 'T'] as const;
export type PieceType = (typeof PIECE_TYPES)[number];

/** Quarter turns clockwise from spawn. */
export type Rotation = 0 | 1 | 2 | 3;
export type Offset = readonly [dx: number, dy: number];

/** `x, y` is the centre cell; `y` runs up from the floor. */
export interface Piece {
  readonly type: PieceType;
  readonly rotation: Rotation;
  readonly x: number;
  readonly y: number;
}

// prettier-ignore
const SPAWN_OFFSETS: Record<PieceType, readonly Offset[]> = {
  I: [[-1, 0], [0, 0], [1, 0], [2, 0]],
  O: [[0, 0], [1, 0], [0, 1], [1, 1]],
  S: [[-1, 0], [0, 0], [0, 1], [1, 1]],
  Z: [[-1, 1], [0, 1], [0, 0], [1, 0]],
  J: [[-1, 1], [-1, 0], [0, 0], [1, 0]],
  L: [[1, 1], [-1, 0], [0, 0], [1, 0]],
  T: [[0, 1], [-1, 0], [0, 0], [1, 0]],
};

export const ROTATIONS: readonly Rotation[] = [0, 1, 2, 3];

export function rotateOffset([dx, dy]: Offset, quarterTurns: number): Offset {
  // `0 - dx` keeps -0 out of positions.
  return quarterTurns === 0 ? [dx, dy] : rotateOffset([dy, 0 - dx], quarterTurns - 1);
}

export function byPieceType<T>(valueOf: (type: PieceType) => T): Record<PieceType, T> {
  return Object.fromEntries(PIECE_TYPES.map((type) => [type, valueOf(type)])) as Record<PieceType, T>;
}

const OFFSETS = byPieceType((type) =>
  ROTATIONS.map((rotation) => SPAWN_OFFSETS[type].map((offset) => rotateOffset(offset, rotation))),
);

export function offsetsOf(type: PieceType, rotation: Rotation): readonly Offset[] {
  return OFFSETS[type][rotation];
}

export function cellsOf({ type, rotation, x, y }: Piece): [x: number, y: number][] {
  return offsetsOf(type, rotation).map(([dx, dy]) => [x + dx, y + dy]);
}

export function colourOf(type: PieceType): number {
  return PIECE_TYPES.indexOf(type) + 1;
}

export function spawned(type: PieceType): Piece {
  return { type, rotation: 0, x: 4, y: 20 };
}

export function moved({ type, rotation, x, y }: Piece, dx: number, dy: number): Piece {
  return { type, rotation, x: x + dx, y: y + dy };
}
