import { WELL_ROWS } from '../../../engine/field.ts';
import { COLUMNS } from '../../../engine/row.ts';
import { CABINET_LAYOUTS } from '../../floor-plan/layout.ts';
import { pointOn, type Frame } from '../../geometry/frame.ts';
import type { Box } from '../../render/sign.ts';

/** The local person's part in a versus match. */
export interface Rivalry {
  readonly own: number;
  /** The other entrants' cabinets. */
  readonly rivals: readonly number[];
  readonly knockedOut: boolean;
  /** The width over the height of what the window has free for the game; Infinity in a headset. */
  readonly aspect: number;
}

/** It floats clear of the cabinet's side, and on the left, because menus open on the right. */
const WING = { edge: -0.45, out: 0.17, widest: 0.53, narrowest: 0.24, height: 0.94 };
/** It is nearer to a seated camera than the screen is, and so looks this much larger. */
const NEARNESS = 1.17;
/** In front of the pieces of hold and next. */
const OVER_SCREEN = 0.016;

/** As wide as fits beside the screen at its full size. In a narrower window the screen gives way. */
function widthOfWing({ own, aspect }: Rivalry): number {
  const { screen } = CABINET_LAYOUTS[own];
  const spare = (aspect * screen.height - screen.width / 2) / NEARNESS + WING.edge;
  return Math.max(WING.narrowest, Math.min(WING.widest, spare));
}

/** The most that the rivals may take up. */
export function roomForRivals(rivalry: Rivalry): Frame {
  const { screen } = CABINET_LAYOUTS[rivalry.own];
  if (rivalry.knockedOut) return { ...screen, centre: pointOn(screen, 0, 0, OVER_SCREEN) };
  const width = widthOfWing(rivalry);
  const centre = pointOn(screen, WING.edge - width / 2, 0, WING.out);
  return { centre, yaw: screen.yaw, width, height: WING.height };
}

/** How far left of the screen's edge they seem to reach, in metres on the screen. */
export function reachOfRivals(rivalry: Rivalry): number {
  if (rivalry.knockedOut || rivalry.rivals.length === 0) return 0;
  return (widthOfWing(rivalry) - WING.edge) * NEARNESS - CABINET_LAYOUTS[rivalry.own].screen.width / 2;
}

/** A well with its meter, the rows where pieces spawn and a name, in cells. */
const TILE = { columns: COLUMNS + 2, rows: WELL_ROWS + 6, belowWell: 0.8 };

/** Around the grid, as a share of the room's width. */
const MARGIN = 0.03;

/** The wells of `count` rivals, as large as a grid in that room allows. */
export function tileWells(count: number, room: Frame): Box[] {
  const [width, height] = [room.width, room.height].map((length) => length - 2 * MARGIN * room.width);
  const cellWith = (columns: number): number =>
    Math.min(width / (columns * TILE.columns), height / (Math.ceil(count / columns) * TILE.rows));
  let columns = 1;
  for (let tried = 2; tried <= count; tried++) if (cellWith(tried) > cellWith(columns)) columns = tried;
  const [cell, rows] = [cellWith(columns), Math.ceil(count / columns)];
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    const bottom = (rows / 2 - row - 1) * TILE.rows;
    return {
      x: ((index % columns) - (inRow - 1) / 2) * TILE.columns * cell,
      y: (bottom + TILE.belowWell + WELL_ROWS / 2) * cell,
      width: COLUMNS * cell,
      height: WELL_ROWS * cell,
    };
  });
}
