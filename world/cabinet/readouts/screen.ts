import { MODES, type ModeName } from '../../../engine/modes.ts';
import { DEFAULT_CHOICE } from '../../../server/protocol/vocabulary.ts';
import { CABINET_LAYOUTS } from '../../floor-plan/layout.ts';
import { INK } from '../../render/inks.ts';
import type { Box, Sign } from '../../render/sign.ts';
import { formatRanked, rankedValue } from '../../text/format.ts';
import { t } from '../../text/translate.ts';
import type { CabinetDisplay, Versus } from '../display.ts';
import type { Records } from '../records.ts';
import { captionOf, COUNTERS, readCounter } from '../words/counters.ts';
import { badgeOf } from '../words/notice.ts';
import { showsSplits, splitWords } from '../words/splits.ts';
import { handicapOf, inkOfTeam, nameOfTeam, scoreOf, streaksOf } from '../words/versus.ts';
import type { CabinetSign } from './cabinet-sign.ts';
import { DIMMED, type CabinetView, type Readout } from './readout.ts';
import { overlaysOf } from './overlays.ts';
import { drawPoster } from './poster.ts';

const { screen, well } = CABINET_LAYOUTS[0];
export const WELL_ON_SCREEN: Box = {
  x: 0,
  y: well.centre.y - screen.centre.y,
  width: well.width,
  height: well.height,
};
const overlays = overlaysOf(WELL_ON_SCREEN);

const [LEFT, RIGHT] = [-0.362, 0.362];
const CARD_WIDTH = 0.204;
/** From the held piece across to the next ones. */
export const UPCOMING_ON_SCREEN: Box = { x: 0, y: 0.1775, width: RIGHT - LEFT + 0.16, height: 0.48 };
const TEXT_WIDTH = 0.178;
const CAPTION = { height: 0.024, colour: INK.soft, tracking: 0.07, maxWidth: TEXT_WIDTH };
const REMARK = { height: 0.022, colour: INK.soft, maxWidth: CARD_WIDTH };
const NAME = { height: 0.028, maxWidth: TEXT_WIDTH };
const MODE = { height: 0.038, slanted: true, maxWidth: CARD_WIDTH };
const PLAYER = { ...MODE, height: 0.036 };
const SET_SCORE = { height: 0.066, slanted: true, colour: INK.gold, maxWidth: CARD_WIDTH };
const FIGURE = { height: 0.046, maxWidth: TEXT_WIDTH };
const RECORD = { height: 0.036, maxWidth: TEXT_WIDTH };
const HEADLINE = { height: 0.054, slanted: true, maxWidth: 0.88 };
const EXTRA = { height: 0.034, slanted: true, colour: INK.gold, maxWidth: 0.42 };
const INVITATION = { height: 0.068, slanted: true, maxWidth: 0.41 };
const INVITATION_BUTTON = { height: 0.044, colour: INK.dark, maxWidth: 0.3 };
const IDLE_QUEUE = ['T', 'I', 'L', 'S'] as const;
const SHORT_QUEUE = { first: 0.326, pitch: 0.115, size: 0.035 };
const LONG_QUEUE = { first: 0.338, pitch: 0.0925, size: 0.032 };
const NO_RECORD = '–';

const modeOf = ({ display }: CabinetView): ModeName => (display?.choice ?? DEFAULT_CHOICE).mode;
/** Counters share their card evenly. */
const pitchOf = (count: number): number => 0.66 / count;
const counterY = (index: number, count = 4): number => 0.2475 - (index + 0.5) * pitchOf(count);

function card(sign: Sign, x: number, top: number, bottom: number, accent: string): void {
  const box = { x, y: (top + bottom) / 2, width: CARD_WIDTH, height: top - bottom };
  sign.plate(box, { fill: INK.card, alpha: 0.5, radius: 0.016, edge: accent, edgeAlpha: 0.35 });
}

function rule(sign: Sign, x: number, y: number): void {
  sign.plate({ x, y, width: 0.15, height: 0.003 }, { fill: INK.soft, alpha: 0.2 });
}

