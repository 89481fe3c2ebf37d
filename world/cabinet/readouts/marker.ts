import { WELL_ROWS } from '../../../engine/field.ts';
import { cellsOf, type Offset, type Piece } from '../../../engine/piece.ts';
import { COLUMNS } from '../../../engine/row.ts';
import { INK } from '../../render/inks.ts';
import type { Box, Sign } from '../../render/sign.ts';
import type { Marker } from '../display.ts';
import type { CabinetSign } from './cabinet-sign.ts';
import type { Readout } from './readout.ts';

// Lengths here are in cells.
const LINE = 0.22;
const THIN_LINE = 0.16;
const SPECK = 0.22;
const DOT = 0.42;
// prettier-ignore
const SIDES = [[-1, 0], [1, 0], [0, -1], [0, 1]] as const;

const cellSizeOn = (sign: Sign): number => sign.frame.width / COLUMNS;

function boxOn(sign: Sign, x: number, y: number, width: number, height: number): Box {
  const size = cellSizeOn(sign);
  return {
    x: (x + 0.5 - COLUMNS / 2) * size,
    y: (y + 0.5 - WELL_ROWS / 2) * size,
    width: width * size,
    height: height * size,
  };
}

const isAmong = (cells: readonly Offset[], x: number, y: number): boolean =>
  cells.some(([cx, cy]) => cx === x && cy === y);

/** One line round the whole shape, where a ghost is four squares. An `inset` one leaves room for its neighbours'. */
function drawOutline(sign: Sign, piece: Piece, ink: string, line: number, inset = 0): void {
  const cells = cellsOf(piece);
  for (const [x, y] of cells) {
    sign.plate(boxOn(sign, x, y, 1, 1), { fill: ink, alpha: 0.22 });
    for (const [dx, dy] of SIDES) {
      if (isAmong(cells, x + dx, y + dy)) continue;
      const [out, length] = [0.5 - inset, 1 + line - 2 * inset];
      sign.plate(boxOn(sign, x + dx * out, y + dy * out, dx ? line : length, dy ? line : length), {
        fill: ink,
      });
    }
  }
}

function drawMarker(sign: Sign, { piece, rows, isLinedUp }: Marker): void {
  const ink = isLinedUp ? INK.good : INK.bright;
  const cells = cellsOf(piece);
  if (rows.length > 0) {
    const [height, edgeWidth] = [rows.at(-1)! - rows[0] + 1, LINE * cellSizeOn(sign)];
    const band = boxOn(
      sign,
      (COLUMNS - 1) / 2,
      rows[0] + (height - 1) / 2,
      COLUMNS + 2 * LINE,
      height + 2 * LINE,
    );
    sign.plate(band, { fill: INK.gold, alpha: 0.22, radius: edgeWidth, edge: INK.gold, edgeWidth });
  }
  drawOutline(sign, piece, ink, LINE);
  for (const [x, y] of cells) {
    // A beam up to where the piece waits.
    const height = WELL_ROWS - 1 - y;
    if (!isAmong(cells, x, y + 1))
      sign.plate(boxOn(sign, x, y + 0.5 + height / 2, 1, height), { fill: ink, alpha: 0.11 });
    sign.plate(boxOn(sign, x, y, DOT, DOT), { fill: ink, radius: Infinity });
  }
}

/** In its piece's colour, with white specks so that a dark one shows. */
function drawPlace(sign: CabinetSign, piece: Piece): void {
  drawOutline(sign, piece, sign.inkOf(piece.type), THIN_LINE, THIN_LINE / 2);
  for (const [x, y] of cellsOf(piece))
    sign.plate(boxOn(sign, x, y, SPECK, SPECK), { fill: INK.bright, radius: Infinity });
}

/** A ring round a dot, with a dark edge that shows on any block. */
function drawSpot(sign: Sign, [x, y]: Offset): void {
  const ring = (across: number, edge: string, width: number): void =>
    sign.plate(boxOn(sign, x, y, across, across), {
      ...{ fill: edge, alpha: 0, radius: Infinity },
      ...{ edge, edgeWidth: width * cellSizeOn(sign) },
    });
  ring(1.7, INK.dark, 0.4);
  ring(1.5, INK.gold, 0.2);
  sign.plate(boxOn(sign, x, y, DOT, DOT), { fill: INK.gold, radius: Infinity });
}

/** Over the well: where pieces should go, and where a friend points. */
export const MARKER_READOUT: Readout = {
  base(sign, { display }) {
    const { outlines, marker, spot } = display ?? {};
    for (const piece of outlines ?? []) drawPlace(sign, piece);
    if (marker) drawMarker(sign, marker);
    if (spot) drawSpot(sign, spot);
  },
};
