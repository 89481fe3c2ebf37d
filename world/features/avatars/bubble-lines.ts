import { BUBBLE_EMS } from '../../avatar/badges/bubble.ts';
import { graphemesOf } from '../../render/graphemes.ts';
import { measure } from '../../text/measure.ts';
import { wrap } from '../../ui/fit-text.ts';

const LATIN = /^[ -\xff\u2010-\u2027]+$/;
const EMOJI = /\p{Extended_Pictographic}|\p{Regional_Indicator}/u;

/** The rest of the font may be on its way still, and is measured wrongly until it comes. Its letters are square. */
function emsOf(text: string): number {
  let [latin, others] = ['', 0];
  for (const grapheme of graphemesOf(text)) {
    if (LATIN.test(grapheme)) latin += grapheme;
    else others += EMOJI.test(grapheme) ? 1.2 : 1;
  }
  return measure(latin, 1) + others;
}

export function bubbleLines(text: string): string[] {
  return wrap(text.replace(/\s+/g, ' ').trim(), 1, BUBBLE_EMS, emsOf);
}
