import type { CabinetDisplay, Versus } from '../../../cabinet/display.ts';
import { captionOf, COUNTERS, readCounter } from '../../../cabinet/words/counters.ts';
import { INK } from '../../../render/inks.ts';
import type { Sign } from '../../../render/sign.ts';
import { t } from '../../../text/translate.ts';
import type { Games } from '../billing.ts';
import { say } from '../words.ts';
import { columnFor, SCREEN, slotsFor, type Slot } from './layout.ts';

const BAR = { y: 0.688, height: 0.165 };
const NAME = { height: 0.086, slanted: true, maxWidth: 0.88, smallestFit: 0.5 };
const DETAIL = { height: 0.032, maxWidth: 0.5, tracking: 0.04 };
const STYLES = {
  left: { name: { ...NAME, align: 'left' }, detail: { ...DETAIL, align: 'left' } },
  right: { name: { ...NAME, align: 'right' }, detail: { ...DETAIL, align: 'right' } },
} as const;
const WINS = { height: 0.15, slanted: true, maxWidth: 0.2 };
const TERMS = { height: 0.036, tracking: 0.06, maxWidth: 0.27, smallestFit: 0.55 };
const TITLE = { height: 0.04, colour: INK.soft, tracking: 0.06, maxWidth: 0.68, smallestFit: 0.6 };
const ROUND = { height: 0.078, slanted: true, colour: INK.gold, maxWidth: 0.68, smallestFit: 0.5 };
const CLOCK = { height: 0.085, maxWidth: 0.6 };
const STATE = { height: 0.038, tracking: 0.12, maxWidth: 0.6 };
const CAPTION = { height: 0.032, colour: INK.soft, tracking: 0.06, maxWidth: 0.28 };
const FIGURE = { height: 0.06, maxWidth: 0.19, smallestFit: 0.6 };
const FIGURES = {
  left: { ...FIGURE, align: 'left' },
  right: { ...FIGURE, align: 'right' },
  alone: { height: 0.1, maxWidth: 0.6 },
} as const;
export const PANEL = { fill: '#120f33', alpha: 0.96, radius: 0.022, edge: '#4d4890', edgeWidth: 0.003 };
const MOST_PIPS = 7;

function drawName(sign: Sign, { x, accent }: Slot, { player, versus }: CabinetDisplay, detail: string): void {
  const outwards = x > 0 ? 1 : -1;
  const { name, detail: small } = STYLES[x > 0 ? 'right' : 'left'];
  const edge = x + (outwards * SCREEN.width) / 2;
  const box = { ...BAR, x, width: SCREEN.width + 0.016 };
  sign.plate(
    { x, y: SCREEN.y, width: box.width, height: SCREEN.height + 0.016 },
    { fill: accent, alpha: 0, radius: 0.02, edge: accent, edgeWidth: 0.009 },
  );
  sign.plate(box, { ...PANEL, edge: accent, edgeWidth: 0.005 });
  sign.glow({ ...box, x: x + outwards * 0.1, width: 0.76 }, accent, 0.5);
  sign.text(name, player.name, edge - outwards * 0.04, BAR.y + 0.02);
  sign.text(small, detail, edge - outwards * 0.04, BAR.y - 0.052, accent);
  for (let pip = 0; versus && versus.firstTo <= MOST_PIPS && pip < versus.firstTo; pip++) {
    const at = {
      x: x - outwards * (SCREEN.width / 2 - 0.055 - pip * 0.062),
      y: BAR.y - 0.052,
      width: 0.052,
      height: 0.02,
    };
    sign.plate(at, {
      fill: pip < versus.wins ? INK.gold : INK.dark,
      radius: 1,
      edge: INK.gold,
      edgeAlpha: 0.7,
    });
  }
}

function drawScore(sign: Sign, slots: readonly Slot[], sides: readonly Versus[]): void {
  slots.forEach(({ x, accent }, side) => {
    const box = { ...BAR, x: Math.sign(x) * 0.265, width: 0.21 };
    sign.plate(box, { fill: accent, radius: PANEL.radius });
    sign.text(WINS, String(sides[side].wins), box.x, BAR.y, INK.dark);
  });
  sign.text(TERMS, t('screen.firstTo', { wins: sides[0].firstTo }), 0, BAR.y);
}

