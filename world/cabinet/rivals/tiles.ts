import { WELL_ROWS } from '../../../engine/field.ts';
import { COLUMNS } from '../../../engine/row.ts';
import { areAllies } from '../../../engine/sets.ts';
import { CABINET_LAYOUTS } from '../../floor-plan/layout.ts';
import { NO_REACH, pointOn, type Frame } from '../../geometry/frame.ts';
import { INK } from '../../render/inks.ts';
import type { Box, SignFrame } from '../../render/sign.ts';
import { t } from '../../text/translate.ts';
import type { CabinetSign } from '../readouts/cabinet-sign.ts';
import { flatWell, SPAWN_ROWS } from '../readouts/flat-well.ts';
import { overlaysOf } from '../readouts/overlays.ts';
import type { CabinetView } from '../readouts/readout.ts';
import { handicapOf, inkOfTeam } from '../words/versus.ts';
import { type Arrangement, type Panel, type Rivalry } from './panel.ts';
import { GAP, SCREEN, seeming } from './seeming.ts';

/** In a headset, more would need a turn of the head. */
const WIDTH = { narrowest: 0.28, widest: SCREEN.width, inHeadset: 0.7 };
/** In front of the pieces of hold and next. */
const OVER_SCREEN = 0.016;

/** As wide as fits beside the screen at its full size. In a narrower window the screen gives way. */
function widthOfWing({ aspect }: Rivalry): number {
  if (aspect === Infinity) return WIDTH.inHeadset;
  return Math.max(WIDTH.narrowest, Math.min(WIDTH.widest, aspect * SCREEN.height - SCREEN.width - GAP));
}

function roomFor(rivalry: Rivalry): SignFrame {
  const { screen } = CABINET_LAYOUTS[rivalry.own];
  if (rivalry.knockedOut) return { ...screen, centre: pointOn(screen, 0, 0, OVER_SCREEN) };
  const width = widthOfWing(rivalry);
  return seeming(rivalry, { x: -(screen.width + width) / 2 - GAP, y: 0, width, height: screen.height });
}

/** A well with its meter, the rows where pieces spawn, a name and a mark, in cells. */
const TILE = { columns: COLUMNS + 2, rows: WELL_ROWS + 8, belowWell: 2.8 };

/** Around the grid, as a share of the room's width. */
const MARGIN = 0.03;

/** The wells of `count` rivals, as large as a grid in that room allows. */
function tileWells(count: number, room: Frame): Box[] {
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

type Mark = 'target' | 'attacker' | 'both' | 'ally';
const MARK_INKS = { target: INK.gold, attacker: INK.danger, both: INK.danger, ally: INK.good };

function markOf(own: CabinetView, rival: CabinetView): Mark | null {
  const [ours, theirs] = [own.display?.versus, rival.display?.versus];
  if (!ours || !theirs) return null;
  if (areAllies(ours, theirs)) return 'ally';
  if (theirs.target === own.cabinet) return ours.target === rival.cabinet ? 'both' : 'attacker';
  return ours.target === rival.cabinet ? 'target' : null;
}

/** Each mark has a shape of its own as well as words, which a phone is too small for. */
function tileAround(well: Box): (sign: CabinetSign, view: CabinetView, own: CabinetView) => void {
  const cell = well.width / COLUMNS;
  const [drawWell, overlays] = [flatWell(well), overlaysOf(well)];
  const name = { height: Math.min(2.3 * cell, 0.06), slanted: true, maxWidth: well.width + cell };
  const small = { height: Math.min(1.5 * cell, 0.04), maxWidth: well.width };
  const [top, bottom] = [well.y + well.height / 2, well.y - well.height / 2];
  const label = { x: well.x, y: bottom - 1.4 * cell, width: well.width, height: 2 * cell };
  return (sign, view, own) => {
    const { player, versus } = view.display ?? {};
    const mark = markOf(own, view);
    const ink = inkOfTeam(versus?.team ?? 0) ?? view.accent;
    sign.text(name, player?.name ?? '', well.x, top + (SPAWN_ROWS + 1.5) * cell, ink);
    drawWell(sign, view);
    overlays.garbageMeter(sign, view);
    overlays.notice(sign, view);
    if (versus)
      sign.text(small, `★${versus.wins} ${handicapOf(versus)}`.trim(), well.x, top - 1.2 * cell, INK.gold);
    if (!mark) return;
    const isSolid = mark === 'attacker' || mark === 'both';
    sign.plate(label, { fill: MARK_INKS[mark], alpha: isSolid ? 1 : 0.2, radius: cell });
    sign.text(small, t(`screen.mark.${mark}`), label.x, label.y, isSolid ? INK.bright : MARK_INKS[mark]);
    if (mark !== 'target' && mark !== 'both') return;
    const sight = { x: well.x, y: top - 5 * cell, width: 4 * cell, height: 4 * cell };
    const line = { fill: INK.gold, alpha: 0.9 };
    sign.plate(sight, { fill: INK.gold, alpha: 0, radius: Infinity, edge: INK.gold, edgeWidth: 0.35 * cell });
    sign.plate({ ...sight, width: 6 * cell, height: 0.3 * cell }, line);
    sign.plate({ ...sight, width: 0.3 * cell, height: 6 * cell }, line);
  };
}

/** Several rivals, in a grid: beside the screen, or all over it for somebody who is out of the round. */
export const TILES: Arrangement = {
  reachOf: (rivalry) => (rivalry.knockedOut ? NO_REACH : { left: widthOfWing(rivalry) + GAP, top: 0 }),
  panelsOf(rivalry) {
    const { own, rivals } = rivalry;
    const frame = roomFor(rivalry);
    const wells = tileWells(rivals.length, frame).map((box, index) => ({ cabinet: rivals[index], box }));
    const tiles = wells.map(({ box }) => tileAround(box));
    const draw: Panel['draw'] = (sign, viewOf) =>
      tiles.forEach((tile, index) => tile(sign, viewOf(rivals[index]), viewOf(own)));
    return [{ frame, tint: own, wells, draw }];
  },
};
