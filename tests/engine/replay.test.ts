import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { runReplay } from '../../engine/index.ts';
import { readReplayFile } from '../../engine/replay-file.ts';
import { MAX_REPLAY_BYTES, setupSchema } from '../../engine/replay.ts';
import { damaged, faultOf, replays, SEEDED } from './arbitrary.ts';
import { parsePiece, replayOf } from './notation.ts';

const SOUND = replayOf('XXX____XXX I0@4,9 >TO', '10 drop g2 20 +L 900', {
  mode: 'versus',
  handling: { das: 100 },
  speedCap: 2,
  startLevel: 1,
  gravity: true,
});
const TEXT = JSON.stringify(SOUND);
const NAMED_FAULT = /^Malformed replay: .{5,200}$/s;

test.each([
  [{ version: 3 }, 'version: this release reads versions 1 to 2'],
  [{ rules: 'league', mode: 'sprint' }, 'rules: sprint has the classic rules alone'],
  [{ garbageMultiplier: 0.3 }, 'garbageMultiplier: must be from 0.25 to 4, in steps of 0.25'],
  [{ version: '1' }, 'version: must be a number, not text'],
  [{ seed: null }, 'seed: must be a whole number from 0 to 4294967295, not null'],
  [{ speedCap: '2' }, 'speedCap: must be from 0.5 to 10 pieces a second, not text'],
  [{ gravity: 'false' }, 'gravity: must be true or false, not text'],
  [{ events: 7 }, 'events: must be a list, not a number'],
  [{ events: [['5', 'cw', 'up']] }, 'event 0: its time must be a number, not text'],
  [{ events: [[5, 'cw', true]] }, 'event 0: its button must go "down" or "up", not true or false'],
  [{ events: [[5, 'garbage', '2']] }, 'event 0: its lines must be a number, not text'],
  [{ setup: { queue: ['T'] } }, 'setup.queue: must be piece letters, not a list'],
  [
    { setup: { piece: { ...parsePiece('T0@4,9'), rotation: '0' } } },
    'setup.piece.rotation: must be one of 0, 1, 2, 3, not text',
  ],
  [{ mode: 'constructor' }, 'mode: must be one of marathon'],
  [{ seed: 2 ** 32 }, 'seed: must be a whole number from 0 to 4294967295'],
  [{ seed: '7' }, 'seed: must be a whole number'],
  [{ startLevel: 21 }, 'startLevel: must be a whole number from 1 to 20'],
  [{ handling: { arr: 1.5 } }, 'handling.arr: must be a whole number from 0 to 200'],
  [{ handling: null }, 'handling: must be a JSON object'],
  [{ speedCap: 0 }, 'speedCap: must be from 0.5 to 10'],
  [{ gravity: 0 }, 'gravity: must be true or false'],
  [{ end: -1 }, 'end: must be a whole number'],
  [{ end: 21_600_001 }, 'end: a game lasts 6 hours at most'],
  [{ events: {} }, 'events: must be a list'],
  [{ events: [null] }, 'event 0: must be a list'],
  [{ events: [[0.5, 'left', 'down']] }, 'event 0: its time must be a whole number'],
  [
    {
      events: [
        [9, 'cw', 'up'],
        [8, 'cw', 'up'],
      ],
    },
    'event 1: its time 8 is out of order, after 9',
  ],
  [{ events: [[0, 'pause', 'down']] }, 'event 0: its button must be one of'],
  [{ events: [[0, 'left']] }, 'event 0: its button must go "down" or "up"'],
  [{ events: [[0, 'garbage', 41]] }, 'event 0: garbage must be 1 to 40 lines'],
  [{ events: [[0, 'undo']] }, 'event 0: versus has no undo'],
  [{ mode: 'sprint' }, 'event 2: sprint has no garbage'],
  [{ setup: { rows: ['xxxx__xxxx'] } }, 'setup.rows.0: a row must be ten of'],
  [{ setup: { rows: Array(41).fill('X_________') } }, 'setup.rows: at most 40 rows'],
  [{ setup: { queue: 'TX' } }, 'setup.queue: must be piece letters'],
  [{ setup: { queue: 'T'.repeat(1001) } }, 'setup.queue: at most 1000 pieces'],
  [{ setup: { piece: { type: 'T' } } }, 'setup.piece.rotation: is missing'],
  [{ setup: { piece: parsePiece('I0@8,5') } }, 'setup: the piece is on a filled cell or outside'],
  [{ setup: { rows: ['____X_____'], piece: parsePiece('T0@4,0') } }, 'setup: the piece is on a filled cell'],
])('fault %#: refused by name', (change, fault) => {
  expect(() => runReplay({ ...SOUND, ...change })).toThrow(`Malformed replay: ${fault}`);
});

test('a set-up of too many rows is an issue, not an exception, for a caller that collects every issue', () => {
  const setup = { rows: Array(41).fill('X_________'), piece: parsePiece('T0@4,20') };
  expect(v.safeParse(setupSchema, setup).success).toBe(false);
});