/** A caption, and a figure for each game. */
type Comparison = readonly [caption: string, figures: string[]];

function comparisonsOf(displays: readonly CabinetDisplay[]): Comparison[] {
  const [{ choice, versus }] = displays;
  const isAlike = displays.every((display) => display.choice.mode === choice.mode);
  const counters = isAlike ? COUNTERS[choice.mode] : (['score', 'lines', 'pace'] as const);
  const rows = counters.map((counter): Comparison => [
    captionOf(counter),
    displays.map((display) => readCounter(counter, display, display.clock())),
  ]);
  // A match has one clock, which is shown apart.
  return versus && isAlike
    ? [[say('sent'), displays.map(({ snapshot }) => String(snapshot.attack))], ...rows.slice(1)]
    : rows;
}

function drawComparison(sign: Sign, slots: readonly Slot[], [caption, figures]: Comparison, y: number): void {
  const { x, width } = columnFor(slots.length);
  if (slots.length === 1) {
    sign.text(CAPTION, caption, x, y + 0.05);
    return sign.text(FIGURES.alone, figures[0], x, y - 0.03);
  }
  const track = width - 0.08;
  sign.text(CAPTION, caption, x, y + 0.02);
  sign.text(FIGURES.left, figures[0], -track / 2, y + 0.02);
  sign.text(FIGURES.right, figures[1], track / 2, y + 0.02);
  const [left, right] = figures.map((figure) => Number(figure.replaceAll(',', '')));
  // Times, and two noughts, share it evenly.
  const share = left + right > 0 ? Math.min(0.98, Math.max(0.02, left / (left + right))) : 0.5;
  [share, 1 - share].forEach((part, side) => {
    const length = part * track - 0.004;
    sign.plate(
      { x: ((2 * side - 1) * (track - length)) / 2, y: y - 0.042, width: length, height: 0.018 },
      { fill: slots[side].accent, radius: 1 },
    );
  });
}

/** All that is round the games: names, the score, and how they compare. */
export function drawScoreboard(
  sign: Sign,
  { title, round, details }: Games,
  displays: readonly CabinetDisplay[],
): void {
  const slots = slotsFor(displays.length);
  const column = columnFor(displays.length);
  const { x } = column;
  const sides = displays.flatMap(({ versus }) => versus ?? []);
  const isDuel = sides.length === 2 && sides[0].match === sides[1].match;
  sign.plate({ ...column, ...BAR }, PANEL);
  sign.plate({ ...column, y: SCREEN.y, height: SCREEN.height + 0.016 }, PANEL);
  slots.forEach((slot, side) => drawName(sign, slot, displays[side], details[side]));
  sign.glow({ x, y: isDuel ? 0.44 : 0.49, width: column.width, height: 0.2 }, INK.violet, 0.6);
  if (isDuel) drawScore(sign, slots, sides);
  sign.text(TITLE, title, x, isDuel ? 0.53 : BAR.y);
  sign.text(ROUND, round, x, isDuel ? 0.44 : 0.49);

  const comparisons = comparisonsOf(displays);
  const [top, pitch] = sides.length > 0 ? [0.02, 0.18] : [0.26, 0.245];
  comparisons.forEach((comparison, row) => drawComparison(sign, slots, comparison, top - row * pitch));
  if (sides.length === 0) return;
  const isSetPoint = sides.some(({ setPoint }) => setPoint);
  const state = isSetPoint
    ? t('screen.setPoint')
    : sides[0].round > 0
      ? t('screen.round', { round: sides[0].round })
      : '';
  if (state)
    sign.plate(
      { x, y: 0.315, width: 0.4, height: 0.068 },
      { fill: isSetPoint ? INK.gold : '#2c2670', radius: 1 },
    );
  sign.text(STATE, state, x, 0.315, isSetPoint ? INK.dark : INK.bright);
  sign.text(CLOCK, readCounter('time', displays[0], displays[0].clock()), x, 0.19);
}
