import { INK } from '../../render/inks.ts';
import { t } from '../../text/translate.ts';
import { badgeOf } from '../words/notice.ts';
import type { Readout } from './readout.ts';

const NUMBER = { height: 0.135 };
const NAME = { height: 0.125, slanted: true, maxWidth: 0.68 };
const BADGED_NAME = { ...NAME, height: 0.1 };
const BADGE = { height: 0.048, tracking: 0.2 };
const DISC = { x: -0.365, y: 0, width: 0.16, height: 0.16 };
const NAME_X = 0.09;

/** A free cabinet's is lit all over; a player's name glows on dark glass. */
export const MARQUEE_READOUT: Readout = {
  base(sign, { cabinet, accent, display, aimedAt, isKept }) {
    const badge = display ? badgeOf(display) : '';
    const [ground, ink] = display ? [accent, INK.dark] : [INK.dark, accent];
    const { width, height } = sign.frame;
    sign.backdrop(accent, aimedAt ? 1 : 0.8);
    sign.plate({ x: 0, y: 0, width, height }, display ? { fill: INK.violet, alpha: 0.16 } : { fill: accent });
    if (display) sign.glow({ x: NAME_X, y: 0, width: 0.78, height }, accent, 0.25);
    sign.plate(DISC, { fill: ground, radius: 0.04, edge: INK.bright, edgeAlpha: 0.7, edgeWidth: 0.005 });
    sign.text(NUMBER, String(cabinet + 1), DISC.x, 0, ink);
    if (!display) return sign.text(NAME, t(isKept ? 'screen.kept' : 'screen.open'), NAME_X, 0, INK.dark);
    sign.text(badge ? BADGED_NAME : NAME, display.player.name, NAME_X, badge ? 0.032 : 0);
    sign.text(BADGE, badge, NAME_X, -0.062);
  },
};
