import { describe, expect, test } from 'vitest';
import { Game } from '../../engine/game.ts';
import { SelfPlay } from '../support/self-play.ts';
import { testCases } from './cases.ts';
import { play } from './notation.ts';

const FIVE_O = 'L*4 drop L*2 drop drop R*2 drop R*4 drop';
const TWO_LINES = (times: number) => Array(times).fill(FIVE_O).join(' ');
const ONLY_O = `>${'O'.repeat(110)}`;

// prettier-ignore
describe('sprint', () => testCases([
  ['it goes on short of 40 lines', ONLY_O, `${TWO_LINES(19)} 100`, { status: 'playing', lines: 38 }],
  ['it finishes at the lock that makes 40', ONLY_O, `70 ${TWO_LINES(21)} 900`, { status: 'finished', lines: 40, time: 70, piece: null, rows: '' }],
]));

// prettier-ignore
describe('ultra', () => testCases([
  ['a clear in the last millisecond counts', 'XXX____XXX >I', '119999 drop 200000', { status: 'finished', score: 100, time: 120_000 }],
  ['a press at 120 s does not', 'XXX____XXX >I', '120000 drop', { status: 'finished', score: 0, piece: null }],
], { mode: 'ultra', gravity: false }));

describe('dig', () => {
  test.each([1, 2, 3, 4, 5])('seed %i shows at most 9 of its 18 lines, no hole above another', (seed) => {
    const { game } = new SelfPlay({ mode: 'dig', seed }, 'hard').playUntil((game) => {
      const garbage = game.field.format().filter((row) => row.includes('X'));
      const holes = garbage.map((row) => row.search(/[^X]/));
      expect(garbage).toHaveLength(Math.min(9, game.snapshot().linesLeft));
      expect(garbage.filter((row) => !/^X*[^X]X*$/.test(row))).toEqual([]);
      expect(holes.filter((hole, index) => hole === holes[index + 1])).toEqual([]);
      return false;
    });
    expect(game.status).toBe('finished');
    expect(game.field.format().join('')).not.toContain('X');
  });

  test('it starts with 18 to go, and lines of pieces alone do not count', () => {
    const { game } = new SelfPlay(
      { mode: 'dig', seed: 1, setup: { rows: ['LLL____JJJ'], queue: 'I' } },
      'hard',
    );
    game.apply([0, 'hardDrop', 'down']);
    expect(game.snapshot()).toMatchObject({ lines: 1, linesLeft: 18 });
  });
});

// prettier-ignore
describe('practice', () => testCases([
  ['without gravity nothing falls or locks', 'L0@4,0', '21600000', { piece: 'L0@4,0', pieces: 0 }, { gravity: false }],
  ['soft drop still works', '>L', '+soft 99999', { piece: 'L0@4,0', pieces: 0 }, { gravity: false }],
  ['undo takes back a lock, its clear and its score', 'XXX____XXX >IJLTS', 'drop undo', { rows: 'XXX____XXX', piece: 'I0@4,20', next: 'JLTS', score: 0, lines: 0, pieces: 0 }],
  ['it takes back a hold with it', '>IJL', 'hold drop undo', { hold: null, piece: 'I0@4,20' }],
  ['it goes back lock by lock', '>IJL', 'drop*3 undo*2', { rows: '___IIII___', piece: 'J0@4,20' }],
  ['with nothing to take back it starts the piece again', 'L1@2,7', 'R cw undo*3', { piece: 'L1@2,7' }],
  ['it restores the back-to-back chain and Ren', 'XXXXX_XXXX*8 >II', 'cw drop drop undo cw drop', { score: 2050 }],
  ['it goes back 200 locks at most', `>${'O'.repeat(300)}`, `${TWO_LINES(50)} undo*250`, { pieces: 50 }],
  ['it cannot reopen a lost game', 'X_________*20 O0@0,20', 'drop undo', { status: 'lost' }],
  ['with undoLoss it takes back a lock above the well', 'X_________*20 O0@0,20', 'drop 900 undo', { status: 'playing', piece: 'O0@0,20', pieces: 0, time: 900 }, { undoLoss: true }],
  ['and a lock that left no room for the next piece', '____X_____*19 >OTI', 'drop undo', { status: 'playing', piece: 'O0@4,20', pieces: 0 }, { undoLoss: true }],
  ['with every button let go', '____X_____*19 >OTI', '+drop -drop undo drop', { status: 'lost', pieces: 1 }, { undoLoss: true }],
  ['but not a set-up that never had room', '____X_____*22', 'undo', { status: 'lost' }, { undoLoss: true }],
  ['a set-up may fill hold', '', 'hold', { piece: 'Z0@4,20', hold: 'T' }, { setup: { hold: 'Z', queue: 'T' } }],
], { mode: 'practice' }));

test('undo deals the same pieces again', () => {
  const practice = { mode: 'practice' } as const;
  expect(play('', 'drop*9 undo*9 drop*8', practice)).toEqual(play('', 'drop*8', practice));
});

// prettier-ignore
describe('a speed cap of two pieces a second', () => testCases([
  ['it holds the next piece back', '>IJ', '100 drop 499', { piece: null, pieces: 1 }],
  ['until half a second after the last spawn', '>IJ', '100 drop 500', { piece: 'J0@4,20' }],
  ['a slower player never waits', '>IJ', '700 drop', { piece: 'J0@4,20' }],
  ['time saved is not banked', '>IJL', '5000 drop drop 5499', { piece: null, pieces: 2 }],
  ['hold does not restart the wait', '>IJL', '400 hold drop 500', { piece: 'L0@4,20' }],
  ['a turn pressed in the wait applies at the spawn', '>IJ', 'drop +flip 500', { piece: 'J2@4,20' }],
  ['rows clear without waiting', 'XXX____XXX >I', 'drop', { rows: '', piece: null }],
], { mode: 'versus', speedCap: 2 }));

test('a game left alone needs no timer without gravity, and ends by itself with it', () => {
  expect(new Game({ mode: 'practice', seed: 1, gravity: false }).nextTimerAt()).toBe(Infinity);
  expect(play('', '21600000', { mode: 'versus' }).status).toBe('lost');
});
