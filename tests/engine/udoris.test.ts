import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeUdoris, encodeUdoris, type UdorisBoard } from '../../engine/index.ts';
import { PIECE_TYPES } from '../../engine/piece.ts';
import { damaged, faultOf, SEEDED } from './arbitrary.ts';

const well = (...lowest: string[]) => [...Array(20 - lowest.length).fill('__________'), ...lowest];
const cells = (lowest: string) => 'A'.repeat(100 - lowest.replace(/[!@#$%^]/g, '').length) + lowest;
const BLANK: UdorisBoard = {
  counter: 0,
  next: '____',
  hold: null,
  over: false,
  rows: well(),
  ghosts: [],
  clearing: [],
};

// Worked out from the format: J is 5, so "Jl" would be the pairs I,I (1*8+1 = 9) and Z,J (4*8+5 = 37).
const RUNNING = `/BCDEH${cells('@H#/!4AA' + 'JlAAG')}`;
const RUNNING_BOARD: UdorisBoard = {
  ...BLANK,
  counter: 63,
  next: 'IOSZ',
  hold: 'T',
  rows: well('IIZJ_____L'),
  ghosts: [1, 2, 3, 4].map((x) => ({ x, y: 1, type: 'T' })),
};

test.each<[string, string, UdorisBoard]>([
  ['a board never written', 'A'.repeat(106), BLANK],
  ['a running game', RUNNING, RUNNING_BOARD],
  [
    'clearing cells',
    `AAAAAA${cells('%J^J$JAA')}`,
    { ...BLANK, rows: well('IIIIII____'), clearing: [1, 2, 3, 4].map((x) => ({ x, y: 0 })) },
  ],
  ['an ended game', `AAAAAA&${cells('JI')}`, { ...BLANK, over: true, rows: well('______XXX_') }],
  [
    'an ended game with colours',
    `AAAAAA&${cells('l4')}`,
    { ...BLANK, over: true, rows: well('______XXX_'), colours: well('______ZJT_') },
  ],
])('%s is read and written', (_, code, board) => {
  expect(decodeUdoris(code)).toEqual(board);
  expect(encodeUdoris(board)).toBe(code);
});

test('the lowest rows are enough to write, and a four-line clear is the longest string', () => {
  const clearing = Array.from({ length: 40 }, (_, cell) => ({ x: cell % 10, y: Math.floor(cell / 10) }));
  const board = { ...BLANK, rows: Array(4).fill('LLLLLLLLLL'), clearing };
  expect(encodeUdoris(board)).toHaveLength(126);
  expect(() => encodeUdoris({ ...board, over: true })).toThrow('past 126 characters');
});

test.each([
  ['spaces and line breaks', ` ${RUNNING.slice(0, 50)}\r\n\t${RUNNING.slice(50)}\n`],
  ['quotes', `"${RUNNING}"`],
  ['curly quotes', `“${RUNNING}”`],
  ['Japanese quotes and spaces', `「${RUNNING}」\u3000`],
  ['a code block', `\`\`\`\n${RUNNING}\n\`\`\``],
  ['invisible marks', `\ufeff${RUNNING}\u200b`],
  ['full-width forms', RUNNING.replace(/./g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0))],
])('%s make no difference', (_, pasted) => expect(decodeUdoris(pasted)).toEqual(RUNNING_BOARD));

test.each([
  ['its length is 0 characters', ''],
  ['its length is 127 characters', 'A'.repeat(127)],
  ['the limit is 10000 characters', 'A'.repeat(10_001)],
  ['it has 99 cell digits, not 100', 'A'.repeat(105)],
  ['it has 101 cell digits, not 100', 'A'.repeat(107)],
  ['the counter is "-"', `-${'A'.repeat(105)}`],
  ['a next piece is "I"', `AAIAAA${cells('')}`],
  ['the held piece is "z"', `AAAAAz${cells('')}`],
  ['cell digit 100 is "="', `AAAAAA${cells('=')}`],
  ['cell digit 100 is "!"', `AAAAAA${cells('#!J')}`],
  ['"#" marks the empty cell (9, 0)', `AAAAAA${cells('#I')}`],
  ['it must be text', null as never],
])('a string is refused with: %s', (fault, code) => expect(() => decodeUdoris(code)).toThrow(fault));

const GHOST = { x: 0, y: 0, type: 'T' };
test.each([
  ['garbage in a running game', { rows: ['XXXXXXXXX_'] }],
  ['rows: at most 20 rows', { rows: Array(21).fill('I_________') }],
  ['counter: must be a whole number from 0 to 63', { counter: 64 }],
  ['next: must be four of', { next: 'IOS' }],
  ['ghosts.0.y: must be a whole number from 0 to 19', { ghosts: [{ ...GHOST, y: 20 }] }],
  ['(0, 0) is a ghost but filled', { rows: ['I_________'], ghosts: [GHOST] }],
  ['(3, 2) is clearing but empty', { clearing: [{ x: 3, y: 2 }] }],
  [
    'in one digit with a clearing cell',
    { rows: ['_I________'], ghosts: [GHOST], clearing: [{ x: 1, y: 0 }] },
  ],
  ['colours must fill the same cells', { over: true, colours: ['T_________'] }],
])('a board is refused with: %s', (fault, change) => {
  expect(() => encodeUdoris({ ...BLANK, ...change } as UdorisBoard)).toThrow(fault);
});

/** Any letters anywhere, with as many marked pairs as there is room for. */
const boards = fc
  .record({
    counter: fc.nat(63),
    next: fc.string({ unit: fc.constantFrom('_', ...PIECE_TYPES), minLength: 4, maxLength: 4 }),
    hold: fc.constantFrom(null, ...PIECE_TYPES),
    over: fc.boolean(),
    letters: fc.array(fc.constantFrom('_', ...PIECE_TYPES), { minLength: 200, maxLength: 200 }),
    marks: fc.uniqueArray(
      fc.record({ pair: fc.nat(99), ghost: fc.boolean(), sides: fc.constantFrom([0], [1], [0, 1]) }),
      {
        selector: ({ pair }) => pair,
        maxLength: 20,
        size: 'max',
      },
    ),
  })
  .map(({ letters: drawn, marks, ...header }) => {
    const [letters, ghosts, clearing] = [[...drawn], [] as object[], [] as object[]];
    for (const { pair, ghost, sides } of marks.slice(header.over ? 1 : 0).sort((a, b) => a.pair - b.pair)) {
      for (const index of sides.map((side) => 2 * pair + side).filter((index) => letters[index] !== '_')) {
        const cell = { x: index % 10, y: 19 - Math.floor(index / 10) };
        if (ghost) ghosts.push({ ...cell, type: letters.splice(index, 1, '_')[0] });
        else clearing.push(cell);
      }
    }
    const colours = letters.join('').match(/.{10}/g)!;
    const rows = header.over ? colours.map((row) => row.replace(/[^_]/g, 'X')) : colours;
    const keepsColours = header.over && /[^_I]/.test(letters.join(''));
    return { ...header, rows, ghosts, clearing, ...(keepsColours && { colours }) } as UdorisBoard;
  });

test('every board that the string can hold round-trips within 126 characters', () => {
  const property = fc.property(boards, (board) => {
    const code = encodeUdoris(board);
    expect(code.length).toBeLessThanOrEqual(126);
    expect(decodeUdoris(code)).toEqual(board);
  });
  fc.assert(property, { ...SEEDED, numRuns: 1000 });
});

test('a damaged string is refused by name, or is a board that writes back the same', () => {
  const property = fc.property(damaged(RUNNING, 'ABJz9+/&!@#$%^=é😀'), (code) => {
    const fault = faultOf(() => decodeUdoris(code));
    if (fault) expect(fault).toMatch(/^Malformed Udoris string: /);
    else expect(encodeUdoris(decodeUdoris(code))).toBe(code);
  });
  fc.assert(property, { ...SEEDED, numRuns: 2000 });
});
