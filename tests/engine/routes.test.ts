import { describe, expect, test } from 'vitest';
import { Field } from '../../engine/field.ts';
import { finesseUnder } from '../../engine/finesse.ts';
import type { LockEvent } from '../../engine/game-event.ts';
import { Game } from '../../engine/game.ts';
import { PIECE_TYPES, spawned, type Piece } from '../../engine/piece.ts';
import { footprintOf, routesFrom, routeTo, type Press } from '../../engine/routes.ts';
import { RULE_SET_NAMES, ruleSetOf } from '../../engine/rule-sets.ts';

const groundOf = (rows: string[]) => ({ field: Field.parse(rows), rules: ruleSetOf({}) });
const SLOT = ['XX________', 'X___XXXXXX', 'XX_XXXXXXX'];
const CAVES = ['XX_______X', 'X_____X__X', 'X_XX__XX__', 'X__X_XXX_X', 'X_XX__X__X'];

function lockAfter(game: Game, presses: readonly Press[]): LockEvent {
  const locks: LockEvent[] = [];
  game.onEvent = (event) => void (event.kind === 'lock' && locks.push(event));
  for (const press of [...presses, 'hardDrop' as const]) {
    const button = press === 'leftWall' ? 'left' : press === 'rightWall' ? 'right' : press;
    game.apply([game.time, button, 'down']);
    game.apply([game.time + (button !== press || press === 'softDrop' ? 1000 : 0), button, 'up']);
  }
  return locks[0];
}

describe('a route', () => {
  test('spins a T into its slot', () => {
    const piece: Piece = { type: 'T', rotation: 2, x: 2, y: 1 };
    const presses = routeTo(groundOf(SLOT), spawned('T'), { piece, spin: 'full' });
    expect(presses).toEqual(['left', 'left', 'cw', 'softDrop', 'cw']);
    expect(routeTo(groundOf(SLOT), spawned('T'), { piece })).toEqual(presses);
    expect(routeTo(groundOf(SLOT), spawned('T'), { piece, spin: 'none' })).toBeNull();
  });

  test('steps down to a ledge that a soft drop would pass', () => {
    const ground = groundOf(['XX________', '__________', '__________', 'XX________', 'XX________']);
    const from: Piece = { type: 'O', rotation: 0, x: 2, y: 4 };
    const presses = routeTo(ground, from, { piece: { ...from, x: 0, y: 2 } }, { holdsToWall: true });
    expect(presses).toEqual(['stepDown', 'stepDown', 'leftWall']);
  });

  test('is null for a sealed place, a place in the air, a filled one and another piece', () => {
    const ground = groundOf(['XXXXXXXXX_', '____XXXXXX']);
    const from = spawned('I');
    for (const piece of [{ ...from, x: 1, y: 0 }, from, { ...from, y: 1 }, { ...spawned('O'), y: 2 }]) {
      expect(routeTo(ground, from, { piece })).toBeNull();
    }
  });

  test('does not cross a wall that gravity takes the piece below', () => {
    const ground = groundOf(Array<string>(12).fill('__X_______'));
    const piece = { ...spawned('O'), x: 0, y: 0 };
    expect(routeTo(ground, spawned('O'), { piece }, { fall: 1 })).toHaveLength(4);
    expect(routeTo(ground, spawned('O'), { piece }, { fall: 9 })).toBeNull();
  });

  test.each(PIECE_TYPES)('on an empty field is as short as finesse allows: %s', (type) => {
    const ground = groundOf([]);
    for (const { piece, presses } of routesFrom(ground, spawned(type), { holdsToWall: true })) {
      if (!presses.includes('softDrop'))
        expect(presses.length).toBe(finesseUnder(ground.rules.kicks).fewestFor(piece));
    }
  });

  test.each(RULE_SET_NAMES)('makes its move in a real game under %s rules', (rules) => {
    const spins = new Set<string>();
    for (const [type, rows] of [...PIECE_TYPES.map((type) => [type, CAVES] as const), ['T', SLOT] as const]) {
      const newGame = () =>
        new Game({ mode: 'practice', seed: 1, rules, gravity: false, setup: { rows, queue: type } });
      for (const route of routesFrom(newGame(), spawned(type), { holdsToWall: true, flips: true })) {
        const { piece, spin } = lockAfter(newGame(), route.presses);
        expect([footprintOf(piece), spin]).toEqual([footprintOf(route.piece), route.spin]);
        spins.add(spin);
      }
    }
    expect(spins.size).toBe(3);
  });
});
