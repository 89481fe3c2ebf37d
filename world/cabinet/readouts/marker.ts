import { WELL_ROWS } from '../../../engine/field.ts';
import { cellsOf } from '../../../engine/piece.ts';
import { COLUMNS } from '../../../engine/row.ts';
import { INK } from '../../render/inks.ts';
import type { Box, Sign } from '../../render/sign.ts';
import type { Marker } from '../display.ts';
import type { Readout } from './readout.ts';

// Lengths here are in cells.
const LINE = 0.22;
const DOT = 0.42;
// prettier-ignore
const SIDES = [[-1, 0], [1, 0], [0, -1], [0, 1]] as const;

/** One line round the whole shape and a dot in each cell, where a ghost is four squares in its piece's colour. */
function drawMarker(sign: Sign, { piece, rows, isLinedUp }: Marker): void {
  const size = sign.frame.width / COLUMNS;
  const box = (x: number, y: number, width: number, height: number): Box => ({
    x: (x + 0.5 - COLUMNS / 2) * size,
    y: (y + 0.5 - WELL_ROWS / 2) * size,
    width: width * size,
    height: height * size,
  });
  const ink = isLinedUp ? INK.good : INK.bright;
  const cells = cellsOf(piece);
  const covers = (x: number, y: number): boolean => cells.some(([cx, cy]) => cx === x && cy === y);

  if (rows.length > 0) {
    const height = rows.at(-1)! - rows[0] + 1;
    const band = box((COLUMNS - 1) / 2, rows[0] + (height - 1) / 2, COLUMNS + 2 * LINE, height + 2 * LINE);
    sign.plate(band, {
      fill: INK.gold,
      alpha: 0.22,
      radius: LINE * size,
      edge: INK.gold,
      edgeWidth: LINE * size,
    });
  }
  for (const [x, y] of cells) {
    // A beam up to where the piece waits.
    const height = WELL_ROWS - 1 - y;
    if (!covers(x, y + 1)) sign.plate(box(x, y + 0.5 + height / 2, 1, height), { fill: ink, alpha: 0.11 });
    sign.plate(box(x, y, 1, 1), { fill: ink, alpha: 0.22 });
    sign.plate(box(x, y, DOT, DOT), { fill: ink, radius: Infinity });
    for (const [dx, dy] of SIDES) {
      if (covers(x + dx, y + dy)) continue;
      const side = box(x + dx / 2, y + dy / 2, dx ? LINE : 1 + LINE, dy ? LINE : 1 + LINE);
      sign.plate(side, { fill: ink });
    }
  }
}

/** Over the well: where the piece should go. */
export const MARKER_READOUT: Readout = {
  base(sign, { display }) {
    if (display?.marker) drawMarker(sign, display.marker);
  },
};
