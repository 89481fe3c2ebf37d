import { afterEach, expect, test } from 'vitest';
import { findPlayer } from '../../../../world/features/broadcast/finding.ts';
import { namerAmong } from '../../../../world/text/names.ts';
import { setLanguage } from '../../../../world/text/translate.ts';

afterEach(() => setLanguage('en'));

const who = (name, digit, more = {}) => ({
  ...{ name, tag: digit.repeat(12), playerId: digit.repeat(24), formerTags: '' },
  ...{ device: 'pad', cabinet: -1, away: false, ...more },
});
const [ada, seatedAda, mino, bo, bob] = [
  who('Ada', '1'),
  who('ada', '2', { cabinet: 3 }),
  who('みの ねこ', '3', { formerTags: 'abcdefabcdef' }),
  who('Bo', '4'),
  who('@Bobby Tables', '5'),
];
const shown = namerAmong([ada, seatedAda])(ada);
const impostor = who(shown.replace(/\s/, ''), '6');
const PLAYERS = [impostor, ada, seatedAda, mino, bo, bob];

test.each([
  ['ADA', seatedAda],
  [shown, ada],
  [shown.replace(/\s/, '').toLowerCase(), ada],
  [' みの　ねこ ', mino],
  ['みの', mino],
  ['ｂｏ', bo],
  ['@Bo', bo],
  ['"Bo"', bo],
  ['@bobby tables', bob],
  [bo.tag, bo],
  ['ABCDEFABCDEF', mino],
  [`https://hall.example/?player=${bob.playerId}`, bob],
  ['a', undefined],
  ['Cy', undefined],
  ['', undefined],
  ['@', undefined],
])('%j', (typed, meant) => expect(findPlayer(PLAYERS, typed)).toBe(meant));

test('a guest is found by what either language calls them', () => {
  setLanguage('ja');
  const guest = who('Guest 123', '7');
  expect(['guest 123', 'ゲスト123'].map((typed) => findPlayer([bo, guest], typed))).toEqual([guest, guest]);
});
