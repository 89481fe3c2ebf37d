import { COLUMNS, FULL_MASK } from '../../../engine/row.ts';
import { heightsOf, type Heap } from './heap.ts';

/** What a bot dislikes in a stack, as the cost of one of each. */
export interface Taste {
  /** An empty cell with a filled one somewhere above it. */
  readonly hole: number;
  readonly rowWithHoles: number;
  /** A row that must go before a hole below it opens. */
  readonly lid: number;
  /** A change between filled and empty along a row. */
  readonly edge: number;
  /** A row of difference between neighbouring columns, the well aside. */
  readonly step: number;
  /** Each row of such a step past the second: only an I fits there. */
  readonly cliff: number;
  /** The well is not at a wall. */
  readonly innerWell: number;
  /** A row short of the four that a Tetris needs. */
  readonly unreadyRow: number;
  readonly height: number;
  /** The square of how far the stack, with the garbage to come, is above `CALM_HEIGHT`. */
  readonly danger: number;
  /** A clear of one to three lines, which spends rows that a Tetris could have had. */
  readonly burn: number;
  /** Negative, for a bot that likes them. */
  readonly tetris: number;
}

const CALM_HEIGHT = 8;
const WALLS = 1 | (1 << (COLUMNS + 1));

const BIT_COUNTS = new Uint8Array(1 << (COLUMNS + 2));
for (let bits = 1; bits < BIT_COUNTS.length; bits++) BIT_COUNTS[bits] = BIT_COUNTS[bits >> 1] + (bits & 1);

export function clearCost(lines: number, taste: Taste): number {
  if (lines === 0) return 0;
  return lines === 4 ? taste.tetris : taste.burn;
}

export function heapCost(heap: Heap, pendingGarbage: number, taste: Taste): number {
  const excess = Math.max(0, heap.length + pendingGarbage - CALM_HEIGHT);
  const heightCost = heap.length * taste.height + excess * excess * taste.danger;
  return heightCost + interiorCost(heap, taste) + surfaceCost(heap, taste);
}

function interiorCost(heap: Heap, taste: Taste): number {
  let cost = 0;
  let roofed = 0;
  let lidCost = taste.lid;
  for (let y = heap.length - 1; y >= 0; y--) {
    const walled = (heap[y] << 1) | WALLS;
    cost += (BIT_COUNTS[walled ^ (walled >> 1)] - 3) * taste.edge;
    const holes = roofed & ~heap[y];
    roofed |= heap[y];
    if (holes === 0) continue;
    cost += BIT_COUNTS[holes] * taste.hole + taste.rowWithHoles;
    for (let above = y + 1; above < heap.length; above++) if (heap[above] & holes) cost += lidCost;
    // Digging starts at the top, so deeper holes matter less.
    lidCost /= 2;
  }
  return cost;
}

/** The lowest column counts as the well, which is meant to be deep. */
function surfaceCost(heap: Heap, taste: Taste): number {
  const heights = heightsOf(heap);
  let well = COLUMNS - 1;
  for (let x = 0; x < COLUMNS - 1; x++) if (heights[x] < heights[well]) well = x;

  let cost = well === 0 || well === COLUMNS - 1 ? 0 : taste.innerWell;
  let previous = heights[well === 0 ? 1 : 0];
  for (let x = 1; x < COLUMNS; x++) {
    if (x === well) continue;
    const step = Math.abs(heights[x] - previous);
    cost += step * taste.step + Math.max(0, step - 2) * taste.cliff;
    previous = heights[x];
  }

  const readyMask = FULL_MASK ^ (1 << well);
  const top = Math.min(heap.length, heights[well] + 4);
  let readyRows = 0;
  for (let y = heights[well]; y < top && heap[y] === readyMask; y++) readyRows++;
  return cost + (4 - readyRows) * taste.unreadyRow;
}
