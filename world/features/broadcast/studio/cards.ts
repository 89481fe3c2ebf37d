import { INK } from '../../../render/inks.ts';
import type { Sign } from '../../../render/sign.ts';
import type { Card, Headline } from '../billing.ts';
import { slotsFor } from './layout.ts';
import { PANEL } from './scoreboard.ts';

const CARD = { x: 0, y: 0.06, width: 2.5, height: 1 };
const LABEL = { height: 0.075, tracking: 0.14, colour: INK.dark, maxWidth: 1.4 };
const HEADLINE = { height: 0.27, slanted: true, maxWidth: 2.3, smallestFit: 0.3 };
const SIDE = { height: 0.15, slanted: true, maxWidth: 0.88, smallestFit: 0.35 };
const BETWEEN = { height: 0.13, slanted: true, colour: INK.gold, maxWidth: 0.36 };
const LINES = [
  { height: 0.09, colour: INK.bright, maxWidth: 2.3 },
  { height: 0.062, colour: INK.soft, maxWidth: 2.3 },
];
const STRIP = { x: 0, y: -0.718, width: 2.756, height: 0.1 };
const TAB = { height: 0.044, tracking: 0.1, colour: INK.dark, maxWidth: 0.36 };
const NEWS = { height: 0.052, align: 'left', maxWidth: 2.24 } as const;

export function drawCard(sign: Sign, { label, words, lines, colour }: Card): void {
  const y = CARD.y + 0.07;
  sign.plate(CARD, { ...PANEL, radius: 0.05, edge: colour, edgeWidth: 0.007 });
  sign.glow({ ...CARD, y, height: 0.8 }, colour, words.length === 1 ? 0.5 : 0.15);
  if (label) {
    const pill = {
      x: 0,
      y: CARD.y + CARD.height / 2,
      width: sign.widthOf(LABEL, label) + 0.24,
      height: 0.14,
    };
    sign.plate(pill, { fill: colour === INK.violet ? INK.soft : colour, radius: 1 });
    sign.text(LABEL, label, 0, pill.y);
  }
  if (words.length === 1) sign.text(HEADLINE, words[0], 0, y + 0.03);
  else {
    slotsFor(2).forEach(({ x, accent }, side) => {
      const box = { x: Math.sign(x) * 0.7, y: y + 0.03, width: 0.96, height: 0.32 };
      sign.plate(box, { ...PANEL, edge: accent, edgeWidth: 0.008 });
      sign.glow(box, accent, 0.5);
      sign.text(SIDE, words[2 * side], box.x, box.y);
    });
    sign.text(BETWEEN, words[1], 0, y + 0.03);
  }
  lines.forEach((line, index) => sign.text(LINES[index], line, 0, y - 0.27 - index * 0.14));
}

export function drawTicker(sign: Sign, { label, text }: Headline): void {
  const left = -STRIP.width / 2;
  sign.plate(STRIP, PANEL);
  sign.plate({ ...STRIP, x: left + 0.21, width: 0.42 }, { fill: INK.gold, radius: PANEL.radius });
  sign.text(TAB, label, left + 0.21, STRIP.y);
  sign.text(NEWS, text, left + 0.47, STRIP.y);
}
