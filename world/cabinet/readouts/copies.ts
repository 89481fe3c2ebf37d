import { WELL_ROWS } from '../../../engine/field.ts';
import { COLUMNS } from '../../../engine/row.ts';
import { INK } from '../../render/inks.ts';
import type { Box } from '../../render/sign.ts';
import { t } from '../../text/translate.ts';
import type { CabinetDisplay } from '../display.ts';
import { captionOf, COUNTERS, readCounter } from '../words/counters.ts';
import { badgeOf } from '../words/notice.ts';
import { handicapOf, scoreOf } from '../words/versus.ts';
import { flatWell } from './flat-well.ts';
import { DIMMED, type Readout } from './readout.ts';
import { overlaysOf } from './overlays.ts';

/** A readout that shows a flat copy of the board, in `well`. */
interface CopyReadout extends Readout {
  readonly well: Box;
}

interface CopyPlan {
  readonly cell: number;
  readonly floor: number;
  readonly textWidth: number;
  readonly textHeight: number;
  readonly nameY: number;
  readonly figureY: number;
}

function copyReadout({
  cell,
  floor,
  textWidth,
  textHeight,
  nameY,
  figureY,
}: CopyPlan): Required<Omit<CopyReadout, 'announcement'>> {
  const well = { x: 0, y: floor + (WELL_ROWS * cell) / 2, width: COLUMNS * cell, height: WELL_ROWS * cell };
  const drawWell = flatWell(well);
  const overlays = overlaysOf(well);
  const name = { height: textHeight, slanted: true, maxWidth: textWidth };
  const shout = { ...name, smallestFit: 0.45 };
  const figure = { height: textHeight, maxWidth: textWidth };
  const score = { ...figure, smallestFit: 0.45 };
  const number = { height: 7 * cell, slanted: true };
  const invitation = { height: 1.6 * cell, maxWidth: 9 * cell };

  return {
    well,
    base(sign, { cabinet, accent, display, aimedAt, isKept }) {
      sign.backdrop(accent, aimedAt ? 0.75 : 0.34);
      const vacancy = t(isKept ? 'screen.kept' : 'screen.open');
      sign.text(name, display?.player.name ?? vacancy, 0, nameY, display ? INK.bright : accent);
      if (display) return;
      sign.glow({ x: 0, y: well.y + 4 * cell, width: well.width, height: well.width }, accent, 0.35);
      sign.text(number, String(cabinet + 1), 0, well.y + 4 * cell, accent);
      sign.text(invitation, t(isKept ? 'screen.keptFor' : 'screen.invite'), 0, well.y - 1.5 * cell);
    },
    upcoming(sign, view) {
      drawWell(sign, view);
      overlays.garbageMeter(sign, view);
      if (!view.display) sign.flatPiece(view.mascot, 0, well.y - 6 * cell, 2 * cell);
    },
    tally(sign, view) {
      const { display, clock, announcement } = view;
      if (!display) return;
      const { versus, choice } = display;
      const leading = versus
        ? `${scoreOf(versus)} ${handicapOf(versus)}`.trim()
        : readCounter(COUNTERS[choice.mode][0], display, clock);
      if (announcement?.shout) sign.text(shout, announcement.shout, 0, figureY, announcement.colour);
      else sign.text(versus ? score : figure, leading, 0, figureY, versus ? INK.gold : INK.bright);
      overlays.notice(sign, view);
    },
  };
}

const overhead = copyReadout({
  cell: 0.077,
  floor: -0.82,
  textWidth: 1.1,
  textHeight: 0.15,
  nameY: 0.962,
  figureY: -0.94,
});
const SIDE = 0.505;
const BADGE = { height: 0.075, colour: INK.warning, maxWidth: 0.3, align: 'left' } as const;

/** The large copy over a cabinet. */
export const OVERHEAD_READOUT: CopyReadout = {
  ...overhead,
  base(sign, view) {
    overhead.base(sign, view);
    if (view.display) sign.text(BADGE, badgeOf(view.display), -0.57, 0.8);
  },
  upcoming(sign, view) {
    const { hold, holdUsed, next } = view.snapshot;
    overhead.upcoming(sign, view);
    next.forEach((type, index) => sign.flatPiece(type, SIDE - 0.005, 0.65 - index * 0.15, 0.042));
    if (hold) sign.flatPiece(hold, -SIDE, 0.65, 0.04, holdUsed ? DIMMED : 1);
  },
};

const wall = copyReadout({
  cell: 0.087,
  floor: -0.95,
  textWidth: 0.97,
  textHeight: 0.16,
  nameY: 1.24,
  figureY: -1.1,
});
const SMALL = { height: 0.09, colour: INK.soft, maxWidth: 0.97, smallestFit: 0.6 };

function billingOf(display: CabinetDisplay): string {
  const badge = display.unranked ? t('screen.unranked') : badgeOf(display);
  return [t(`mode.${display.choice.mode}`), badge].filter(Boolean).join(' · ');
}

/** A cabinet's eighth of the wall. */
export const WALL_READOUT: CopyReadout = {
  ...wall,
  base(sign, view) {
    wall.base(sign, view);
    if (view.display)
      sign.text(SMALL, `${view.cabinet + 1} · ${billingOf(view.display)}`, 0, 1.07, view.accent);
  },
  tally(sign, view) {
    const { display, clock } = view;
    wall.tally(sign, view);
    if (!display) return;
    const counter = COUNTERS[display.choice.mode][1];
    sign.text(SMALL, `${captionOf(counter)} ${readCounter(counter, display, clock)}`, 0, -1.28);
  },
};
