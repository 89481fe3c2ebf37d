import { MAX_CHAT_LENGTH, MAX_NAME_LENGTH } from '../../protocol/limits.ts';
import { LONGEST_TITLE } from '../../protocol/tournaments.ts';
import { withoutStrayInvisibles } from './invisibles.ts';
import { withLowPiles } from './mark-piles.ts';

/** One character can be any number of code points, so length in code units has a limit of its own. */
const UNITS_PER_CHARACTER = 4;
/** The longest emoji, a kiss with two skin tones, has 15. */
const LONGEST_CHARACTER = 16;

const characters = new Intl.Segmenter();

/** It starts with something to see: a mark there would land on whatever is drawn before the line. */
function oneLine(text: string): string {
  return withoutStrayInvisibles(text.replace(/[\t-\r\u0085]/g, ' '))
    .replace(/\s+/g, ' ')
    .replace(/^[ \p{M}]+/u, '');
}

function cut(line: string, length: number): string {
  let kept = '';
  let count = 0;
  for (const { segment } of characters.segment(line)) {
    if (count++ === length || kept.length + segment.length > length * UNITS_PER_CHARACTER) break;
    if (segment.length <= LONGEST_CHARACTER) kept += segment;
  }
  return kept.trimEnd();
}

/** One line of at most `length` characters; empty if there is nothing to see. */
function tidy(text: string, length: number): string {
  const tidier = cut(withLowPiles(oneLine(text)), length);
  // Whatever is removed makes new neighbours, which may need tidying in their turn.
  return tidier === text ? text : tidy(tidier, length);
}

export const tidyName = (name: string): string => tidy(name, MAX_NAME_LENGTH);
export const tidyTitle = (title: string): string => tidy(title, LONGEST_TITLE);
export const tidyChat = (text: string): string => tidy(text, MAX_CHAT_LENGTH);
