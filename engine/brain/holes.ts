import { COLUMNS } from '../row.ts';
import { countOf, heightOf, rowsBelow, type Columns } from './columns.ts';
import { AT, type Scales } from './features.ts';

const WALL = 99;

const heightAt = (heights: Int32Array, x: number): number => (x < 0 || x >= COLUMNS ? WALL : heights[x]);

/** Returns the cells to be filled before the highest cave opens. */
export function weighHoles(columns: Columns, heights: Int32Array, scales: Scales): number {
  let holedRows = 0;
  // The rows over the highest cave, up to the top of its column.
  let digFrom = 0;
  let digTo = 0;
  for (let x = 0; x < COLUMNS; x++) {
    const holes = columns[x] ^ rowsBelow(heights[x]);
    if (holes === 0) continue;
    holedRows |= holes;
    const roof = heightOf(holes);
    const lids = heights[x] - roof;
    const depth = Math.min(3, roof - heightOf(columns[x] & rowsBelow(roof))) - 1;
    scales.add(AT.hole, countOf(holes));
    scales.add(AT.roof, countOf(holes & (columns[x] >> 1)));
    scales.add(AT.lid, lids);

    const side = lowerSideOf(heights, x);
    const near = heightAt(heights, x + side) - roof;
    if (near < 0) {
      const far = Math.max(-3, Math.min(1, heightAt(heights, x + 2 * side) - roof));
      const shape = (depth * 2 + (lids > 1 ? 1 : 0)) * 3 + Math.max(-3, near) + 3;
      scales.add(AT.nook + shape * 5 + far + 3, 1);
      continue;
    }
    scales.add(AT.cave + depth * 7 + Math.min(7, lids) - 1, 1);
    if (roof > digFrom || (roof === digFrom && heights[x] > digTo)) {
      digFrom = roof;
      digTo = heights[x];
    }
  }
  scales.add(AT.rowWithHoles, countOf(holedRows));
  if (digTo === 0) return 0;
  let toDig = 0;
  for (let x = 0; x < COLUMNS; x++) toDig += Math.max(0, digTo - Math.max(digFrom, heights[x]));
  scales.add(AT.toDig, toDig);
  scales.add(AT.piecesToDig + Math.min(7, toDig >> 2), 1);
  return toDig;
}

/** For a stack whose garbage is in these rows. */
export function weighGarbage(columns: Columns, greyRows: number, scales: Scales): void {
  const top = heightOf(greyRows);
  let burden = 0;
  let above = 0;
  // The highest row of garbage whose hole is in another column than the top row's, and the cells over that.
  let nextRow = 0;
  let overNext = 0;
  for (let x = 0; x < COLUMNS; x++) {
    const over = heightOf(columns[x] >> top);
    const holeRow = heightOf(~columns[x] & greyRows);
    burden += over;
    above = Math.max(above, over);
    if (holeRow === top) scales.add(AT.overHole + Math.min(6, over), 1);
    else if (holeRow > nextRow) {
      nextRow = holeRow;
      overNext = over;
    }
  }
  if (nextRow > 0) scales.add(AT.overHole + 7 + Math.min(6, overNext), 1);
  scales.add(AT.garbage, countOf(greyRows));
  scales.add(AT.burden, burden);
  scales.add(AT.buried + Math.min(9, above), 1);
}

function lowerSideOf(heights: Int32Array, x: number): number {
  const tilt = heightAt(heights, x - 1) - heightAt(heights, x + 1);
  return (tilt || heightAt(heights, x - 2) - heightAt(heights, x + 2)) < 0 ? -1 : 1;
}
