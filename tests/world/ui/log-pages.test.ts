import { expect, test } from 'vitest';
import { LogPages } from '../../../world/ui/panel/log-pages.ts';

const SIZE = { width: 500, height: 200 };
const measure = (text, size) => (text.length * size) / 2;
const lineOf = (id, text = `line ${id}`) => ({ id, speaker: 'Bo', text, colour: '#fff', isOwn: false });
const linesOf = (count, from = 1) => Array.from({ length: count }, (_, index) => lineOf(from + index));

function reader() {
  const pages = new LogPages();
  const read = (lines) =>
    pages
      .block({ id: 'log', lines, empty: '' }, SIZE, measure)
      .boxes.filter(({ text, colour }) => text && !colour)
      .sort((a, b) => a.y - b.y)
      .map(({ text }) => text);
  return { turn: pages.turn, read };
}

test('it opens at the newest line, and turning back and on again misses none', () => {
  const [{ turn, read }, lines] = [reader(), linesOf(23)];
  const all = lines.map(({ text }) => text);
  let seen = read(lines);
  expect([seen.at(-1), turn(1)]).toEqual(['line 23', false]);
  while (turn(-1)) seen = [...read(lines), ...seen];
  expect(new Set(seen)).toEqual(new Set(all));
  seen = read(lines);
  while (turn(1)) seen = [...seen, ...read(lines)];
  expect([...new Set(seen)]).toEqual(all);
});

test("it follows new lines on the last page alone, and the reader's own from anywhere", () => {
  const { turn, read } = reader();
  read(linesOf(20));
  expect(read(linesOf(21)).at(-1)).toBe('line 21');
  turn(-1);
  const page = read(linesOf(21));
  expect(read(linesOf(21, 4))).toEqual(page);
  expect(read([...linesOf(24), { ...lineOf(25), isOwn: true }]).at(-1)).toBe('line 25');
});

test('a line that overfills a page goes on over the next', () => {
  const words = Array.from({ length: 60 }, (_, index) => `w${index}`);
  const [{ turn, read }, lines] = [reader(), [lineOf(1, words.join(' '))]];
  const last = read(lines);
  expect(turn(-1)).toBe(true);
  expect(new Set([...read(lines), ...last].join(' ').split(' '))).toEqual(new Set(words));
});
