import { expect, test } from 'vitest';
import { paceOf } from '../../../../world/features/play/pace.ts';

const dropping = (times) => ({
  ...{ version: 1, mode: 'relaxed', seed: 1, end: times.at(-1) },
  events: times.flatMap((time) => ['down', 'up'].map((edge) => [time, 'hardDrop', edge])),
});
const beats = (count, every, from = 0) =>
  Array.from({ length: count }, (_, beat) => from + (beat + 1) * every);

test('the pace follows a player who speeds up', () => {
  const pace = paceOf(dropping([...beats(20, 4000), ...beats(40, 2000, 80_000)]));
  expect([pace[0], pace[10], pace[30], pace.at(-1)].map((value) => value.toFixed(2))).toEqual([
    '0.25',
    '0.25',
    '0.50',
    '0.50',
  ]);
});

test('a game of a few pieces has no graph', () => {
  expect(paceOf(dropping(beats(4, 500)))).toEqual([]);
});
