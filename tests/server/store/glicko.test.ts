import { expect, test } from 'vitest';
import { afterIdling, afterResults, afterSet, NEWCOMER } from '../../../server/store/sets/glicko.ts';

const WEEK = 7 * 86_400_000;
const strength = (rating, deviation) => ({ rating, deviation, volatility: 0.06 });

test("Glickman's worked example", () => {
  const { rating, deviation, volatility } = afterResults(strength(1500, 200), [
    [strength(1400, 30), 1],
    [strength(1550, 100), 0],
    [strength(1700, 300), 0],
  ]);
  expect([rating, deviation, volatility].map((figure) => figure.toFixed(2))).toEqual([
    '1464.05',
    '151.52',
    '0.06',
  ]);
});

test('a week without a set is a period without games, and nobody is less known than a newcomer', () => {
  const own = strength(1800, 60);
  expect(afterIdling(own, WEEK - 1)).toEqual(own);
  expect(afterIdling(own, WEEK).deviation).toBeCloseTo(60.9, 1);
  expect(afterIdling(own, 5000 * WEEK)).toEqual({ ...own, deviation: NEWCOMER.deviation });
});

test('a set of no weight changes nothing, so it settles no rating either', () => {
  expect(afterSet(NEWCOMER, NEWCOMER, 1, 0)).toEqual(NEWCOMER);
});
