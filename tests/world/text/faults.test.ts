import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { readBoardCode } from '../../../engine/board-codes.ts';
import { Fault } from '../../../engine/fault.ts';
import { BUTTONS } from '../../../engine/input.ts';
import { MODE_NAMES } from '../../../engine/modes.ts';
import { checkReplaySize, readReplayFile } from '../../../engine/replay-file.ts';
import { parseReplay } from '../../../engine/replay.ts';
import { decodeUdoris } from '../../../engine/udoris.ts';
import { explain } from '../../../world/text/faults.ts';
import { CATALOGUES, setLanguage } from '../../../world/text/translate.ts';

afterEach(() => {
  setLanguage('en');
  vi.restoreAllMocks();
});

const REPLAY = {
  ...{ version: 1, mode: 'marathon', seed: 1, startLevel: 1, speedCap: 2, gravity: true, undoLoss: false },
  handling: { das: 100, arr: 20, softDrop: 20, dcd: 0, dropGuard: 0 },
  setup: { rows: ['XXXX__XXXX'], queue: 'IO', piece: { type: 'T', rotation: 0, x: 4, y: 10 }, hold: 'S' },
  events: [
    [5, 'left', 'down'],
    [9, 'left', 'up'],
  ],
  end: 10,
};
const UDORIS = `BBCDEA${'A'.repeat(100)}`;

const paste = (text) => () => readBoardCode(text);
const file = (text) => () => readReplayFile(Buffer.from(text));
const replay = (fields) => file(JSON.stringify({ ...REPLAY, ...fields }));
const BOARD = { player: 0, place: 1, replay: REPLAY };
const MATCH = {
  version: 2,
  firstTo: 1,
  players: [{ name: 'A' }, { name: 'B' }],
  rounds: [{ boards: [BOARD] }],
};
const match = (fields) => file(JSON.stringify({ ...MATCH, ...fields }));
const setup = (fields) => replay({ setup: { ...REPLAY.setup, ...fields } });
const event = (...entry) => replay({ events: [REPLAY.events[0], entry] });
const failing = (error) => () => {
  throw error;
};

function thrownBy(read) {
  try {
    read();
  } catch (error) {
    return error;
  }
}

function told(error, language) {
  setLanguage(language);
  return explain(error);
}

/** The paths into a value, at every depth. */
const pathsOf = (value) =>
  typeof value === 'object'
    ? Object.entries(value).flatMap(([key, inner]) => [
        [key],
        ...pathsOf(inner).map((path) => [key, ...path]),
      ])
    : [];

const PROPER_NAMES = /Minohall|Udoris|Jstris|TETR\.IO|JSON|MB|null/g;
const WORDS_OF_THE_JSON = new Set([
  ...pathsOf(MATCH).flat(),
  ...MODE_NAMES,
  ...BUTTONS,
  'down',
  'up',
  'rules',
  'classic',
  'garbageMultiplier',
]);

/** The JSON's own words pass only inside quotation marks. */
function englishIn(japanese) {
  const unquoted = japanese.replace(/「(.*?)」/g, (_, quoted) =>
    quoted.replace(/\w+/g, (word) => (WORDS_OF_THE_JSON.has(word) ? '' : word)),
  );
  return unquoted.replace(PROPER_NAMES, '').match(/[a-z]{2,}/gi) ?? [];
}

