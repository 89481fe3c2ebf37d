import { MAX_CHAT_LENGTH, MAX_NAME_LENGTH } from '../protocol/limits.ts';

/** One character can be any number of code points, so length in code units has a limit of its own. */
const UNITS_PER_CHARACTER = 4;
/** The longest emoji, a kiss with two skin tones, has 15. */
const LONGEST_CHARACTER = 16;

/** Controls, lone surrogates, blank fillers and format characters, except the joiners and tags that emoji need. */
const UNSEEN =
  /[\p{Cc}\p{Cs}\u2800\u3164\uffa0\u115f\u1160]|(?![\p{Join_Control}\u{e0020}-\u{e007f}])\p{Cf}/gu;
const TOWER_OF_MARKS = /(\p{M}{3})\p{M}+/gu;
const SOMETHING_TO_SEE = /[^\s\p{M}\p{Default_Ignorable_Code_Point}]/u;

const characters = new Intl.Segmenter();

/** One line of at most `length` characters; empty if there is nothing to see. */
function tidy(text: string, length: number): string {
  const line = text
    .replace(/[\t-\r\u0085]/g, ' ')
    .replace(UNSEEN, '')
    .replace(/\s+/g, ' ')
    .normalize()
    .replace(TOWER_OF_MARKS, '$1')
    .trim();
  let kept = '';
  let count = 0;
  for (const { segment } of characters.segment(line)) {
    if (count++ === length || kept.length + segment.length > length * UNITS_PER_CHARACTER) break;
    if (segment.length <= LONGEST_CHARACTER) kept += segment;
  }
  return SOMETHING_TO_SEE.test(kept) ? kept.trim() : '';
}

export const tidyName = (name: string): string => tidy(name, MAX_NAME_LENGTH);
export const tidyChat = (text: string): string => tidy(text, MAX_CHAT_LENGTH);
