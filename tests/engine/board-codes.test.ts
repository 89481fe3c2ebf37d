import fc from 'fast-check';
import { decoder, encoder, Field as FumenField, type EncodePage } from 'tetris-fumen';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import {
  lostInFumen,
  lostInUdoris,
  readBoardCode,
  writeFumen,
  writeUdoris,
} from '../../engine/board-codes.ts';
import type { Game } from '../../engine/game.ts';
import { decodeUdoris, encodeUdoris } from '../../engine/index.ts';
import { PIECE_TYPES, ROTATIONS } from '../../engine/piece.ts';
import { Playback } from '../../engine/playback.ts';
import { setupSchema, type GameOptions } from '../../engine/replay.ts';
import { BLANK_SNAPSHOT } from '../../engine/snapshot.ts';
import { SelfPlay } from '../support/self-play.ts';
import { damaged, faultOf, SEEDED } from './arbitrary.ts';
import { atLevel, MARATHON } from './cases.ts';
import { replayOf, sortedCells } from './notation.ts';

function snapshotOf(setup: string, script = '', options: Partial<GameOptions> = {}) {
  const playback = new Playback(replayOf(setup, script, options));
  playback.seek(Infinity);
  return playback.game.snapshot();
}

function expectedSetup(game: Game, shown = Infinity) {
  const { piece, next, hold } = game.snapshot();
  return {
    rows: game.field.format(),
    queue: piece!.type + next.slice(0, shown).join(''),
    hold: hold ?? undefined,
  };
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
    ['in the small list view', `https://fumen.zui.jp/?D${FUMEN.slice(1)}`],
    ['with a capital from a phone', `V${FUMEN.slice(1)}`],
    ['before more words', `Try ${FUMEN} and tell me what you think`],
    ['in a question', `Have you seen ${FUMEN}? It works`],
    ['before a line of words', `${FUMEN}\r\nHold the S first`],
    ['wrapped, before more words', `${FUMEN.replace(/.{20}/g, '$&\n')} is my opener`],
    ['wrapped inside its prefix', `fumen.zui.jp/?v11\n${FUMEN.slice(3)}`],
    ['in Japanese', `このテト譜「${FUMEN}」PCできますか？`],
    ['in Japanese, with a wide space', `開幕は${FUMEN}\u3000DT砲です`],
    ['in a quoted mail', `Aoi wrote:\n>> ${FUMEN.replace(/.{30}/g, '$&\n>> ')}\n> nice`],
    ['in a code block', `\`\`\`text\n${FUMEN}\n\`\`\`\nthoughts?`],
    ['in bold and hidden', `||**${FUMEN}**|| spoiler`],
    [
      'in a web page',
      `<a href="?d=${FUMEN.replace('@', '&#64;').replaceAll('?', '&#x3F;')}&amp;x=1">see</a>`,
    ],
    ['in JSON', JSON.stringify({ text: `${FUMEN}\nnext` }).replaceAll('/', '\\/')],
    [
      'after words that look like one',
      `david100@example.org says that they start with v115@, as in ${FUMEN}`,
    ],
    ['first of several', `${FUMEN} v115@vhAAgH,v115@vhAAgH`],
    ['at the end of 200,000 characters', FUMEN.padStart(200_000, 'so ')],
  ])('is read %s', (_, text) => expect(readBoardCode(text)).toEqual(SETUP));

  // prettier-ignore
  test.each([
    ['no pieces', 'v115@9gF8DeF8DeF8DeF8NeAgH', { rows: Array(4).fill('XXXXXX____'), queue: '' }],
    ['the link of a solver', 'https://fumen.zui.jp/?D115@9gF8DeF8DeF8DeF8NeAgH', { rows: Array(4).fill('XXXXXX____'), queue: '' }],
    ['a last run that is a cell too long', 'v115@9gF8DeF8DeF8DeF8OeAgH', { rows: Array(4).fill('XXXXXX____'), queue: '' }],
    ['the older version', 'v110@7eAA4G', { rows: [], queue: '' }],
    ['a quiz in lower case with spaces', fumenOf({ comment: '#Q=[] (t) io' }), { rows: [], queue: 'TIO' }],
    ['pages that place pieces', fumenOf({ field, operation: placing('T', 4) }, { operation: placing('O', 9), flags: { lock: false } }, { operation: placing('J', 6) }), { rows: ROWS, queue: 'TJ' }],
    ['flags for the next page', fumenOf({ field: FumenField.create(ROWS.join(''), 'XXXX_XXXXX'), flags: { mirror: true, rise: true } }), { rows: ROWS, queue: '' }],
    ['full rows and gaps', fumenOf({ field: FumenField.create('T_________XXXXXXXXXX__________I_________') }), { rows: ['T_________', '__________', 'I_________'], queue: '', change: 'fullRowsRemoved' }],
  ])('with %s', (_, text, setup) => expect(readBoardCode(text)).toEqual(setup));

  test('has the queue that the library reads, however it is wrapped and whatever follows', () => {
    const page = fc.record({
      operation: fc.constantFrom(undefined, placing('T', 21), placing('O', 21), placing('J', 21)),
      field: fc.constantFrom(undefined, field, FumenField.create('X_________')),
      comment: fc.constantFrom(undefined, 'a', 'longer, and 日本語'),
      flags: fc.record({ lock: fc.boolean() }),
    });
    const texts = [fc.array(page, { minLength: 1 }), fc.integer({ min: 10, max: 80 }), fc.lorem()] as const;
    const property = fc.property(...texts, (pages, width, words) => {
      const fumen = fumenOf(...pages);
      const placed = decoder
        .decode(fumen)
        .filter(({ flags, index }) => flags.lock || index === pages.length - 1);
      const wrapped = fumen.replace(new RegExp(`.{${width}}`, 'g'), '$&\n');
      expect(readBoardCode(`${wrapped} ${words}`).queue).toBe(
        placed.map(({ operation }) => operation?.type ?? '').join(''),
      );
    });
    fc.assert(property, { ...SEEDED, numRuns: 200 });
  });

  test('of over 60,000 pages is read', () => {
    const sixtyFour = fumenOf(...Array(64).fill({ operation: placing('O', 0) })).slice('v115@'.length);
    const fumen = fumenOf({ field }) + sixtyFour.repeat(1000);
    expect(fumen.length).toBeGreaterThan(195_000);
    expect(readBoardCode(fumen)).toEqual({ rows: ROWS, queue: 'O'.repeat(1000) });
  });

  test('with every row in use and a very long queue stays under 2.5 KB', () => {
    const comment = `#Q=[T](I)${'O'.repeat(4000)}`;
    const setup = readBoardCode(fumenOf({ field: FumenField.create('XXXXXXXXX_'.repeat(23)), comment }));
    expect(v.parse(setupSchema, setup).queue).toHaveLength(1000);
    expect(JSON.stringify(setup).length).toBeLessThan(2500);
  });
});

