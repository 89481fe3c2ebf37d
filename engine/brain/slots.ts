import { COLUMNS } from '../row.ts';
import { countOf, fill, heightOf, removeRows, rowsBelow, T, type Columns } from './columns.ts';
import type { Weights } from './weights.ts';

/** From the row below a T's centre up: filled, empty, filled. */
const NOTCH = 0b101;
/** From the row below a T's centre up: four empty cells under a filled one. */
const SHAFT = 0b10000;
/** With more cells than this to fill first, an overhang is just an overhang. */
const MOST_GAPS = 12;

/** The stack with the T in it, until the slot proves worth having. */
const trial = new Int32Array(COLUMNS);

/**
 * Finds a slot for a T-spin and plays the T into it, so that the stack can be judged as it will be afterwards and
 * its overhang is not taken for a hole. Returns the slot's worth, or null if there is none.
 */
export function useSlot(columns: Columns, heights: Int32Array, weights: Weights): number | null {
  for (let x = 0; x < COLUMNS; x++) {
    if (columns[x] === rowsBelow(heights[x])) continue;
    // Column `x` has an overhang, and the T would come in from `side`.
    for (let side = -1; side <= 1; side += 2) {
      const near = x + side;
      const far = near + side;
      if (far < 0 || far >= COLUMNS) continue;
      let worth: number | null = null;
      if (heights[near] < heights[far] && ((columns[x] >> (heights[far] - 1)) & 0b111) === NOTCH) {
        worth = play(columns, 2, near, heights[far], weights);
      } else if (heights[far] <= heights[near] && isDeepSlot(columns, x, side, heights[near] - 2)) {
        worth = play(columns, side === 1 ? 1 : 3, x, heights[near] - 2, weights);
      }
      if (worth !== null) return worth;
    }
  }
  return null;
}

/** The T slides under the overhang, and its last kick takes it two rows down to stand in column `x`. */
function isDeepSlot(columns: Columns, x: number, side: number, y: number): boolean {
  if (y < 1 || ((columns[x] >> (y - 1)) & 0b11111) !== SHAFT) return false;
  const front = (columns[x + side] >> (y - 1)) & 0b111;
  const back = x - side < 0 || x - side >= COLUMNS ? NOTCH : (columns[x - side] >> (y - 1)) & NOTCH;
  if (front === NOTCH) return back !== 0;
  return front === 0b100 && back === NOTCH && (y === 1 || ((columns[x] >> (y - 2)) & 1) === 1);
}

function play(columns: Columns, rotation: number, x: number, y: number, weights: Weights): number | null {
  for (let column = 0; column < COLUMNS; column++) trial[column] = columns[column];
  fill(trial, T, rotation, x, y);
  let rows = (rotation === 2 ? 0b11 : 0b111) << (y - 1);
  for (let column = 0; column < COLUMNS; column++)
    rows &= trial[column] | ~rowsBelow(heightOf(trial[column]));
  if (rows === 0) return null;
  let gaps = 0;
  for (let column = 0; column < COLUMNS; column++)
    gaps += Math.max(0, heightOf(rows) - heightOf(trial[column]));
  if (gaps > MOST_GAPS) return null;

  for (let column = 0; column < COLUMNS; column++) columns[column] = trial[column];
  removeRows(columns, rows);
  const lines = countOf(rows);
  return (
    (lines === 1 ? weights.slot1 : lines === 2 ? weights.slot2 : weights.slot3) +
    (rotation === 2 ? 0 : weights.deepSlot) +
    (gaps === 0 ? weights.slotReady : gaps * weights.slotGap)
  );
}
