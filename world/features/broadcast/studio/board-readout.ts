import { MODES } from '../../../../engine/modes.ts';
import { DIMMED, type Readout } from '../../../cabinet/readouts/readout.ts';
import { overlaysOf } from '../../../cabinet/readouts/overlays.ts';
import { WELL_ON_SCREEN } from '../../../cabinet/readouts/screen.ts';
import { streaksOf } from '../../../cabinet/words/versus.ts';
import { INK } from '../../../render/inks.ts';
import type { Sign } from '../../../render/sign.ts';
import { t } from '../../../text/translate.ts';

const overlays = overlaysOf(WELL_ON_SCREEN);
const [LEFT, RIGHT, CARD_WIDTH] = [-0.364, 0.358, 0.2];
const CAPTION = { height: 0.032, colour: INK.soft, tracking: 0.06, maxWidth: 0.18 };
const INCOMING = { height: 0.12, slanted: true, maxWidth: 0.18 };
const HEADLINE = { height: 0.072, slanted: true, maxWidth: 0.9 };
const EXTRAS = { height: 0.04, slanted: true, maxWidth: 0.9 };
const STREAK = { height: 0.074, slanted: true, maxWidth: 0.18 };

function card(sign: Sign, x: number, top: number, bottom: number, accent: string): void {
  const box = { x, y: (top + bottom) / 2, width: CARD_WIDTH, height: top - bottom };
  sign.plate(box, { fill: INK.card, alpha: 0.6, radius: 0.016, edge: accent, edgeAlpha: 0.4 });
}

/** A cabinet's screen without its small print, which a stream could not carry. */
export const BOARD_READOUT: Readout = {
  base(sign, { accent, display }) {
    card(sign, LEFT, 0.57, 0.35, accent);
    card(sign, RIGHT, 0.57, -0.2, accent);
    if (display && MODES[display.choice.mode].attacks) card(sign, LEFT, 0.09, -0.46, accent);
    sign.text(CAPTION, t('screen.hold'), LEFT, 0.53);
    sign.text(CAPTION, t('screen.next'), RIGHT, 0.53);
  },
  upcoming(sign, view) {
    const { hold, holdUsed, next, pendingGarbage, risingGarbage } = view.snapshot;
    next.forEach((type, index) => sign.piece(type, RIGHT, 0.43 - index * 0.138, index === 0 ? 0.045 : 0.039));
    if (hold) sign.piece(hold, LEFT, 0.43, 0.045, holdUsed ? DIMMED : 1);
    overlays.garbageMeter(sign, view);
    if (pendingGarbage === 0 || view.display?.phase !== 'playing') return;
    const fill = risingGarbage > 0 ? INK.danger : INK.warning;
    sign.plate({ x: LEFT, y: 0.22, width: CARD_WIDTH, height: 0.2 }, { fill, radius: 0.016 });
    sign.text(CAPTION, t('screen.incoming'), LEFT, 0.28, INK.dark);
    sign.text(INCOMING, String(pendingGarbage), LEFT, 0.19, INK.dark);
  },
  tally(sign, view) {
    const { display } = view;
    if (!display) return;
    overlays.notice(sign, view);
    if (!MODES[display.choice.mode].attacks) return;
    streaksOf(display).forEach(({ caption, figure, colour }, index) => {
      sign.text(CAPTION, caption, LEFT, 0.04 - index * 0.175);
      sign.text(STREAK, figure, LEFT, -0.032 - index * 0.175, colour);
    });
  },
  announcement(sign, { announcement, announcementAlpha: alpha }) {
    if (!announcement) return;
    const { headline, extras, shout, colour } = announcement;
    sign.glow({ x: 0, y: -0.535, width: 0.96, height: 0.15 }, colour, (shout ? 0.55 : 0.15) * alpha);
    sign.text(HEADLINE, headline, 0, extras.length > 0 ? -0.513 : -0.535, colour, alpha);
    sign.text(EXTRAS, extras.join(' · '), 0, -0.578, INK.gold, alpha);
  },
};
