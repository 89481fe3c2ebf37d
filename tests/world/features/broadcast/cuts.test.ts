import { expect, test } from 'vitest';
import { Random } from '../../../../engine/random.ts';
import { HOLDS, nextCut } from '../../../../world/features/broadcast/cuts.ts';

const QUIET = { set: 0, isInPlay: false, isAtHeight: false, hasBracket: true, hasNewChampion: false };
const SET = { set: 7, isInPlay: true };

/** Each part is so many seconds of one happening. Gives the shots in turn, each with the second of its start. */
function direct(...parts) {
  let [cut, now] = [{ shot: 'featured', since: 0, set: 0 }, 0];
  const shots = ['featured 0'];
  for (const [seconds, happening] of parts) {
    for (let left = seconds; left > 0; left--) {
      const { shot } = cut;
      cut = nextCut(cut, { ...QUIET, ...happening }, (now += 1000));
      if (cut.shot !== shot) shots.push(`${cut.shot} ${now / 1000}`);
    }
  }
  return shots;
}

test('it stays with a set through its breathers, shows the result, and then goes round', () => {
  expect(direct([100, SET], [5, { set: 7 }], [95, SET], [40, {}])).toEqual([
    'featured 0',
    'bracket 204',
    'hall 220',
    'featured 230',
    'bracket 237',
  ]);
});

test('it comes back at once for a countdown, and soon for a set that is calm', () => {
  expect(direct([9, {}], [1, { ...SET, isAtHeight: true }])).toEqual([
    'featured 0',
    'bracket 7',
    'featured 10',
  ]);
  expect(direct([9, {}], [60, SET])).toEqual(['featured 0', 'bracket 7', 'featured 14']);
});

test('where one set follows another, the bracket gets a glance unless the next is at its height', () => {
  expect(direct([10, SET], [60, { ...SET, set: 8 }])).toEqual(['featured 0', 'bracket 11', 'featured 18']);
  expect(direct([10, SET], [1, { ...SET, set: 8, isAtHeight: true }], [60, { ...SET, set: 8 }])).toEqual([
    'featured 0',
  ]);
});

test('a champion gets the statue, the card and the bracket, whatever else is being played', () => {
  expect(direct([10, SET], [45, { hasNewChampion: true, isInPlay: true }])).toEqual([
    'featured 0',
    'statue 14',
    'featured 24',
    'bracket 31',
    'statue 47',
  ]);
});

test('without a tournament, a long game is broken by the hall and never by an empty bracket', () => {
  expect(direct([100, { isInPlay: true, hasBracket: false }])).toEqual([
    'featured 0',
    'hall 40',
    'featured 50',
    'hall 90',
    'featured 100',
  ]);
});

test('whatever happens, it never leaves a round at its height, and no shot but for that is a flicker', () => {
  const random = new Random(1);
  let [cut, happening, began] = [{ shot: 'hall', since: 0, set: 0 }, QUIET, 0];
  for (let now = 0; now < 5_000_000; now += 500) {
    const flip = () => random.below(2) === 0;
    if (random.below(12) === 0)
      happening = {
        set: random.below(3),
        isInPlay: flip(),
        isAtHeight: flip(),
        hasBracket: flip(),
        hasNewChampion: flip(),
      };
    const { shot } = cut;
    cut = nextCut(cut, happening, now);
    const isUrgent = happening.isAtHeight && (happening.set > 0 || shot === 'featured');
    if (isUrgent) expect(cut.shot).toBe('featured');
    else if (cut.shot !== shot && shot !== 'featured')
      expect(now - began).toBeGreaterThanOrEqual(HOLDS.glance);
    if (cut.shot !== shot) began = now;
  }
});
