import { drawPanel } from '../../hall/panel.ts';
import { INK, inkOfPlace } from '../../render/inks.ts';
import type { Sign } from '../../render/sign.ts';
import { formatRating } from '../../text/format.ts';
import { t } from '../../text/translate.ts';
import type { Leader } from './leaders.ts';

const LINES = 8;
const [WIDTH, PITCH] = [1.64, 0.226];
const PLACE = { height: 0.11, maxWidth: 0.24 };
const NAME = { height: 0.1, align: 'left', maxWidth: 0.88 } as const;
const RATING = { height: 0.11, align: 'right' } as const;
const FOOTNOTE = { height: 0.07, colour: INK.soft, maxWidth: WIDTH };

export function drawRatings(sign: Sign, leaders: readonly Leader[]): void {
  const top = drawPanel(sign, t('sign.ratings'), INK.spin) - 0.09;
  const shown = leaders.slice(0, LINES);
  // The last line is the reader's, if they are further down.
  const own = leaders.slice(LINES).find(({ isOwn }) => isOwn);
  if (own) shown[LINES - 1] = own;
  for (let line = 0; line < LINES; line++) {
    const [leader, y, left] = [shown.at(line), top - line * PITCH, -WIDTH / 2];
    const colour = leader ? inkOfPlace(leader.place) : INK.faint;
    const edge = {
      edge: leader?.isOwn ? INK.bright : colour,
      edgeAlpha: leader && (line === 0 || leader.isOwn) ? 0.6 : 0,
      edgeWidth: 0.006,
    };
    sign.plate(
      { x: 0, y, width: WIDTH, height: PITCH - 0.02 },
      { fill: INK.card, alpha: leader ? 0.9 : 0.4, radius: 0.035, ...edge },
    );
    sign.text(PLACE, String(leader?.place ?? line + 1), left + 0.14, y, colour);
    sign.text(
      NAME,
      leader?.name ?? (line === 0 ? t('sign.noScores') : ''),
      left + 0.29,
      y,
      leader ? INK.bright : INK.faint,
    );
    if (leader)
      sign.text(RATING, formatRating(leader), WIDTH / 2 - 0.06, y, leader.provisional ? INK.soft : colour);
  }
  const footnote = t(shown.some(({ provisional }) => provisional) ? 'sign.provisional' : 'sign.rated');
  sign.text(FOOTNOTE, footnote, 0, 0.11 - sign.frame.height / 2);
  sign.finish();
}
