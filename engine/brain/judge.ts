import { WELL_ROWS } from '../field.ts';
import { COLUMNS } from '../row.ts';
import { heightOf, I, rowsBelow, T } from './columns.ts';
import { AT, FEATURE_SIZES, type Scales } from './features.ts';
import { CHAIN, CLEARS_IN_A_ROW, GREY_ROWS, PENDING, RISEN, SPARE, topOf, type Future } from './future.ts';
import { weighGarbage, weighHoles } from './holes.ts';
import { useSlot } from './slots.ts';
import { weighSurface, weighWell } from './surface.ts';

export interface Taste {
  readonly scales: Scales;
  /** It knows a slot for a T-spin from a hole. */
  readonly spins: boolean;
}

const DANGER_FROM = WELL_ROWS / 2;
const HIGH_FROM = 7;
const MOST_SLOTS = 2;

const stack = new Int32Array(COLUMNS);
const heights = new Int32Array(COLUMNS);

/** Fills `heights`, and tells whether there are holes. */
function survey(): boolean {
  let holedRows = 0;
  for (let x = 0; x < COLUMNS; x++) {
    heights[x] = heightOf(stack[x]);
    holedRows |= stack[x] ^ rowsBelow(heights[x]);
  }
  return holedRows !== 0;
}

/** How good a future is to go on from, with so many T pieces left in the queue. */
export function judge(future: Future, queuedTs: number, { scales, spins }: Taste): number {
  scales.worth = 0;
  for (let x = 0; x < COLUMNS; x++) stack[x] = future[x];
  let hasHoles = survey();
  const ts = queuedTs + (future[SPARE] === T ? 1 : 0);
  let slots = 0;
  for (; spins && hasHoles && slots < MOST_SLOTS; slots++) {
    const lines = useSlot(stack, heights, scales);
    if (lines === 0) break;
    if (slots < ts) scales.add(AT.slotWithT + lines - 1, 1);
    if (slots > 0) scales.add(AT.laterSlot + lines - 1, 1);
    hasHoles = survey();
  }

  let well = 0;
  for (let x = 1; x < COLUMNS; x++) if (heights[x] <= heights[well]) well = x;
  const toDig = hasHoles ? weighHoles(stack, heights, scales) : 0;
  const readyRows = weighWell(stack, heights, well, scales);
  const high = Math.max(0, weighHeight(future, !hasHoles && slots === 0, scales) - HIGH_FROM);
  scales.add(AT.highSlot, high * slots);
  scales.add(AT.highReady, high * Math.min(4, readyRows));
  scales.add(AT.highToDig, high * toDig);
  if (future[GREY_ROWS] !== 0) weighGarbage(future, future[GREY_ROWS], scales);
  weighSurface(heights, well, scales);
  weighHand(future, slots, readyRows, scales);
  return scales.worth;
}

/** Returns the height, with the garbage to come. */
function weighHeight(future: Future, isWhole: boolean, scales: Scales): number {
  const top = topOf(future);
  const garbage = future[RISEN] + future[PENDING];
  const danger = Math.max(0, top + garbage - DANGER_FROM);
  let bulk = 0;
  for (let x = 0; x < COLUMNS; x++) bulk += heights[x];
  scales.add(AT.top + Math.min(FEATURE_SIZES.top - 1, top + garbage), 1);
  scales.add(AT.danger, danger * danger);
  scales.add(AT.bulk, bulk);
  scales.add(AT.depth + Math.min(FEATURE_SIZES.depth - 1, (bulk / COLUMNS) | 0), 1);

  const gaps = top * COLUMNS - bulk;
  const pieces = (gaps % 4 === 0 ? gaps : gaps + COLUMNS) >> 2;
  const canClear = isWhole && garbage === 0 && top <= 4 && bulk % 2 === 0;
  if (canClear && pieces < FEATURE_SIZES.nearPerfect) scales.add(AT.nearPerfect + pieces, 1);
  return top + garbage;
}

function weighHand(future: Future, slots: number, readyRows: number, scales: Scales): void {
  const held = future[SPARE] === T ? 1 : future[SPARE] === I ? 2 : 0;
  const loaded = (slots > 0 ? 2 : 0) + (readyRows >= 4 ? 1 : 0);
  scales.add(AT.hand + ((future[CHAIN] > 0 ? 3 : 0) + held) * 4 + loaded, 1);
  scales.add(AT.ren + Math.min(4, future[CLEARS_IN_A_ROW]) * 2 + (readyRows > 0 ? 1 : 0), 1);
}