function drawRecords(sign: Sign, { records, accent }: CabinetView, mode: ModeName): void {
  const [own, hall] = [records.ownBest(mode), records.hallBest(mode)];
  sign.text(CAPTION, t('screen.ownBest'), RIGHT, -0.155);
  sign.text(RECORD, own === undefined ? NO_RECORD : formatRanked(mode, own), RIGHT, -0.203);
  rule(sign, RIGHT, -0.258);
  sign.text(CAPTION, t('screen.hallBest'), RIGHT, -0.305);
  sign.text(RECORD, hall ? formatRanked(mode, rankedValue(mode, hall)) : NO_RECORD, RIGHT, -0.353, INK.gold);
  sign.text(NAME, hall?.name ?? '', RIGHT, -0.405, accent);
}

/** Where a game without a clock would have its records. */
function drawMug(sign: Sign, accent: string): void {
  const [x, y, fill] = [RIGHT - 0.004, -0.275, accent];
  sign.glow({ x, y: y + 0.01, width: CARD_WIDTH, height: 0.22 }, accent, 0.35);
  const handle = { x: x + 0.043, y: y + 0.004, width: 0.04, height: 0.038 };
  sign.plate(handle, { fill, alpha: 0, radius: 1, edge: accent, edgeWidth: 0.008 });
  sign.plate({ x, y, width: 0.08, height: 0.066 }, { fill, radius: 0.016 });
  sign.plate({ x, y: y - 0.042, width: 0.116, height: 0.008 }, { fill, radius: 1 });
  for (const wisp of [-1, 0, 1]) {
    const steam = { x: x + 0.022 * wisp, y: y + (wisp ? 0.062 : 0.072), width: 0.007, height: 0.03 };
    sign.plate(steam, { fill: INK.soft, alpha: 0.7, radius: 1 });
  }
  sign.text(CAPTION, t('screen.noHurry'), RIGHT, -0.37);
}

function drawInvitation(sign: CabinetSign, view: CabinetView): void {
  const { accent, mascot, aimedAt, isKept } = view;
  sign.glow({ x: 0, y: 0.2, width: 0.45, height: 0.45 }, accent, 0.5);
  sign.piece(mascot, 0, 0.2, 0.088);
  sign.text(INVITATION, t(isKept ? 'screen.kept' : 'screen.free'), 0, -0.03);
  const button = { x: 0, y: -0.17, width: 0.35, height: 0.092 };
  sign.glow({ ...button, width: 0.45, height: 0.2 }, accent, 0.6);
  sign.plate(button, { fill: aimedAt ? INK.bright : accent, radius: 1, edge: INK.bright, edgeAlpha: 0.6 });
  sign.text(INVITATION_BUTTON, t(isKept ? 'screen.keptFor' : 'screen.invite'), 0, button.y);
  drawRecords(sign, view, modeOf(view));
}

function drawStanding(sign: Sign, display: CabinetDisplay, accent: string): void {
  const { choice, player, unranked } = display;
  sign.text(MODE, t(`mode.${choice.mode}`), LEFT, 0.545, accent);
  sign.text(CAPTION, badgeOf(display), LEFT, 0.492, INK.warning);
  if (unranked) {
    sign.text(CAPTION, t('screen.unranked'), RIGHT, 0.545, INK.warning);
    sign.text(REMARK, t(`screen.unranked.${unranked}`), RIGHT, 0.497, INK.warning);
  } else {
    sign.text(NAME, player.name, RIGHT, 0.545);
    sign.text(REMARK, t(`device.${player.device}`), RIGHT, 0.497);
  }
}

function drawPartInMatch(sign: Sign, display: CabinetDisplay, versus: Versus, accent: string): void {
  const { team, setPoint } = versus;
  const remarks = [handicapOf(versus), badgeOf(display)].filter(Boolean).join(' · ');
  sign.text(PLAYER, display.player.name, LEFT, 0.555, accent);
  sign.text(REMARK, team ? nameOfTeam(team) : remarks, LEFT, 0.508, inkOfTeam(team) ?? INK.warning);
  sign.text(REMARK, team ? remarks : '', LEFT, 0.472, INK.warning);
  sign.text(SET_SCORE, scoreOf(versus), RIGHT, 0.545);
  if (setPoint === 'own') sign.text(CAPTION, t('screen.setPoint'), RIGHT, 0.48, INK.gold);
  else sign.text(REMARK, t(`rules.${display.choice.rules}`), RIGHT, 0.48);
}