test('unknown fields are ignored, and events after the end are not played', () => {
  const late = [...SOUND.events, [901, 'hardDrop', 'down']];
  expect(runReplay({ ...SOUND, player: 'Aoi', events: late })).toEqual(runReplay(SOUND));
});

test('a replay survives JSON, and running it leaves it as it was', () => {
  const property = fc.property(replays, (replay) => {
    const text = JSON.stringify(replay);
    expect(runReplay(replay)).toEqual(runReplay(readReplayFile(Buffer.from(text))));
    expect(JSON.stringify(replay)).toBe(text);
  });
  fc.assert(property, { ...SEEDED, numRuns: 100 });
});

test('any value in any place runs, or is refused by name', () => {
  const pathsIn = (value: unknown): string[][] =>
    Object.entries(typeof value === 'object' ? value! : {}).flatMap(([key, inner]) => [
      [key],
      ...pathsIn(inner).map((path) => [key, ...path]),
    ]);
  const values = fc.oneof(
    fc.anything({ withBigInt: true, withNullPrototype: true }),
    fc.nat(50),
    fc.constant('x'.repeat(999)),
  );
  const property = fc.property(fc.constantFrom(...pathsIn({ replay: SOUND })), values, (path, value) => {
    const holder = { replay: JSON.parse(TEXT) };
    path.slice(0, -1).reduce((inner, key) => inner[key], holder)[path.at(-1)!] = value;
    expect(faultOf(() => runReplay(holder.replay)) ?? 'Malformed replay: (none)').toMatch(NAMED_FAULT);
  });
  fc.assert(property, { ...SEEDED, numRuns: 4000 });
});

describe('a replay file', () => {
  const pretty = JSON.stringify(SOUND, null, 2).replaceAll('\n', '\r\n');

  test.each([
    ['UTF-8', Buffer.from(TEXT)],
    ['UTF-8 with a byte order mark and CRLF', Buffer.from(`\ufeff${pretty}\r\n`)],
    ['UTF-16LE', Buffer.from(`\ufeff${pretty}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\ufeff${pretty}`, 'utf16le').swap16()],
    ['exactly 16 MB', Buffer.from(TEXT.padEnd(MAX_REPLAY_BYTES))],
  ])('is read from %s', (_, bytes) => expect(readReplayFile(bytes)).toEqual(SOUND));

  test.each([
    ['is too large: the limit is 16 MB', Buffer.from(TEXT.padEnd(MAX_REPLAY_BYTES + 1))],
    ['the file is empty', Buffer.from(' \n')],
    ['the file is not JSON', Buffer.from(TEXT.slice(0, -9))],
    [/not JSON: [^\n]+$/, Buffer.from('```\n{}\n```')],
    ['the file: must be a JSON object', Buffer.from('7')],
    ['version: is missing', Buffer.from('{}')],
    ['the file: must be a JSON object, not a list', Buffer.from('['.repeat(100_000) + ']'.repeat(100_000))],
  ])('is refused with "%s"', (fault, bytes) => expect(() => readReplayFile(bytes)).toThrow(fault));

  const inputs = { frames: 60, events: [{ frame: 0, type: 'start', data: {} }] };
  test.each([
    ['TETR.IO', { version: 1, gamemode: '40l', users: [], replay: inputs }],
    ['TETR.IO', { version: 1, gamemode: null, users: [], replay: { leaderboard: [], rounds: [[]] } }],
    ['TETR.IO', { user: {}, endcontext: {}, data: inputs }],
    ['TETR.IO', { ismulti: true, data: [{ board: [], replays: [inputs] }] }],
    ['Jstris', { c: { v: 3.3, seed: 'abc', softDropId: 4 }, d: 'AAAA' }],
    ['Jstris', 'N4IgxiBcoG5QzAAA'],
  ])('of %s is named, %#', (game, content) => {
    const bytes = Buffer.from(typeof content === 'string' ? content : JSON.stringify(content));
    expect(() => readReplayFile(bytes)).toThrow(`This is a ${game} replay, which Minohall cannot play`);
  });

  test("that is sound is read, though it has another game's fields", () =>
    expect(readReplayFile(Buffer.from(JSON.stringify({ ...SOUND, c: {}, d: '' })))).toEqual(SOUND));

  test('that is damaged runs, or is refused by name', () => {
    const files = fc.oneof(
      damaged(TEXT, '0189-.e"[]{},:X_').map((text) => Buffer.from(text)),
      fc.uint8Array(),
    );
    const property = fc.property(files, (bytes) => {
      expect(faultOf(() => runReplay(readReplayFile(bytes))) ?? 'Malformed replay: (none)').toMatch(
        NAMED_FAULT,
      );
    });
    fc.assert(property, { ...SEEDED, numRuns: 2000 });
  });
});
