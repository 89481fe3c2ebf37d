import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { WELL_ROWS } from '../../engine/field.ts';
import { Game, SINKING } from '../../engine/game.ts';
import { BUTTONS } from '../../engine/input.ts';
import { FULL_MASK } from '../../engine/row.ts';
import { replaysIn, SEEDED } from './arbitrary.ts';
import { testCases } from './cases.ts';

const TOWER = '____X_____*19';
const SUNK = `${'____OO____ '.repeat(2)}${'____X_____ '.repeat(6)}`.trim();

// prettier-ignore
describe('relaxed', () => testCases([
  ['a piece waits in the air', '>L', '3600000', { piece: 'L0@4,20', pieces: 0 }],
  ['and on the floor', '>L', '+soft 3600000', { piece: 'L0@4,0', pieces: 0 }],
  ['with no room for the next piece, the stack sinks', `${TOWER} >OT`, 'drop 909', { status: 'playing', piece: null }],
  ['to eight rows, for no points, and then that piece comes', `${TOWER} >OTI`, 'drop 910', { rows: SUNK, piece: 'T0@4,20', score: 0, lines: 0 }],
  ['a lock above the well makes room too', 'X_________*20 O0@0,20 >T', 'drop 980', { rows: `OO________ OO________ ${'X_________ '.repeat(6)}`.trim(), piece: 'T0@4,20' }],
  ['and clears its line', '__XXXXXXXX X_________*20 O0@0,20', 'drop 9999', { lines: 1, score: 100 }],
  ['a piece that comes out of hold into the stack waits for room', '___X______*21 >OT', 'hold 910', { piece: 'T0@4,20', hold: 'O' }],
  ['a hard drop while it sinks is forgotten', `${TOWER} >OT`, 'drop 500 drop 910', { pieces: 1 }],
  ['a turn that is kept down acts on the piece', `${TOWER} >OT`, 'drop 500 +cw 910', { piece: 'T1@4,20' }],
], { mode: 'relaxed' }));

test('no inputs end a relaxed game, or leave it without a piece', () => {
  const taps = fc.array(
    fc.tuple(fc.nat(400), fc.oneof(fc.constant('hardDrop' as const), fc.constantFrom(...BUTTONS))),
    { minLength: 100, maxLength: 400 },
  );
  let roomsMade = 0;
  const property = fc.property(replaysIn('relaxed'), taps, (replay, taps) => {
    const game = new Game(replay, (event) => {
      if (event.kind !== 'makingRoom') return;
      roomsMade++;
      expect(event.lines).toBeGreaterThan(WELL_ROWS - SINKING.height - 4);
    });
    for (const input of replay.events) game.apply(input);
    for (const [wait, button] of taps) {
      game.apply([game.time + wait, button, 'down']);
      game.apply([game.time, button, 'up']);
    }
    game.advanceTo(game.time + 5000);
    expect(game.status).toBe('playing');
    expect(game.field.fits(game.piece)).toBe(true);
    expect(game.field.masks).not.toContain(FULL_MASK);
  });
  fc.assert(property, SEEDED);
  expect(roomsMade).toBeGreaterThan(SEEDED.numRuns);
});