const CASES = [
  ['pasteTooLong', paste('A'.repeat(200_001)), '200000 characters', '200000文字'],
  ['noBoard', paste('https://example.org/x1'), 'short link', '短縮リンク'],
  ['fumenDamaged', paste('v115@9g'), 'cut short', '途中で切れて'],
  ['fumenVersion', paste('v105@7e'), 'version 105', 'バージョン105'],
  ['onlyFullRows', paste('v115@bhJ8JeAgH'), 'no pieces', 'ミノがありません'],
  ['udorisLength', paste('A'.repeat(130)), '130 characters, not 106 to 126', '106〜126文字のはずが、130文字'],
  ['udorisCharacter', paste(`${UDORIS.slice(0, 50)}*${UDORIS.slice(51)}`), '"*"', '「*」'],
  ['udorisPiece', () => decodeUdoris(`BZ${UDORIS.slice(2)}`), '"Z" for a piece', '「Z」'],
  ['udorisCells', paste('A'.repeat(100)), '94 cell digits', '100文字のはずが、94文字'],
  ['udorisEmptyCell', paste(UDORIS.replace(/A$/, '!A')), 'empty cell (8, 0)', '（8, 0）に印「!」'],
  ['fileTooLarge', () => checkReplaySize(2 ** 30), '16 MB', '16 MBまで'],
  ['fileEmpty', file(''), 'empty', '空です'],
  ['notJson', file('some words at position 3'), 'not JSON', 'JSONではない'],
  ['notJsonAt', file('{"version":1;'), 'character 13', '13文字目'],
  ['notAnObject', file('[]'), 'holds a list', '中身が配列'],
  ['otherGame', file('{"c":{},"d":""}'), 'a Jstris replay', 'Jstrisのリプレイ'],
  ['missing', file('{"version":1}'), 'no "mode"', '「mode」がありません'],
  ['wrongType', replay({ version: '1' }), 'text in place of a number', '数値であるべき値が文字列'],
  ['version', replay({ version: 3 }), 'reads versions 1 to 2', 'バージョン1〜2'],
  ['multiplier', replay({ version: 2, garbageMultiplier: 9 }), 'from 0.25 to 4', '0.25'],
  ['classicOnly', replay({ version: 2, mode: 'sprint', rules: 'league' }), 'must be classic', 'classic'],
  ['listLength', match({ players: [] }), 'a list of 2 to 8', 'players'],
  [
    'noSuchPlayer',
    match({ rounds: [{ boards: [{ ...BOARD, player: 2 }] }] }),
    'a player of the match',
    'player',
  ],
  ['isMatch', () => parseReplay(MATCH), 'a whole match', 'リプレイ'],
  ['wholeNumber', replay({ startLevel: 1.5 }), '"startLevel" must be a whole number from 1', 'は1〜'],
  ['oneOf', replay({ mode: 'zen' }), 'one of marathon, ', '「marathon, '],
  ['speedCap', replay({ speedCap: 11 }), '0.5 to 10 pieces', '0.5〜10ミノ'],
  ['tooLongAGame', replay({ end: 2 ** 40 }), '6 hours', '6時間'],
  ['row', setup({ rows: ['X'] }), '"setup.rows.0"', '「setup.rows.0」'],
  ['tooManyRows', setup({ rows: Array(99).fill('_'.repeat(10)) }), 'rows at most', '行まで'],
  ['pieceLetters', setup({ queue: 'Q' }), 'only the letters', '使える文字'],
  ['tooManyPieces', setup({ queue: 'I'.repeat(1001) }), '1000 pieces', '1000個'],
  ['pieceDoesNotFit', setup({ piece: { ...REPLAY.setup.piece, y: 0 } }), 'filled cell', '重なって'],
  ['eventTime', event(-1, 'left', 'up'), 'time of "events.1"', '「events.1」の時刻'],
  ['outOfOrder', event(4, 'left', 'up'), '4 comes after 5', '時刻4が、直前の5より前'],
  ['noUndo', event(6, 'undo'), 'which Marathon', 'マラソンでは'],
  ['noGarbage', event(6, 'garbage', 1), 'which Marathon', 'マラソンには'],
  ['garbageLines', replay({ mode: 'versus', events: [[1, 'garbage', 0]] }), 'must be 1 to', 'は1〜'],
  ['button', event(6, 'jump', 'up'), 'one of left', '「left, '],
  ['downOrUp', event(6, 'left', 'in'), '"down" or "up"', '「down」か「up」'],
  ['wrongValue', failing(new Fault('wrongValue', 'Bad', { place: 'seed' })), '"seed"', '「seed」'],
  [
    'unreadable',
    failing(new DOMException('It is gone', 'NotFoundError')),
    'cannot be read',
    '読み込めません',
  ],
  ['notLoaded', failing(Object.assign(new Error('Failed'), { name: 'ChunkLoadError' })), 'fetched', '接続'],
  ['unexpected', failing(new RangeError('Out of memory')), 'unexpected', '予期しない'],
];

test.each(CASES)('%s is told in English, and wholly in Japanese', (code, read, english, japanese) => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const error = thrownBy(read);
  if (error instanceof Fault) expect(error.code).toBe(code);
  expect(told(error, 'en')).toContain(english);
  expect(told(error, 'en')).not.toContain('undefined');
  expect(told(error, 'ja')).toContain(japanese);
  expect(englishIn(told(error, 'ja'))).toEqual([]);
  expect(warn.mock.lastCall).toEqual(code === 'unexpected' ? [error] : undefined);
});

test('those are all the faults that have a text', () => {
  const keys = Object.keys(CATALOGUES.ja).filter((key) => key.startsWith('fault.'));
  expect(CASES.map(([code]) => `fault.${code}`).sort()).toEqual(keys.sort());
});

test('English would be noticed', () => {
  expect(englishIn('「the file」のseedが「setup.rows.0」でundefinedです')).toEqual([
    'the',
    'file',
    'seed',
    'undefined',
  ]);
});

function expectWhollyJapanese(error) {
  expect(error).toBeInstanceOf(Fault);
  expect(error.code).not.toBe('wrongValue');
  expect(englishIn(told(error, 'ja'))).toEqual([]);
}

test('any value in any field of a replay gives a fault that names its rule in Japanese, or none', () => {
  const values = [undefined, null, true, -1, 0.5, 1e15, '', 'some words', 'undo', 'garbage', [], [[]], {}];
  const faults = pathsOf(REPLAY).flatMap((path) =>
    values.flatMap((value) => {
      const json = structuredClone(REPLAY);
      path.slice(0, -1).reduce((inner, key) => inner[key], json)[path.at(-1)] = value;
      return thrownBy(file(JSON.stringify(json))) ?? [];
    }),
  );
  expect(faults.length).toBeGreaterThan(300);
  faults.forEach(expectWhollyJapanese);
});

test.each([
  ['a replay file', JSON.stringify(REPLAY), file],
  ['a Udoris string', UDORIS, paste],
  ['a fumen', 'v115@9gF8DeF8DeF8DeF8NeAgH', paste],
])('so does %s that is cut or typed into anywhere', (_, sound, read) => {
  expect(thrownBy(read(sound))).toBeUndefined();
  const damage = fc.tuple(fc.nat(sound.length), fc.nat(40), fc.string({ maxLength: 3 }));
  const faults = fc
    .sample(damage, { seed: 3, numRuns: 300 })
    .flatMap(([at, cut, typed]) => thrownBy(read(sound.slice(0, at) + typed + sound.slice(at + cut))) ?? []);
  expect(faults.length).toBeGreaterThan(200);
  faults.forEach(expectWhollyJapanese);
});
