import { RANKED_MODES, type ModeName } from '../../../engine/modes.ts';
import { CABINET_LAYOUTS } from '../../floor-plan/layout.ts';
import { INK, inkOfPlace } from '../../render/inks.ts';
import type { Sign } from '../../render/sign.ts';
import { formatRanked, rankedValue } from '../../text/format.ts';
import { t } from '../../text/translate.ts';
import { drawPanel } from '../../hall/panel.ts';
import type { Scoreboard, ShownRow } from './scoreboard.ts';

/** Four columns fill the panel. With more, the columns and their letters shrink alike. */
const FIT = Math.min(1, 4 / RANKED_MODES.length);
const [WIDTH, GAP] = [1.38 * FIT, 0.09 * FIT];
const PITCH = 0.216;
const MODE = { height: 0.125 * FIT, colour: INK.dark, slanted: true, maxWidth: 1.2 * FIT };
const SECTION = { height: 0.07 * FIT, align: 'left', tracking: 0.14 } as const;
const PLACE = { height: 0.11 * FIT };
const NAME = { height: 0.092 * FIT, align: 'left', maxWidth: 0.6 * FIT } as const;
const OWN_NAME = { ...NAME, maxWidth: 0.4 * FIT };
const DEVICE = { height: 0.062 * FIT, align: 'left', colour: INK.soft } as const;
const RESULT = { height: 0.098 * FIT, align: 'right', maxWidth: 0.5 * FIT } as const;
const VACANT = { height: 0.08 * FIT, align: 'left', colour: INK.faint } as const;

const SECTIONS = [
  { table: 'allTime', rows: 5, top: 0.76 },
  { table: 'today', rows: 3, top: -0.555 },
] as const;

function drawRow(
  sign: Sign,
  mode: ModeName,
  row: ShownRow | undefined,
  place: number,
  x: number,
  y: number,
): void {
  const left = x - WIDTH / 2;
  const indent = 0.065 * FIT * Math.max(0, String(place).length - 2);
  const nameX = left + 0.19 * FIT + indent;
  const colour = row ? inkOfPlace(place) : INK.faint;
  const edgeAlpha = row && (place === 1 || row.isOwn) ? 0.6 : 0;
  const plate = {
    fill: INK.card,
    alpha: row ? 0.9 : 0.4,
    radius: 0.035,
    edge: row?.isOwn ? INK.bright : colour,
    edgeAlpha,
    edgeWidth: 0.006,
  };
  sign.plate({ x, y, width: WIDTH, height: PITCH - 0.016 }, plate);
  sign.text(PLACE, String(place), left + 0.095 * FIT + indent / 2, y, colour);
  if (!row) return sign.text(VACANT, place === 1 ? t('sign.noScores') : '', nameX, y);
  sign.text(indent ? OWN_NAME : NAME, row.name, nameX, y + 0.036);
  sign.text(DEVICE, t(`device.${row.device}`), nameX, y - 0.05);
  sign.text(RESULT, formatRanked(mode, rankedValue(mode, row)), left + WIDTH - 0.05 * FIT, y, colour);
}

export function drawScores(sign: Sign, tables: Scoreboard['tables']): void {
  const heading = drawPanel(sign, t('sign.scores'), INK.gold) - 0.09;
  RANKED_MODES.forEach((mode, column) => {
    const x = (column - (RANKED_MODES.length - 1) / 2) * (WIDTH + GAP);
    const { accent } = CABINET_LAYOUTS[Math.floor((column * CABINET_LAYOUTS.length) / RANKED_MODES.length)];
    sign.plate({ x, y: heading, width: WIDTH, height: 0.19 }, { fill: accent, radius: 0.05 });
    sign.text(MODE, t(`mode.${mode}`), x, heading);
    for (const { table, rows, top } of SECTIONS) {
      sign.text(SECTION, t(`sign.${table}`), x - WIDTH / 2 + 0.03, top, accent);
      const own = tables[mode]?.own?.[table];
      for (let index = 0; index < rows; index++) {
        // The last line is the reader's, if they are further down.
        const isOwn = own && index === rows - 1 && own.place > rows;
        const [row, place] = isOwn ? [own, own.place] : [tables[mode]?.[table][index], index + 1];
        drawRow(sign, mode, row, place, x, top - 0.175 - index * PITCH);
      }
    }
  });
  sign.finish();
}
