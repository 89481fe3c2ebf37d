import fc from 'fast-check';
import { decoder, encoder, Field as FumenField, type EncodePage } from 'tetris-fumen';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { readBoardCode, writeFumen, writeUdoris } from '../../engine/board-codes.ts';
import type { Game } from '../../engine/game.ts';
import { decodeUdoris } from '../../engine/index.ts';
import { PIECE_TYPES, ROTATIONS } from '../../engine/piece.ts';
import { Playback } from '../../engine/playback.ts';
import { setupSchema, type GameOptions } from '../../engine/replay.ts';
import { BLANK_SNAPSHOT } from '../../engine/snapshot.ts';
import { SelfPlay } from '../server/brain/self-play.ts';
import { damaged, faultOf, SEEDED } from './arbitrary.ts';
import { atLevel, MARATHON } from './cases.ts';
import { replayOf, sortedCells } from './notation.ts';

function snapshotOf(setup: string, script = '', options: Partial<GameOptions> = {}) {
  const playback = new Playback(replayOf(setup, script, options));
  playback.seek(Infinity);
  return playback.game.snapshot();
}

function expectedSetup(game: Game) {
  const { piece, next, hold } = game.snapshot();
  return { rows: game.field.format(), queue: piece!.type + next.join(''), hold: hold ?? undefined };
}

const ROWS = ['L_______SS', 'L___ZZ_SSO', 'LL_XXZZJJO', 'IIII_TTTJX'];
const field = FumenField.create(ROWS.join(''));
const fumenOf = (...pages: EncodePage[]) => encoder.encode(pages);
const FUMEN = fumenOf({ field, comment: '#Q=[S](T)IOL; 開幕 >>>???' });
const SETUP = { rows: ROWS, queue: 'TIOL', hold: 'S' };
const placing = (type: 'T' | 'O' | 'J', y: number) => ({ type, rotation: 'spawn', x: 4, y }) as const;

describe('a pasted fumen', () => {
  test.each([
    ['bare', FUMEN],
    ['without its breaks', FUMEN.replaceAll('?', '')],
    ['wrapped and quoted', ` "${FUMEN.replace(/.{9}/g, '$& \r\n')}"\n`],
    ['in the editor', `https://fumen.zui.jp/?${FUMEN}`],
    ['in the viewer', `fumen.zui.jp/?m${FUMEN.slice(1)}#english.js`],
    ['in the list view', `<https://harddrop.com/fumen/?d${FUMEN.slice(1)}>`],
    ['as a parameter among others', `https://example.org/#?lng=en&d=${FUMEN}&screen=list`],
    ['percent-encoded', `https://example.org/?d=${encodeURIComponent(FUMEN.replaceAll('?', '? '))}`],
    ['percent-encoded twice', encodeURIComponent(encodeURIComponent(`https://fumen.zui.jp/?${FUMEN}`))],
    ['in a Markdown link', `100% try [this](https://fumen.zui.jp/?${FUMEN}).`],
  ])('is read %s', (_, text) => expect(readBoardCode(text)).toEqual(SETUP));

  // prettier-ignore
  test.each([
    ['no pieces', 'v115@9gF8DeF8DeF8DeF8NeAgH', { rows: Array(4).fill('XXXXXX____'), queue: '' }],
    ['the older version', 'v110@7eAA4G', { rows: [], queue: '' }],
    ['a quiz in lower case with spaces', fumenOf({ comment: '#Q=[] (t) io' }), { rows: [], queue: 'TIO' }],
    ['pages that place pieces', fumenOf({ field, operation: placing('T', 4) }, { operation: placing('O', 9), flags: { lock: false } }, { operation: placing('J', 6) }), { rows: ROWS, queue: 'TJ' }],
    ['flags for the next page', fumenOf({ field: FumenField.create(ROWS.join(''), 'XXXX_XXXXX'), flags: { mirror: true, rise: true } }), { rows: ROWS, queue: '' }],
    ['full rows and gaps', fumenOf({ field: FumenField.create('T_________XXXXXXXXXX__________I_________') }), { rows: ['T_________', '__________', 'I_________'], queue: '' }],
  ])('with %s', (_, text, setup) => expect(readBoardCode(text)).toEqual(setup));

  test('with every row in use and a very long queue stays under 2.5 KB', () => {
    const comment = `#Q=[T](I)${'O'.repeat(4000)}`;
    const setup = readBoardCode(fumenOf({ field: FumenField.create('XXXXXXXXX_'.repeat(23)), comment }));
    expect(v.parse(setupSchema, setup).queue).toHaveLength(1000);
    expect(JSON.stringify(setup).length).toBeLessThan(2500);
  });
});

test.each([
  ['neither a fumen', ''],
  ['neither a fumen', 'https://fumen.zui.jp/'],
  ['cut short or damaged', 'v115@'],
  ['cut short or damaged', FUMEN.slice(0, -3)],
  ['cut short or damaged', `v115@${'/'.repeat(9000)}`],
  ['its version is 105', 'v105@7eEfB'],
  ['the limit is 10000 characters', FUMEN.padEnd(10_001, 'A')],
  ['it has 94 cell digits', 'A'.repeat(100)],
])('a code is refused with: %s', (fault, text) => expect(() => readBoardCode(text)).toThrow(fault));

