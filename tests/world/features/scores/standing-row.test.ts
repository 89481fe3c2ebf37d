import { expect, test } from 'vitest';
import { standingRow } from '../../../../world/features/scores/standing-row.ts';

const GAME = { outcome: 'finished', score: 1500, time: 58_200, personalBest: false, standing: null };
const standing = (previousBest) => ({ place: 1204, players: 5000, previousBest });

test.each([
  [
    'a first game',
    { mode: 'ultra', personalBest: true, standing: standing(null) },
    'New personal best! Your first | In the table #1,204 of 5,000',
  ],
  [
    'a higher score',
    { mode: 'ultra', personalBest: true, standing: standing(300) },
    'New personal best! +1,200 | In the table #1,204 of 5,000',
  ],
  [
    'a quicker time',
    { mode: 'sprint', personalBest: true, standing: standing(61_234) },
    'New personal best! −3.034 | In the table #1,204 of 5,000',
  ],
  [
    'a slower time',
    { mode: 'sprint', time: 120_000, standing: standing(50_000) },
    'Best 0:50.000 +1:10.000 | Your best stands #1,204 of 5,000',
  ],
  ['a lower score that was not stored', { mode: 'marathon' }, 'Best 2,000 −500'],
  ['a sprint that was given up', { mode: 'sprint', outcome: 'stopped' }, 'Your best 0:02.000'],
  [
    'a best whose place could not be counted',
    { mode: 'ultra', personalBest: true },
    'New personal best! Your best yet',
  ],
])('%s', (_, game, words) => {
  const row = standingRow({ ...GAME, ...game }, 2000);
  expect(row.map(({ label, value }) => `${label} ${value}`).join(' | ')).toBe(words);
});
