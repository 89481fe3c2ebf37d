import { BUBBLE_EMS } from '../../avatar/badges/bubble-words.ts';
import { graphemesOf } from '../../render/graphemes.ts';
import { measure } from '../../text/measure.ts';
import { wrap } from '../../ui/fit-text.ts';

const LATIN = /^[ -\xff\u2010-\u2027]+$/;
const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}/u;
/** About a word, in font sizes. */
const SLACK = 2.5;

/** The rest of the font may be on its way still, and is measured wrongly until it comes. Its letters are square. */
function emsOf(text: string): number {
  let [latin, others] = ['', 0];
  for (const grapheme of graphemesOf(text)) {
    if (LATIN.test(grapheme)) latin += grapheme;
    else others += EMOJI.test(grapheme) ? 1.2 : 1;
  }
  return measure(latin, 1) + others;
}

/** As few lines as fit, and then as even as they can be, so that no word is left alone on the last. */
export function bubbleLines(text: string): string[] {
  const line = text.replace(/\s+/g, ' ').trim();
  const lines = wrap(line, 1, BUBBLE_EMS, emsOf);
  if (lines.length < 2 || lines.length > 3) return lines;
  const even = wrap(line, 1, Math.min(BUBBLE_EMS, emsOf(line) / lines.length + SLACK), emsOf);
  return even.length === lines.length ? even : lines;
}
