import { graphemesOf } from '../render/graphemes.ts';
import { splitMark } from '../text/names.ts';

/** The width of a text, in pixels, at a font size. */
export type Measure = (text: string, size: number) => number;

const words = new Intl.Segmenter(undefined, { granularity: 'word' });
const NEVER_STARTS_A_LINE = /^[\s.,:;!?)。、！？）」]/;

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
  const lines = wrap(text, smallest, width, measure);
  const last =
    lines.length > most
      ? [text.slice(text.indexOf(lines[most - 1], lines.slice(0, most - 1).join('').length))]
      : lines.slice(most - 1);
  return { lines: [...lines.slice(0, most - 1), ...last].map(cut), size: smallest };
}

/** Breaks between words, which Japanese has no spaces to mark. */
export function wrap(text: string, size: number, width: number, measure: Measure): string[] {
  return text.split('\n').flatMap((paragraph) => {
    const lines = [''];
    for (const { segment: word } of words.segment(paragraph)) {
      const line = lines[lines.length - 1];
      const overflows = line !== '' && measure(line + word, size) > width && !NEVER_STARTS_A_LINE.test(word);
      if (overflows) lines.push(word);
      else lines[lines.length - 1] += word;
    }
    return lines.map((line) => line.trimEnd());
  });
}
