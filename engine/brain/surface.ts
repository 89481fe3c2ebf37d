import { COLUMNS } from '../row.ts';
import { fromWall, lowestOf, type Columns } from './columns.ts';
import { AT, SLOPES, STEEPEST, type Scales } from './features.ts';

/** A slope is a digit in base `SLOPES`. From the other side, it is this one. */
const mirrored = (slope: number): number => SLOPES - 1 - slope;

/** The case of each three slopes, which it shares with their mirror image. */
const CONTOURS = new Uint8Array(SLOPES * SLOPES * SLOPES);
for (let contour = 0, cases = 0; contour < CONTOURS.length; contour++) {
  const digits = [1, SLOPES, SLOPES * SLOPES].map((place) => Math.floor(contour / place) % SLOPES);
  const image = digits.reduce((number, slope) => number * SLOPES + mirrored(slope), 0);
  CONTOURS[contour] = image < contour ? CONTOURS[image] : cases++;
}

const slopes = new Int32Array(COLUMNS - 1);

export function weighSurface(heights: Int32Array, well: number, scales: Scales): void {
  let steps = 0;
  let cliffs = 0;
  let parity = heights[0] & 1;
  for (let x = 1; x < COLUMNS; x++) {
    const rise = heights[x] - heights[x - 1];
    slopes[x - 1] = Math.max(-STEEPEST, Math.min(STEEPEST, rise)) + STEEPEST;
    parity += (heights[x] & 1) * (1 - 2 * (x & 1));
    if (x === well || x - 1 === well) continue;
    steps += Math.abs(rise);
    cliffs += Math.max(0, Math.abs(rise) - STEEPEST);
  }
  for (let x = 2; x < slopes.length; x++) {
    scales.add(AT.contour + CONTOURS[(slopes[x - 2] * SLOPES + slopes[x - 1]) * SLOPES + slopes[x]], 1);
  }
  scales.add(AT.edge + slopes[0] * SLOPES + slopes[1], 1);
  scales.add(AT.edge + mirrored(slopes[COLUMNS - 2]) * SLOPES + mirrored(slopes[COLUMNS - 3]), 1);
  scales.add(AT.step, steps);
  scales.add(AT.cliff, cliffs);
  scales.add(AT.parity + Math.min(4, Math.abs(parity)), 1);
}

/** Returns the rows that lack only the well's cell. */
export function weighWell(columns: Columns, heights: Int32Array, well: number, scales: Scales): number {
  let fullButWell = -1;
  for (let x = 0; x < COLUMNS; x++) if (x !== well) fullButWell &= columns[x];
  const ready = lowestOf(~(fullButWell >> heights[well]));
  scales.add(AT.base, heights[well]);
  scales.add(AT.well + fromWall(well) * 5 + Math.min(4, ready), 1);
  if (ready > 4) scales.add(AT.wellBeyond + Math.min(4, ready - 5), 1);
  if (fromWall(well) > 0) {
    const rim = Math.abs(heights[well - 1] - heights[well + 1]);
    scales.add(AT.rim + Math.min(4, rim), 1);
    scales.add(AT.cliff, Math.max(0, rim - 4));
  }
  return ready;
}
