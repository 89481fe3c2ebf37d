import { describe, expect, test } from 'vitest';
import { classicAttack } from '../../engine/attack.ts';
import type { GameEvent } from '../../engine/game-event.ts';
import { Playback } from '../../engine/playback.ts';
import type { Spin } from '../../engine/spin.ts';
import { testCases } from './cases.ts';
import { play, replayOf } from './notation.ts';

const VERSUS = { mode: 'versus' } as const;
const attackOf = (clear, perfect) => classicAttack(clear, { perfect });
const clearOf = (lines: number, spin: Spin, backToBack = false, ren = 0) => ({
  lines,
  spin,
  backToBack,
  ren,
  points: 0,
});

test.each<[Spin, number[]]>([
  ['none', [0, 1, 2, 4]],
  ['mini', [0, 1]],
  ['full', [2, 4, 6]],
])('clears with spin %s attack with %j', (spin, attacks) => {
  expect(attacks.map((_, index) => attackOf(clearOf(index + 1, spin), false))).toEqual(attacks);
});

test('back-to-back adds 1, a perfect clear 10, and Ren by its table', () => {
  expect(attackOf(clearOf(4, 'none', true), false)).toBe(5);
  expect(attackOf(clearOf(2, 'none'), true)).toBe(11);
  const byRen = Array.from({ length: 14 }, (_, index) =>
    attackOf(clearOf(1, 'none', false, index + 1), false),
  );
  expect(byRen.join('')).toBe('01112233444555');
});

const TETRIS = 'XXXXX_XXXX*4 X_XXXXXXXX >IOOO';

// prettier-ignore
test.each([
  ['a clear sends its attack', TETRIS, 'cw drop', { sent: [4], rose: [], pending: 0 }],
  ['an emptied field sends ten more', 'XXXXX_XXXX*4 >I', 'cw drop', { sent: [14], rose: [], pending: 0 }],
  ['an attack cancels first, even what has just come', TETRIS, 'g1 g2 cw drop', { sent: [1], rose: [], pending: 0 }],
  ['what it cannot cancel waits, as nothing rises at a clear', TETRIS, 'g6 600 cw drop', { sent: [], rose: [], pending: 2 }],
  ['garbage waits 500 ms', '>O', '100 g3 599 drop', { sent: [], rose: [], pending: 3 }],
  ['then rises at a lock', '>O', '100 g3 600 drop', { sent: [], rose: [3], pending: 0 }],
  ['never by itself', '>O', 'g3 5000', { sent: [], rose: [], pending: 3 }],
  ['each attack waits for itself', '>O', 'g3 300 g2 600 drop', { sent: [], rose: [3], pending: 2 }],
  ['eight lines a piece at most', '>OO', 'g6 g5 600 drop drop', { sent: [], rose: [8, 3], pending: 0 }],
])('%s', (_, setup, script, expected) => {
  const playback = new Playback(replayOf(setup, script, VERSUS));
  const events: GameEvent[] = [];
  playback.seek(Infinity, (event) => events.push(event));
  const linesOf = (kind: string) => events.flatMap((event) => (event.kind === kind && 'lines' in event ? event.lines : []));
  const pending = playback.game.snapshot().pendingGarbage;
  expect({ sent: linesOf('attack'), rose: linesOf('garbageRose'), pending }).toEqual(expected);
});

test('an attack has one hole column, also when it rises in two parts, and attacks differ', () => {
  const holesAfter = (script: string) =>
    play('>OO', script, VERSUS)
      .rows.split(' ')
      .filter((row) => row.includes('X'))
      .map((row) => row.indexOf('_'));
  const long = holesAfter('g11 500 drop drop');
  expect(long).toEqual(Array(11).fill(long[0]));
  expect(new Set(holesAfter('g1*8 500 drop')).size).toBeGreaterThan(2);
});

test('garbage does not change the pieces', () => {
  expect(play('', 'g1*3 500 drop*5', VERSUS).next).toBe(play('', '500 drop*5', VERSUS).next);
});

test('a piece is placed once when its restarts run out as it is hard dropped onto waiting garbage', () => {
  for (const restarts of [15, 16]) {
    const { rows } = play('O0@4,0', `g2 (~100 cw)*${restarts} drop`, VERSUS);
    expect(rows.replace(/[_ ]/g, '')).toBe(`OOOO${'X'.repeat(18)}`);
  }
});

// prettier-ignore
describe('versus', () => testCases([
  ['the level holds for 30 s', '', '29999', { level: 1 }],
  ['and rises with each 30 s', '', '60000', { level: 3 }],
  ['a piece keeps the gravity that it spawned with', '>IT', '(~5000 drop)*5 29900 drop 30899', { piece: expect.stringMatching(/@4,20$/) }],
  ['the next has the new', '>I', '(~5000 drop)*6 30793', { piece: expect.stringMatching(/@4,19$/) }],
  ['garbage that lifts the stack into the spawn loses', '____X_____*14 >I', 'g8 500 drop', { status: 'lost' }],
  ['so does garbage that lifts it out of the field', 'X_________*39 >I', 'g2 500 drop', { status: 'lost' }],
], VERSUS));
