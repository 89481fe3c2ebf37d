import { graphemesOf } from '../render/graphemes.ts';
import { splitMark } from '../text/names.ts';

/** The width of a text, in pixels, at a font size. */
export type Measure = (text: string, size: number) => number;

const words = new Intl.Segmenter(undefined, { granularity: 'word' });
const NEVER_STARTS_A_LINE = /^[\s.,:;!?)。、！？）」ー]/;
const NEVER_ENDS_A_LINE = /[(#（「]$/;

/** Shrinks a line to fit, down to `smallest`; then breaks it into `most` lines, and cuts what is still over. */
export function fitLines(
  text: string,
  size: number,
  smallest: number,
  width: number,
  most: number,
  measure: Measure,
): { lines: string[]; size: number } {
  const fitting = Math.floor((size * width) / Math.max(1, measure(text, size)));
  if (fitting >= smallest) return { lines: [text], size: Math.min(size, fitting) };
  const cut = (line: string): string => {
    if (measure(line, smallest) <= width) return line;
    const { body, mark } = splitMark(line);
    const kept = graphemesOf(body);
    while (kept.length > 0 && measure(`${kept.join('')}…${mark}`, smallest) > width) kept.pop();
    return `${kept.join('')}…${mark}`;
  };
  const lines = most > 1 ? wrap(text, smallest, width, measure) : [text];
  if (lines.length > most) lines.splice(most - 1, Infinity, lines.slice(most - 1).join(' '));
  return { lines: lines.map(cut), size: smallest };
}

/** A mark that ends a word or begins one goes with it. */
function wordsOf(paragraph: string): string[] {
  const found: string[] = [];
  for (const { segment } of words.segment(paragraph)) {
    const joins =
      found.length > 0 && (NEVER_STARTS_A_LINE.test(segment) || NEVER_ENDS_A_LINE.test(found.at(-1)!));
    found.push(joins ? found.pop() + segment : segment);
  }
  return found;
}

/** Breaks between words, which Japanese has no spaces to mark, and within one that no line could hold. */
export function wrap(text: string, size: number, width: number, measure: Measure): string[] {
  const fits = (line: string): boolean => measure(line.trimEnd(), size) <= width;
  return text.split('\n').flatMap((paragraph) => {
    const lines = [''];
    for (const part of wordsOf(paragraph).flatMap((word) => (fits(word) ? word : graphemesOf(word)))) {
      if (lines.at(-1) !== '' && !fits(lines.at(-1) + part)) lines.push(part);
      else lines[lines.length - 1] += part;
    }
    return lines.map((line) => line.trimEnd());
  });
}