test('any text is a sound set-up, or is refused by name', () => {
  const udoris = writeUdoris(snapshotOf('LLL_JJJ_OO T0@4,9'), false);
  const texts = fc.oneof(
    damaged(FUMEN, 'Avhg8/+?%@ '),
    damaged(udoris, 'AH/4!@#^&'),
    fc.string({ unit: 'binary' }),
  );
  const property = fc.property(texts, (text) => {
    const fault = faultOf(() => v.parse(setupSchema, readBoardCode(text)));
    if (fault) expect(fault).toMatch(/^(Malformed (fumen|Udoris string): |This is neither)/);
  });
  fc.assert(property, { ...SEEDED, numRuns: 900 });
});

describe('a written fumen', () => {
  test('has the piece in play on the same cells, in every rotation', () => {
    for (const piece of PIECE_TYPES.flatMap((type) =>
      ROTATIONS.map((rotation) => ({ type, rotation, x: 3, y: 7 })),
    )) {
      const [page] = decoder.decode(writeFumen({ ...BLANK_SNAPSHOT, piece }));
      expect(
        page
          .mino()
          .positions()
          .map(({ x, y }) => `${x},${y}`)
          .sort(),
      ).toEqual(sortedCells(piece));
    }
  });

  test('of an empty cabinet is the empty fumen', () =>
    expect(writeFumen(BLANK_SNAPSHOT)).toBe('v115@vhAAgH'));

  test('leaves out what is above its 23 rows, but still deals the piece', () => {
    const { rows, queue } = readBoardCode(writeFumen(snapshotOf('X_________*24 T0@4,23 >IOSZ')));
    expect([rows!.length, queue]).toEqual([23, 'TIOSZ']);
  });
});

describe('a Udoris string', () => {
  test('has the piece and the rest of its ghost drawn in', () => {
    expect(decodeUdoris(writeUdoris(snapshotOf('O0@0,1 >TIJL'), false))).toMatchObject({
      next: 'TIJL',
      rows: [...Array(17).fill('__________'), 'OO________', 'OO________', '__________'],
      ghosts: [0, 1].map((x) => ({ x, y: 0, type: 'O' })),
    });
  });

  // prettier-ignore
  test.each([
    ['a piece above the well, known by its ghost', snapshotOf('J_________ >JIOSZ'), ['J_________'], 'JIOSZ'],
    ['a piece against cells of its colour', snapshotOf('I_________*6 I1@1,4 >TOSZ'), Array(6).fill('I_________'), 'ITOSZ'],
    ['a piece under a roof', snapshotOf('LLLL______ L_________*5 T0@2,3 >IOSZ'), ['LLLL______', ...Array(5).fill('L_________')], 'TIOSZ'],
    ['a piece with no ghost, at level 16', snapshotOf('S_________ S0@4,9 >TIOZ', '', atLevel(16)), ['S_________'], 'STIOZ'],
    ['a landed piece, which stays', snapshotOf('I0@1,0 >TOSZ'), ['IIII______'], 'TOSZ'],
    ['a clear', snapshotOf('J_________ JJJ____LLL >ITOSZ', 'drop', MARATHON), ['J_________'], 'TOSZ'],
  ])('is read with %s', (_, snapshot, rows, queue) => {
    expect(readBoardCode(writeUdoris(snapshot, false))).toEqual({ rows, queue });
  });

  test('is not taken for a fumen when its cells spell one', () => {
    expect(readBoardCode(`BAAAAA${'A'.repeat(95)}v115@B`).rows).toEqual(['JTLJLJTI__']);
  });

  test('holds garbage only once the game is over', () => {
    const snapshot = snapshotOf('XXXX_XXXXL X_________*19 O0@0,20', 'drop');
    expect(() => writeUdoris(snapshot, false)).toThrow(expect.objectContaining({ name: 'GarbageError' }));
    expect(readBoardCode(writeUdoris(snapshot, true)).rows![0]).toBe('XXXX_XXXXX');
  });
});

test('any moment of a real game with a piece in the air comes back from either code', () => {
  const play = new SelfPlay({ mode: 'practice', seed: 3 }, 'medium');
  play.playUntil((game) => game.tally.pieces === 60);
  const playback = new Playback(play.replay);
  for (let time = 0; time < play.replay.end; time += 311) {
    playback.seek(time);
    // The bot drops from the top; this lowers its piece to each height in turn.
    const { game } = playback;
    const piece = { ...game.piece!, y: game.piece!.y - (time % game.field.dropDistance(game.piece!)) };
    const snapshot = { ...game.snapshot(), piece };
    expect(readBoardCode(writeFumen(snapshot))).toEqual(expectedSetup(game));
    expect(readBoardCode(writeUdoris(snapshot, false))).toEqual(expectedSetup(game));
  }
});