function drawStreaks(sign: Sign, display: CabinetDisplay): void {
  streaksOf(display).forEach(({ caption, figure, colour }, index) => {
    const y = -0.137 - index * 0.114;
    sign.text(CAPTION, caption, RIGHT, y);
    sign.text(FIGURE, figure, RIGHT, y - 0.048, colour);
  });
}

/** Where the records are until the race starts. */
function drawSplits(sign: Sign, display: CabinetDisplay, { splits }: Records): void {
  splitWords(display, splits).forEach(({ caption, figure, colour }, index) => {
    const y = -0.133 - index * 0.086;
    sign.text(CAPTION, caption, RIGHT, y);
    sign.text(RECORD, figure, RIGHT, y - 0.037, colour);
  });
}

const isPicking = ({ phase, versus, away }: CabinetDisplay): boolean =>
  phase === 'choosing' && !versus && !away;

/** The glass in front of the player. */
export const SCREEN_READOUT: Readout = {
  base(sign, view) {
    const { display, accent } = view;
    const mode = modeOf(view);
    card(sign, LEFT, 0.44, 0.255, accent);
    card(sign, LEFT, 0.235, -0.46, accent);
    card(sign, RIGHT, 0.44, -0.085, accent);
    card(sign, RIGHT, -0.105, -0.46, accent);
    sign.text(CAPTION, t('screen.hold'), LEFT, 0.408);
    sign.text(CAPTION, t('screen.next'), RIGHT, 0.408);
    COUNTERS[mode].forEach((counter, index, { length }) => {
      const y = counterY(index, length);
      sign.text(CAPTION, captionOf(counter), LEFT, y + 0.01);
      if (index > 0) rule(sign, LEFT, y + pitchOf(length) / 2 - 0.0205);
    });
    if (!display) return drawInvitation(sign, view);

    if (display.versus) drawPartInMatch(sign, display, display.versus, accent);
    else drawStanding(sign, display, accent);
    if (isPicking(display)) drawPoster(sign, view, display.choice);
    if (showsSplits(display)) return;
    if (MODES[mode].rankedBy) return drawRecords(sign, view, mode);
    if (!MODES[mode].timed) return drawMug(sign, accent);
    if (!MODES[mode].attacks) sign.text(REMARK, t('screen.neverRanked'), RIGHT, -0.28);
  },

  upcoming(sign, view) {
    const { hold, holdUsed, next } = view.snapshot;
    const { display } = view;
    const queue = display ? next : IDLE_QUEUE;
    const { first, pitch, size } = queue.length > 4 ? LONG_QUEUE : SHORT_QUEUE;
    queue.forEach((type, index) =>
      sign.piece(type, RIGHT, first - index * pitch, index === 0 ? 1.2 * size : size, display ? 1 : DIMMED),
    );
    if (hold) sign.piece(hold, LEFT, 0.326, 0.042, holdUsed ? DIMMED : 1);
    overlays.garbageMeter(sign, view);
  },

  tally(sign, view) {
    const { display, clock } = view;
    const counters = COUNTERS[modeOf(view)];
    const ink = display ? INK.bright : INK.faint;
    for (let index = 0; index < counters.length; index++) {
      const figure = display ? readCounter(counters[index], display, clock) : NO_RECORD;
      sign.text(FIGURE, figure, LEFT, counterY(index, counters.length) - 0.045, ink);
    }
    if (display && MODES[display.choice.mode].attacks) drawStreaks(sign, display);
    if (display && showsSplits(display)) drawSplits(sign, display, view.records);
    if (display && !isPicking(display)) overlays.notice(sign, view);
  },

  announcement(sign, { announcement, announcementAlpha: alpha }) {
    if (!announcement) return;
    const { headline, extras, shout, colour } = announcement;
    const y = extras.length > 0 ? -0.512 : -0.535;
    sign.glow({ x: 0, y: -0.535, width: 0.94, height: 0.15 }, colour, (shout ? 0.42 : 0.12) * alpha);
    sign.text(HEADLINE, headline, 0, y, colour, alpha);
    extras.forEach((extra, index) => {
      sign.text(EXTRA, extra, (index - (extras.length - 1) / 2) * 0.36, -0.572, INK.gold, alpha);
    });
  },
};
