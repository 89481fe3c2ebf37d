import { byPieceType, offsetsOf, ROTATIONS, type Piece, type PieceType } from '../../../engine/piece.ts';
import { COLUMNS, FULL_MASK } from '../../../engine/row.ts';

/** An imagined stack: the mask of each row that has any cell, from the floor up. Cheaper to copy than a field. */
export type Heap = readonly number[];

interface Landing {
  readonly heap: Heap;
  readonly lines: number;
}

export function land(heap: Heap, { type, rotation, x, y }: Piece): Landing {
  const masks = heap.slice();
  let lines = 0;
  for (const offset of offsetsOf(type, rotation)) {
    const row = y + offset[1];
    while (masks.length <= row) masks.push(0);
    masks[row] |= 1 << (x + offset[0]);
    if (masks[row] === FULL_MASK) lines++;
  }
  return { heap: lines === 0 ? masks : masks.filter((mask) => mask !== FULL_MASK), lines };
}

export function heightsOf(heap: Heap): number[] {
  const heights = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
  let open = FULL_MASK;
  for (let y = heap.length - 1; y >= 0 && open !== 0; y--) {
    for (let tops = heap[y] & open; tops !== 0; tops &= tops - 1) {
      heights[31 - Math.clz32(tops & -tops)] = y + 1;
    }
    open &= ~heap[y];
  }
  return heights;
}

/** The other rotations of these pieces only repeat a shape. */
const SHAPE_COUNTS: Partial<Record<PieceType, number>> = { O: 1, I: 2, S: 2, Z: 2 };

const DROP_POSITIONS = byPieceType((type) =>
  ROTATIONS.slice(0, SHAPE_COUNTS[type]).flatMap((rotation) =>
    Array.from({ length: COLUMNS }, (_, x) => ({ rotation, x, offsets: offsetsOf(type, rotation) })).filter(
      ({ x, offsets }) => offsets.every(([dx]) => x + dx >= 0 && x + dx < COLUMNS),
    ),
  ),
);

/** Everywhere that a piece can come to rest by falling straight down. */
export function straightDrops(heap: Heap, type: PieceType): Piece[] {
  const heights = heightsOf(heap);
  return DROP_POSITIONS[type].map(({ rotation, x, offsets }) => {
    let y = 0;
    for (const offset of offsets) y = Math.max(y, heights[x + offset[0]] - offset[1]);
    return { type, rotation, x, y };
  });
}
