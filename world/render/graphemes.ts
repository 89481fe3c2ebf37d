/** More than any label has room for. */
const MOST_CODE_UNITS = 320;

const PLAIN = /^[ -~]*$/;
const UNSEEN = /[\p{Cc}\p{Bidi_Control}]/gu;
const RIGHT_TO_LEFT = /^(?=\p{L})[\p{Script=Arabic}\p{Script=Hebrew}]/u;
const ARABIC = /^(?=\p{L})\p{Script=Arabic}/u;
const NEVER_JOINS_NEXT = /^[ء-إاةد-زوٱڈ-ڙۄ-ۋے]/u;
const JOINER = '\u200d';

const segmenter = new Intl.Segmenter();

/** Each of its code units is a letter that stands alone, from left to right. */
export const isPlain = (text: string): boolean => text.length <= MOST_CODE_UNITS && PLAIN.test(text);

/** The characters of one line as people see them, in the order of writing. Direction overrides do nothing. */
export function graphemesOf(text: string): string[] {
  const start = text.slice(0, MOST_CODE_UNITS);
  if (isPlain(start)) return start.split('');
  const line = start
    .replace(/[\t-\r\u2028\u2029]+/g, ' ')
    .replace(UNSEEN, '')
    .normalize();
  return Array.from(segmenter.segment(line), ({ segment }) => segment).map(joined);
}

/** Letters are painted one by one, so a joiner stands in for each neighbour that an Arabic letter touches. */
function joined(grapheme: string, index: number, all: readonly string[]): string {
  const joins = (first = '', second = ''): string =>
    ARABIC.test(first) && ARABIC.test(second) && !NEVER_JOINS_NEXT.test(first) ? JOINER : '';
  return joins(all[index - 1], grapheme) + grapheme + joins(grapheme, all[index + 1]);
}

/** Reverses each run of Arabic or Hebrew words in place, so that the whole reads from left to right. */
export function arrangeLeftToRight(glyphs: { readonly grapheme: string }[]): void {
  const runsLeft = (index: number): boolean => {
    const { grapheme } = glyphs[index];
    return grapheme > '~' && RIGHT_TO_LEFT.test(grapheme.replace(JOINER, ''));
  };
  for (let start = 0; start < glyphs.length; start++) {
    if (!runsLeft(start)) continue;
    let end = start;
    for (
      let next = start;
      next < glyphs.length && (runsLeft(next) || glyphs[next].grapheme === ' ');
      next++
    ) {
      if (runsLeft(next)) end = next;
    }
    glyphs.splice(start, end - start + 1, ...glyphs.slice(start, end + 1).reverse());
    start = end;
  }
}
