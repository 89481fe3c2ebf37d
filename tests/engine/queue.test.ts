import fc from 'fast-check';
import { expect, test } from 'vitest';
import { holeGenerator } from '../../engine/garbage.ts';
import { Queue } from '../../engine/queue.ts';
import { Random } from '../../engine/random.ts';
import { SEEDED, seeds } from './arbitrary.ts';

const deal = (queue: Queue, count: number) => Array.from({ length: count }, () => queue.take()).join('');

// Every stored replay depends on these values.
test.each([
  [0, [2462723854, 1020716019], 'ISJLOTZITSZJOLJLOTZIS', '5639292160'],
  [7, [588686121, 1937383562], 'IZOJLTSISZTOLJIOTSLJZ', '0668119223'],
  [4294967295, [920564995, 4230986166], 'JSOLZTISLJIZOTLZJTISO', '2306848067'],
])('seed %i gives the numbers, pieces and holes that it always has', (seed, numbers, pieces, holes) => {
  const [random, holeRandom] = [new Random(seed), holeGenerator(seed)];
  expect(numbers.map(() => random.below(2 ** 32))).toEqual(numbers);
  expect(deal(new Queue(seed), 21)).toBe(pieces);
  expect([...holes].map(() => holeRandom.below(10)).join('')).toBe(holes);
});

test('every seven pieces are a bag, and the first is never S, Z or O', () => {
  const property = fc.property(seeds, (seed) => {
    const pieces = deal(new Queue(seed), 70);
    expect(pieces).toMatch(/^[IJLT]/);
    for (const bag of pieces.match(/.{7}/g)!) expect([...bag].sort().join('')).toBe('IJLOSTZ');
  });
  fc.assert(property, SEEDED);
});

test('a preset queue comes before the same bags, and looking ahead changes nothing', () => {
  const queue = new Queue(5, 'OOZ');
  const shown = queue.peek(5).join('');
  const dealt = deal(queue, 17);
  expect(dealt).toBe(`OOZ${deal(new Queue(5), 14)}`);
  expect(shown).toBe(dealt.slice(0, 5));
});

test.each([
  ['first', 0, 4 * 720],
  ['second', 1, 5040],
])('every order of the %s bag is as likely as any other, over consecutive seeds', (_, bag, orders) => {
  const expected = 30;
  const counts = new Map<string, number>();
  for (let seed = 0; seed < orders * expected; seed++) {
    const order = deal(new Queue(seed), 7 * bag + 7).slice(-7);
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect(counts.size).toBe(orders);
  // Chi-squared has a mean of its degrees of freedom, and twice that as its variance.
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  expect(Math.abs(chiSquared - (orders - 1))).toBeLessThan(4 * Math.sqrt(2 * (orders - 1)));
});
