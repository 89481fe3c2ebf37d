import { WELL_ROWS } from '../../../engine/field.ts';
import { MODES } from '../../../engine/modes.ts';
import { COLUMNS } from '../../../engine/row.ts';
import { INK } from '../../render/inks.ts';
import type { Box, Sign } from '../../render/sign.ts';
import { countOf } from '../display.ts';
import { noticeOf } from '../words/notice.ts';
import { billingOfRound } from '../words/versus.ts';
import type { CabinetView } from './readout.ts';

interface Overlays {
  notice(sign: Sign, view: Pick<CabinetView, 'display' | 'clock' | 'accent'>): void;
  garbageMeter(sign: Sign, view: CabinetView): void;
}

/** What lies over and beside any well, in proportion to it. */
export function overlaysOf(well: Box): Overlays {
  const cell = well.width / COLUMNS;
  const title = { height: 1.45 * cell, maxWidth: 9 * cell, slanted: true, tracking: 0.03 };
  const detail = { height: 1.1 * cell, maxWidth: 9 * cell };
  const digit = { height: 6 * cell, slanted: true };
  const [x, y] = [well.x, well.y + 2 * cell];

  return {
    notice(sign, { display, clock, accent }) {
      if (display?.phase === 'countdown' && !display.away) {
        const disc = { x, y, width: 7 * cell, height: 7 * cell };
        sign.glow({ ...disc, width: 10 * cell, height: 10 * cell }, accent, 0.7);
        sign.plate(disc, {
          fill: INK.dark,
          alpha: 0.85,
          radius: Infinity,
          edge: accent,
          edgeWidth: 0.16 * cell,
        });
        sign.text(digit, String(countOf(display, clock)), x, y);
        const billing = display.versus && billingOfRound(display.versus);
        if (billing)
          sign.text(title, billing, x, y - 5.2 * cell, display.versus.setPoint ? INK.gold : INK.bright);
        return;
      }
      const notice = display && noticeOf(display, clock);
      if (!notice) return;
      const height = (notice.detail ? 4.6 : 3) * cell;
      const band = { x, y, width: well.width, height };
      sign.plate(band, { fill: INK.dark, alpha: 0.92 });
      sign.glow(band, notice.colour, 0.24);
      for (const side of [-1, 1]) {
        sign.plate({ ...band, y: y + (side * height) / 2, height: 0.12 * cell }, { fill: notice.colour });
      }
      sign.text(title, notice.title, x, y + (notice.detail ? 0.8 * cell : 0));
      sign.text(detail, notice.detail, x, y - cell, notice.colour);
    },

    garbageMeter(sign, { display, snapshot }) {
      if (!display || !MODES[display.choice.mode].attacks) return;
      const track = { ...well, x: x - well.width / 2 - 0.42 * cell, width: 0.36 * cell };
      sign.plate(track, { fill: INK.dark, alpha: 0.8, radius: cell });
      const [waiting, rising] = [snapshot.pendingGarbage, snapshot.risingGarbage].map(
        (lines) => Math.min(WELL_ROWS, lines) * cell,
      );
      const between = (from: number, to: number): Box => ({
        ...track,
        y: well.y + (from + to - well.height) / 2,
        height: to - from,
      });
      // What is still on its way is hollow as well as amber, for those who cannot tell that from red.
      if (waiting > rising) {
        const hollow = { fill: INK.warning, alpha: 0.3, edge: INK.warning, edgeWidth: 0.1 * cell };
        sign.plate(between(rising, waiting), { ...hollow, radius: cell });
      }
      if (rising === 0) return;
      const bar = between(0, rising);
      sign.glow({ ...bar, width: 0.84 * cell, height: rising + cell }, INK.danger, 0.7);
      sign.plate(bar, { fill: INK.danger, radius: cell, edge: INK.bright, edgeAlpha: 0.4 });
    },
  };
}
