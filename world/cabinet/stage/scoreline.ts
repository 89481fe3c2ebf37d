import { SIDE_COLOURS, SIDES } from '../../floor-plan/stage.ts';
import { INK } from '../../render/inks.ts';
import type { Sign } from '../../render/sign.ts';
import type { Bill } from './bill.ts';

const WIDTH = 3;
const TITLE = { height: 0.22, colour: INK.soft, maxWidth: WIDTH, tracking: 0.06, smallestFit: 0.55 };
const HEADING = { height: 0.46, slanted: true, maxWidth: WIDTH - 0.2, smallestFit: 0.45 };
const WINS = { height: 1.2, slanted: true, maxWidth: 1.15, smallestFit: 0.5 };
const WORDS = { height: 0.75, slanted: true, maxWidth: WIDTH - 0.2, smallestFit: 0.3 };
const STATUS = { height: 0.26, maxWidth: WIDTH - 0.2, tracking: 0.06, smallestFit: 0.5 };
const CHAMPION = { height: 0.28, slanted: true, colour: INK.gold, maxWidth: 1.75, smallestFit: 0.45 };
const FEAT = { height: 0.15, colour: INK.silver, maxWidth: 1.75, smallestFit: 0.55 };
/** More would not fit under the figures. */
const MOST_PIPS = 5;

/** Between the wells and over the statue, measured from the middle of the screen. */
export function drawScoreline(sign: Sign, bill: Bill): void {
  const { score, firstTo, isGolden } = bill;
  const edge = isGolden ? INK.gold : INK.violet;
  const board = { x: 0, y: 1.66, width: WIDTH, height: 2.26 };
  sign.plate(board, { fill: INK.dark, alpha: 0.88, radius: 0.18, edge, edgeWidth: 0.035 });
  sign.glow({ ...board, y: 2.44, height: 0.7 }, edge, 0.35);
  sign.text(TITLE, bill.title, 0, 2.94);
  sign.text(HEADING, bill.heading, 0, 2.44, isGolden ? INK.gold : INK.bright);
  sign.text(STATUS, bill.status, 0, 0.75, bill.isStatusGolden ? INK.gold : INK.soft);
  if (typeof score === 'string') return sign.text(WORDS, score, 0, 1.56);
  sign.plate({ x: 0, y: 1.65, width: 0.24, height: 0.08 }, { fill: INK.soft });
  for (const side of SIDES) {
    const [x, colour] = [side === 0 ? -0.76 : 0.76, SIDE_COLOURS[side]];
    sign.text(WINS, String(score[side]), x, 1.67, colour);
    for (let pip = 0; firstTo <= MOST_PIPS && pip < firstTo; pip++) {
      const lamp = { x: x + (pip - (firstTo - 1) / 2) * 0.24, y: 1.07, width: 0.19, height: 0.09 };
      sign.plate(lamp, { fill: colour, alpha: pip < score[side] ? 1 : 0.25, radius: 0.04 });
    }
  }
}

export function drawPlaque(sign: Sign, { plaque: [name, title] }: Bill): void {
  sign.text(CHAMPION, name, 0, 0.11);
  sign.text(FEAT, title, 0, name ? -0.17 : 0);
}
