import { COLUMNS } from '../row.ts';
import { countOf, fill, fromWall, heightOf, removeRows, rowsBelow, T, type Columns } from './columns.ts';
import { AT, type Scales } from './features.ts';

/** From the row below a T's centre up: filled, empty, filled. */
const NOTCH = 0b101;
/** From the row below a T's centre up: four empty cells under a filled one. */
const SHAFT = 0b10000;
/** The case for each number of cells to be filled first. With more, an overhang is just an overhang. */
const GAP_CASES = [0, 1, 2, 3, 4, 4, 5, 5, 5, 6, 6, 6, 6];

/** The stack with the T in it, until the slot proves worth having. */
const trial = new Int32Array(COLUMNS);

/**
 * Weighs a slot for a T-spin and plays the T into it, so that the stack can be judged as it will be afterwards and
 * its overhang is not taken for a hole. Returns the rows that the T clears: 0 if there is no slot.
 */
export function useSlot(columns: Columns, heights: Int32Array, scales: Scales): number {
  for (let x = 0; x < COLUMNS; x++) {
    if (columns[x] === rowsBelow(heights[x])) continue;
    // Column `x` has an overhang, and the T would come in from `side`.
    for (let side = -1; side <= 1; side += 2) {
      const near = x + side;
      const far = near + side;
      if (far < 0 || far >= COLUMNS) continue;
      let lines = 0;
      if (heights[near] < heights[far] && ((columns[x] >> (heights[far] - 1)) & 0b111) === NOTCH) {
        lines = play(columns, 2, near, heights[far], scales);
      } else if (heights[far] <= heights[near] && isDeepSlot(columns, x, side, heights[near] - 2)) {
        lines = play(columns, side === 1 ? 1 : 3, x, heights[near] - 2, scales);
      }
      if (lines > 0) return lines;
    }
  }
  return 0;
}

/** The T slides under the overhang, and its last kick takes it two rows down to stand in column `x`. */
function isDeepSlot(columns: Columns, x: number, side: number, y: number): boolean {
  if (y < 1 || ((columns[x] >> (y - 1)) & 0b11111) !== SHAFT) return false;
  const front = (columns[x + side] >> (y - 1)) & 0b111;
  const back = x - side < 0 || x - side >= COLUMNS ? NOTCH : (columns[x - side] >> (y - 1)) & NOTCH;
  if (front === NOTCH) return back !== 0;
  return front === 0b100 && back === NOTCH && (y === 1 || ((columns[x] >> (y - 2)) & 1) === 1);
}

function play(columns: Columns, rotation: number, x: number, y: number, scales: Scales): number {
  for (let other = 0; other < COLUMNS; other++) trial[other] = columns[other];
  fill(trial, T, rotation, x, y);
  // A row with another hole in it will not clear.
  let rows = (rotation === 2 ? 0b11 : 0b111) << (y - 1);
  for (let other = 0; other < COLUMNS; other++) rows &= trial[other] | ~rowsBelow(heightOf(trial[other]));
  if (rows === 0) return 0;
  let gaps = 0;
  for (let other = 0; other < COLUMNS; other++) gaps += Math.max(0, heightOf(rows) - heightOf(trial[other]));
  if (gaps >= GAP_CASES.length) return 0;

  for (let other = 0; other < COLUMNS; other++) columns[other] = trial[other];
  removeRows(columns, rows);
  const lines = countOf(rows);
  scales.add(AT.slot + ((rotation === 2 ? 0 : 3) + lines - 1) * 7 + GAP_CASES[gaps], 1);
  scales.add(AT.slotColumn + fromWall(x), 1);
  return lines;
}
