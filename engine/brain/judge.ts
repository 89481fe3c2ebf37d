import { WELL_ROWS } from '../field.ts';
import { COLUMNS } from '../row.ts';
import { countOf, heightOf, lowestOf, rowsBelow, type Columns } from './columns.ts';
import { useSlot } from './slots.ts';
import type { Weights } from './weights.ts';

const DANGER_FROM = WELL_ROWS / 2;
const PERIL_FROM = (WELL_ROWS * 3) / 4;
const MOST_LIDS = 4;
const MOST_SLOTS = 2;
const WALL = 99;

const stack = new Int32Array(COLUMNS);
const heights = new Int32Array(COLUMNS);

/** Fills `heights`, and returns the rows with holes. */
function survey(): number {
  let holedRows = 0;
  for (let x = 0; x < COLUMNS; x++) {
    const height = heightOf(stack[x]);
    heights[x] = height;
    holedRows |= stack[x] ^ rowsBelow(height);
  }
  return holedRows;
}

/** How good a stack is to go on from. `garbage` rows will lift it, and `ts` T pieces are in sight. */
export function judge(columns: Columns, garbage: number, ts: number, weights: Weights): number {
  for (let x = 0; x < COLUMNS; x++) stack[x] = columns[x];
  let holedRows = survey();
  let worth = heightWorth(garbage, weights);
  for (let slots = 0; slots < MOST_SLOTS && holedRows !== 0 && weights.slot2 > 0; slots++) {
    const slot = useSlot(stack, heights, weights);
    if (slot === null) break;
    worth += slot + (slots < ts ? weights.slotWithT : 0) + (slots > 0 ? weights.laterSlot : 0);
    holedRows = survey();
  }
  if (holedRows !== 0) worth += holesWorth(holedRows, weights);
  let well = 0;
  for (let x = 1; x < COLUMNS; x++) if (heights[x] <= heights[well]) well = x;
  return worth + surfaceWorth(well, weights) + wellWorth(well, weights);
}

function heightWorth(garbage: number, weights: Weights): number {
  const middle = stack[3] | stack[4] | stack[5] | stack[6];
  const top = heightOf(middle | stack[0] | stack[1] | stack[2] | stack[7] | stack[8] | stack[9]) + garbage;
  const danger = Math.max(0, top - DANGER_FROM);
  const peril = Math.max(0, heightOf(middle) + garbage - PERIL_FROM);
  return top * weights.height + danger * danger * weights.danger + peril * peril * weights.peril;
}

function holesWorth(holedRows: number, weights: Weights): number {
  const firstRow = heightOf(holedRows);
  let worth = countOf(holedRows) * weights.rowWithHoles;
  for (let x = 0; x < COLUMNS; x++) {
    const holes = stack[x] ^ rowsBelow(heights[x]);
    if (holes === 0) continue;
    const lids = heights[x] - heightOf(holes);
    worth += countOf(holes) * weights.hole + countOf(holes & (stack[x] >> 1)) * weights.roof;
    worth += Math.min(lids, MOST_LIDS) * weights.lid;
    if (heightOf(holes) === firstRow) worth += lids * weights.firstLid;
    const left = x < 2 ? WALL : Math.max(heights[x - 1], heights[x - 2]);
    const right = x >= COLUMNS - 2 ? WALL : Math.max(heights[x + 1], heights[x + 2]);
    const lowerSide = Math.min(left, right);
    if (lowerSide < heights[x]) worth += countOf(holes >> lowerSide) * weights.nook;
  }
  return worth;
}

function surfaceWorth(well: number, weights: Weights): number {
  let worth = 0;
  let parity = 0;
  let before = -1;
  let fall = WALL;
  for (let x = 0; x < COLUMNS; x++) {
    if (x === well) continue;
    const height = heights[x];
    parity += (height & 1) * (1 - 2 * (x & 1));
    if (before >= 0) {
      const rise = height - before;
      const step = Math.abs(rise);
      if (step >= 3) worth += weights.step3 + (step - 3) * weights.cliff;
      else if (step > 0) worth += step === 1 ? weights.step1 : weights.step2;
      if (rise >= 2 && fall >= 2) worth += pitWorth(Math.min(rise, fall), weights);
      if (rise > 0 && fall === WALL) worth += rise * weights.lowWall;
      fall = -rise;
    }
    before = height;
  }
  if (fall > 0) worth += fall * weights.lowWall + (fall >= 2 ? pitWorth(fall, weights) : 0);
  return worth + Math.abs(parity) * weights.parity;
}

const pitWorth = (depth: number, weights: Weights): number => (depth === 2 ? weights.pit2 : weights.pit3);

function wellWorth(well: number, weights: Weights): number {
  let fullButWell = -1;
  for (let x = 0; x < COLUMNS; x++) if (x !== well) fullButWell &= stack[x];
  const ready = Math.min(4, lowestOf(~(fullButWell >> heights[well])));
  let worth =
    heights[well] * weights.base + ready * weights.readyRow + (ready === 4 ? weights.tetrisReady : 0);

  const fromWall = Math.min(well, COLUMNS - 1 - well);
  if (fromWall === 0) return worth + weights.wellAt0;
  if (fromWall < 4)
    worth += fromWall === 1 ? weights.wellAt1 : fromWall === 2 ? weights.wellAt2 : weights.wellAt3;
  const rim = Math.abs(heights[well - 1] - heights[well + 1]);
  return rim > 2 ? worth : worth + (rim === 0 ? weights.rim0 : rim === 1 ? weights.rim1 : weights.rim2);
}