describe('a fumen whose rows are all full', () => {
  const solved = (rows: string, comment = '') =>
    fumenOf({ field: FumenField.create(rows.replaceAll(' ', '')), comment });

  // prettier-ignore
  test.each([
    ['from a solver', 'v115@9gzhF8ywG8g0wwH8i0G8JeAgWDAqedBA', 'XXXXXX XXXXXXX XXXXXXXX XXXXXXX', 'JTI'],
    ['with no comment', solved('IIIIXXXXXX TTTXXXXXXX JTXXXXXXXX JJJXXXXXXX'), 'XXXXXX XXXXXXX XXXXXXXX XXXXXXX', 'JTI'],
    ['in the order of its comment', solved('OOIIIIXXXX OOIIIIXXXX', '50.0 %: IOI'), 'XXXX XXXX', 'IOI'],
    ['in an order that can be played, whatever its comment', solved('IIIIXXXXXX OOOOXXXXXX OOOOXXXXXX', 'IOO'), 'XXXXXX XXXXXX XXXXXX', 'OIO'],
    ['with a piece that a cleared row parts', solved('OOXXXXXXXX IIIIXXXXXX OOXXXXXXXX'), 'XXXXXXXX XXXXXX XXXXXXXX', 'IO'],
    ['with pieces that cannot be steered in', solved('IXXXXXXXXX IIIXXXXXXX OOXXXXXXXX OOXXXXXXXX'), 'XXXXXXXXX XXXXXXX XXXXXXXX XXXXXXXX', 'OI'],
    ['with a quiz of its own', solved('IIIIXXXXXX', '#Q=[](T)I'), 'XXXXXX', 'TI'],
  ])('is undone: %s', (_, fumen, greys, queue) => {
    const rows = greys.split(' ').map((row) => row.padStart(10, '_'));
    expect(readBoardCode(fumen)).toEqual({ rows, queue, change: 'clearUndone' });
  });

  test('with no pieces is refused', () =>
    expect(() => readBoardCode(solved('XXXXXXXXXX'))).toThrow('only full rows'));
});

const THREE_PAGES = fumenOf({ field }, { field: FumenField.create('X_________') }, { field });

