import { expect, test } from 'vitest';
import { finesseUnder } from '../../../../engine/finesse.ts';
import { CLASSIC_KICKS } from '../../../../engine/kicks.ts';
import { Mastery } from '../../../../world/features/finesse/mastery.ts';
import { shorterKeys } from '../../../../world/features/finesse/words.ts';
import { parsePiece } from '../../../engine/notation.ts';

const ways = finesseUnder(CLASSIC_KICKS).waysOf('T');
const way = ways[9];

function storageWith(text = null) {
  const storage = { getItem: () => text, setItem: (_, value) => (text = value) };
  return () => storage;
}

const shareOf = (mastery) =>
  Array.from({ length: 1000 }, (_, at) => mastery.pick(ways, at / 1000)).filter((picked) => picked === way)
    .length / 1000;

test('a missed place comes back often until it has been right three times running, and then seldom', () => {
  const mastery = new Mastery(storageWith());
  expect(shareOf(mastery)).toBeCloseTo(1 / 34, 2);
  mastery.noteFault(way.piece);
  for (const isRight of [true, true, false, true, true, true]) {
    expect(shareOf(mastery)).toBeGreaterThan(0.4);
    mastery.noteTry(way.piece, isRight);
  }
  expect(shareOf(mastery)).toBeLessThan(0.01);
  expect([mastery.standingOf(way), mastery.streak, mastery.accuracy]).toEqual(['mastered', 3, 5 / 6]);
});

test("it outlasts the page, and keeps another tab's faults", () => {
  const storage = storageWith();
  const tabs = [new Mastery(storage), new Mastery(storage)];
  tabs.forEach((tab, at) => tab.noteFault(ways[at].piece));
  const later = new Mastery(storage);
  expect(ways.filter((each) => later.standingOf(each) === 'weak')).toEqual(ways.slice(0, 2));
});

test.each([
  ['damaged', storageWith('{"places":7}')],
  [
    'blocked',
    () => {
      throw new Error('Denied');
    },
  ],
])('it works where storage is %s', (_, storage) => {
  const mastery = new Mastery(storage);
  for (const isRight of [true, true]) mastery.noteTry(way.piece, isRight);
  expect(mastery.standingOf(way)).toBe('mastered');
});

test.each([
  ['T0@4,0', 'just drop it'],
  ['T0@2,0', 'tap left ×2'],
  ['O0@7,0', 'hold right, tap left'],
  ['I1@9,2', 'turn right, hold right'],
])('the keys for %s are "%s"', (piece, words) => {
  expect(shorterKeys(parsePiece(piece))).toBe(words);
});
