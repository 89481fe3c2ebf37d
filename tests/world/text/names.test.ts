import fc from 'fast-check';
import { afterEach, expect, test } from 'vitest';
import { tidyName } from '../../../server/hall/text/tidy-text.ts';
import { LADDER } from '../../../engine/brain/ladder.ts';
import { botNames, guestName } from '../../../server/protocol/names.ts';
import { tagOf } from '../../../server/store/tag.ts';
import { namerAmong, splitMark, translatedName } from '../../../world/text/names.ts';
import { setLanguage } from '../../../world/text/translate.ts';

afterEach(() => setLanguage('en'));

const person = (name, index) => ({ name: tidyName(name), tag: tagOf(`device ${index}`) });
const shownOf = (everybody) => everybody.map(namerAmong(everybody));
const shown = (...names) => shownOf(names.map(person));
const marks = (names) => names.map((name) => splitMark(name).mark);
const asSeen = (name) => name.replace(/\s/g, ' ');

test('only those who share a name are marked, and a mark goes with its person', () => {
  const [first, second, bo] = shown('Ada', 'Ada', 'Bo');
  expect([first, second, bo].join()).toMatch(/^Ada\u2005#\w{3},Ada\u2005#\w{3},Bo$/);
  expect(first).not.toBe(second);
  expect(marks(shown('Mino', 'Bo', 'Mino'))[0]).toBe(splitMark(first).mark);
});

test('two tabs of one device are one person', () => {
  expect(shownOf([person('Ada', 0), person('Ada', 0)])).toEqual(['Ada', 'Ada']);
});

test.each([
  ['Ada', 'ADA'],
  ['Ada', 'Ａｄａ'],
  ['ガンマ', 'ｶﾞﾝﾏ'],
  ['Straße', 'STRASSE'],
  ['Ada L', 'AdaL'],
  ['❤️', '❤'],
])('%s and %s are one name', (...names) => {
  expect(marks(shown(...names))).not.toContain('');
});

test.each([
  (mark) => `Ada${mark}`,
  (mark) => `Ada${mark.replace('#', '＃')}`,
  (mark) => `Ada${mark.replace('#', '♯')}`,
  (mark) => `Ada${mark} and on`,
])("typing another's mark earns a mark of one's own, whoever else is there (%#)", (forge) => {
  const { mark } = splitMark(shown('Ada', 'Ada')[0]);
  const [forger] = shownOf([person(forge(mark), 2)]);
  expect(splitMark(forger).mark).toBe(marks(shown('', 'Bo', 'Bo'))[2]);
  expect(shown('C# dev', '#1 fan')).toEqual(['C# dev', '#1 fan']);
});

test('marks that begin alike grow until they differ', () => {
  const twins = ['abc100000000', 'abc200000000'].map((tag) => ({ name: 'Ada', tag }));
  expect(shownOf(twins).map(asSeen)).toEqual(['Ada #N5R3', 'Ada #N5R4']);
});

test('no two people ever look alike, and no name that the server allows ends in a mark', () => {
  const name = fc.string({ unit: fc.constantFrom('a', 'A', 'ａ', ' ', '\u2005', '#', 'K7R'), maxLength: 5 });
  fc.assert(
    fc.property(fc.array(name, { maxLength: 32 }), (names) => {
      expect(new Set(shown(...names).map(asSeen)).size).toBe(names.length);
      for (const typed of names) expect(splitMark(tidyName(typed)).mark).toBe('');
    }),
  );
});

test('guests and bots are Japanese in Japanese, and clash as they are read', () => {
  const guest = guestName('000000000082');
  expect(translatedName({ name: guest })).toBe('Guest 230');
  setLanguage('ja');
  expect(translatedName({ name: guest })).toBe('ゲスト230');
  const asBot = (name) => translatedName({ name, device: 'bot' });
  for (const { name } of [...Object.values(LADDER), { name: 'Dynamo' }])
    expect(asBot(name)).toMatch(/^[^a-z]+$/i);
  expect([false, true].map((isGuest) => asBot(botNames('Bolt', isGuest)[1]))).toEqual([
    'ボルト B',
    'Bolt B（ゲスト）',
  ]);
  expect(shown('Bolt', 'Guest 2300')).toEqual(['Bolt', 'Guest 2300']);
  expect(marks(shown(guest, 'ゲスト230'))).not.toContain('');
  expect(shownOf([{ name: 'Bolt', device: 'bot' }, person('ボルト', 0)]).join()).toMatch(
    /^ボルト,ボルト\u2005#/,
  );
});
