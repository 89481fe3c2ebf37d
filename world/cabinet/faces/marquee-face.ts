import { INK } from '../../render/inks.ts';
import { t } from '../../text/translate.ts';
import { badgeOf } from '../words/notice.ts';
import type { Face } from './face.ts';

const NUMBER = { height: 0.135, colour: INK.dark };
const NAME = { height: 0.125, slanted: true, maxWidth: 0.68 };
const BADGED_NAME = { ...NAME, height: 0.1 };
const BADGE = { height: 0.048, tracking: 0.2 };
const DISC = { x: -0.365, y: 0, width: 0.16, height: 0.16 };
const NAME_X = 0.09;

export const MARQUEE_FACE: Face = {
  seat(sheet, { cabinet, accent, display, aimedAt }) {
    const badge = display ? badgeOf(display) : '';
    sheet.backdrop(accent, aimedAt ? 0.85 : 0.5);
    sheet.glow({ x: NAME_X, y: 0, width: 0.78, height: 0.22 }, accent, 0.3);
    sheet.plate(DISC, { fill: accent, radius: 0.04, edge: INK.bright, edgeAlpha: 0.7, edgeWidth: 0.005 });
    sheet.text(NUMBER, String(cabinet + 1), DISC.x, 0);
    sheet.text(
      badge ? BADGED_NAME : NAME,
      display?.player.name ?? t('screen.open'),
      NAME_X,
      badge ? 0.032 : 0,
    );
    sheet.text(BADGE, badge, NAME_X, -0.062);
  },
};