test.each([
  ['cut short or damaged', THREE_PAGES.slice(0, -3)],
  ['cut short or damaged', `${THREE_PAGES.slice(0, -9)} was all that fitted`],
  ['cut short or damaged', fumenOf({}, {}, {}).slice(0, -3)],
  ['neither a fumen', ''],
  ['neither a fumen', 'https://fumen.zui.jp/'],
  ['cut short or damaged', 'v115@'],
  ['cut short or damaged', FUMEN.slice(0, -3)],
  ['cut short or damaged', `v115@${'/'.repeat(9000)}`],
  ['its version is 105', 'v105@7eEfB'],
  ['the limit is 200000 characters', FUMEN.padEnd(200_001)],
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
    if (fault)
      expect(fault).toMatch(/^(Malformed (fumen|Udoris string): |This is neither|This fumen shows only)/);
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
    const snapshot = snapshotOf('X_________*24 T0@4,23 >IOSZ');
    const { rows, queue } = readBoardCode(writeFumen(snapshot));
    expect([lostInFumen(snapshot), lostInFumen(BLANK_SNAPSHOT)]).toEqual([['topRows'], []]);
    expect([rows!.length, queue]).toEqual([23, 'TIOSZL']);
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
    ['a clear', snapshotOf('J_________ JJJ____LLL >ITOSZ', 'drop', MARATHON), ['J_________'], 'TOSZ'],
  ])('is read with %s', (_, snapshot, rows, queue) => {
    expect(readBoardCode(writeUdoris(snapshot, false))).toEqual({ rows, queue });
  });

  test('from Udoris keeps a landed piece in the stack', () => {
    const board = { counter: 1, next: 'TOSZ', hold: null, over: false, ghosts: [], clearing: [] };
    const rows = ['IIII______'];
    expect(readBoardCode(encodeUdoris({ ...board, rows }))).toEqual({ rows, queue: 'TOSZ' });
  });

  test.each([
    (code: string) => `My board: ${code} what now?`,
    (code: string) => `${code} is my board`,
    (code: string) => `盤面は${code}です`,
    (code: string) => code.replace(/.{1,40}/g, '> $&\n'),
  ])('is found in a message, %#', (message) => {
    const code = writeUdoris(snapshotOf('LLL_______ T0@4,9 >IOSZ'), false);
    expect(readBoardCode(message(code))).toEqual({ rows: ['LLL_______'], queue: 'TIOSZ' });
  });

  // prettier-ignore
  test.each([
    ['nothing', snapshotOf('J_________ T0@4,9 >IOSZ'), [], ['J_________'], 'TIOSZ'],
    ['the grey of garbage', snapshotOf('XXXX_XXXXL T0@4,9 >IOSZ'), ['garbage'], ['IIII_IIIIL'], 'TIOSZ'],
    ['the place of a resting piece', snapshotOf('I0@1,0 >TOSZ'), ['piecePlace'], [], 'ITOSZ'],
    ['the place of a piece under a roof', snapshotOf('LLLL______ L_________ I0@2,0 >TOSZ'), ['piecePlace'], ['LLLL______', 'L_________'], 'ITOSZ'],
    ['both', snapshotOf('XXXXXXXXX_ I0@1,1 >TOSZ'), ['piecePlace', 'garbage'], ['IIIIIIIII_'], 'ITOSZ'],
    ['rows over the well', snapshotOf('J_________*21 T0@4,9 >IOSZ'), ['topRows'], Array(20).fill('J_________'), 'TIOSZ'],
    ['a piece that rests over the well', snapshotOf('___JJJ____*20 >TIOSZ'), ['piece'], Array(20).fill('___JJJ____'), 'IOSZ'],
  ])('is written with the loss of %s', (_, snapshot, lost, rows, queue) => {
    expect(readBoardCode(writeUdoris(snapshot, false))).toEqual({ rows, queue });
    expect(lostInUdoris(snapshot, false)).toEqual(lost);
  });

  test('is written of a set-up with more full rows than can glow', () => {
    const snapshot = { ...snapshotOf('J_________ JJJJJJJJJJ*6'), piece: null };
    expect(readBoardCode(writeUdoris(snapshot, false)).rows).toEqual(['J_________']);
  });

  test('is not taken for a fumen when its cells spell one', () => {
    expect(readBoardCode(`BAAAAA${'A'.repeat(95)}v115@B`).rows).toEqual(['JTLJLJTI__']);
  });

  test('keeps garbage grey once the game is over', () => {
    const snapshot = snapshotOf('XXXX_XXXXL X_________*19 O0@0,20', 'drop');
    expect(lostInUdoris(snapshot, true)).not.toContain('garbage');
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
    expect(readBoardCode(writeUdoris(snapshot, false))).toEqual(expectedSetup(game, 4));
  }
});
