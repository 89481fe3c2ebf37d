import { expect, it } from 'vitest';
import { declareModes } from './more-modes.ts';

it.each([
  [{ rankedBy: 'score', timeLimit: 60_000, levelsByLines: true }, ['TIME LEFT', 'LEVEL', 'HALL BEST']],
  [{ rankedBy: 'time', goal: { lines: 100, of: 'any' } }, ['LINES LEFT', '100', 'HALL BEST']],
  [{ attacks: true }, ['INCOMING', 'ATTACK/MIN']],
])('shows a new mode by its value alone: %j', async (change, expected) => {
  await declareModes([change]);
  const { displayOf, gameOf, setUpCabinets } = await import('./support.ts');
  const texts = setUpCabinets().show(displayOf(gameOf({}, { mode: 'new0' })));
  expect(texts).toEqual(expect.arrayContaining(['New 0', ...expected]));
});
