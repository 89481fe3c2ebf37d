import { describe, expect, test } from 'vitest';
import { runReplay } from '../../engine/index.ts';
import { packInput, unpackInput } from '../../engine/input.ts';
import { Game } from '../../engine/game.ts';
import { testCases } from './cases.ts';
import { replayOf } from './notation.ts';

describe('in the countdown', () => {
  // prettier-ignore
  testCases([
    ['a held direction is charged at the start', '>T', '-500 +L 0', { piece: 'T0@1,20' }],
    ['a late one has the rest of its delay to wait', '>T', '-40 +L 59', { piece: 'T0@4,20' }],
    ['and then goes', '>T', '-40 +L 60', { piece: 'T0@1,20' }],
    ['a tap moves nothing', '>T', '-500 L cw hold drop 0', { piece: 'T0@4,20', hold: null, pieces: 0 }],
    ['a turn that is still down applies at the first spawn', '>T', '-500 +cw 0', { piece: 'T1@4,20' }],
    ['so does a hold', '>TJ', '-500 +hold 0', { piece: 'J0@4,20', hold: 'T' }],
    ['a press at the start waits its whole delay', '>T', '0 +L 99', { piece: 'T0@3,20' }],
  ], { handling: { das: 100, arr: 0 } });

  test('nothing may come before it, nor in it in version 1', () => {
    expect(() => runReplay(replayOf('', '-3001 L'))).toThrow('from -3000');
    expect(() => runReplay(replayOf('', '-1 L', { version: 1 }))).toThrow('from 0');
  });

  test('an input survives being packed', () => {
    const input = [-3000, 'stepDown', 'down'];
    expect(unpackInput(packInput(input))).toEqual(input);
  });
});

describe('a step down', () => {
  // prettier-ignore
  testCases([
    ['moves one row, and does not repeat', '>T', '+step 500', { piece: 'T0@4,19' }],
    ['on the floor locks nothing', 'T0@4,0', 'step*3', { piece: 'T0@4,0', pieces: 0 }],
  ]);

  test('is not a button of version 1', () => {
    expect(() => runReplay(replayOf('', 'step', { version: 1 }))).toThrow('its button must be one of');
  });
});

test('five next pieces show, and four in marathon', () => {
  const shown = (mode) => new Game({ mode, seed: 1 }).snapshot().next.length;
  expect([shown('sprint'), shown('versus'), shown('marathon')]).toEqual([5, 5, 4]);
  expect(runReplay(replayOf('', '')).next).toHaveLength(4);
});
