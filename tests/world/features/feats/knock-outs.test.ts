import { expect, test } from 'vitest';
import { KnockOuts } from '../../../../world/features/feats/knock-outs.ts';

/** Cabinet 0 has just lost. Each of the others is its team and phase. */
function creditAmong(others, attacks, now = 1000) {
  const boards = [[1, 'lost'], ...others].map(([team, phase]) => ({ phase, versus: { match: 1, team } }));
  const knockOuts = new KnockOuts({ shownAt: (cabinet) => boards[cabinet] ?? null });
  for (const from of attacks) knockOuts.attack(from, 0, 0);
  return [1, 2, 3].filter((cabinet) => knockOuts.isDealtBy(cabinet, 0, now));
}
const [RIVAL, ALLY, OUT] = [
  [2, 'playing'],
  [1, 'playing'],
  [2, 'lost'],
];

test('a knock-out is theirs who attacked last, if that was lately', () => {
  expect(creditAmong([RIVAL, RIVAL], [1, 2])).toEqual([2]);
  expect(creditAmong([RIVAL, RIVAL], [1, 2], 60_000)).toEqual([]);
  expect(creditAmong([RIVAL, RIVAL], [])).toEqual([]);
});

test('the last rival has it anyway, and never an ally or somebody who is out', () => {
  expect(creditAmong([ALLY, OUT, RIVAL], [2])).toEqual([3]);
});
