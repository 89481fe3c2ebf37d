import { describe, expect, test } from 'vitest';
import { columnsOf } from '../../../engine/brain/columns.ts';
import { EARNED, lock, presentOf } from '../../../engine/brain/future.ts';
import { landingOf, Landings, moveOf } from '../../../engine/brain/landings.ts';
import { SCHOOLS } from '../../../engine/brain/rewards.ts';
import { Field } from '../../../engine/field.ts';
import { moved, PIECE_TYPES, ROTATIONS, spawned } from '../../../engine/piece.ts';
import { Random } from '../../../engine/random.ts';
import { footprintOf, routesFrom } from '../../../engine/routes.ts';
import { RULE_SET_NAMES, ruleSetOf } from '../../../engine/rule-sets.ts';
import { SPINS } from '../../../engine/spin.ts';
import { Stack } from '../../../engine/stack.ts';
import { linesOf, positionFrom, raggedRows } from './positions.ts';

/** Stacks of every height, each with a piece at the spawn or somewhere on its way down. */
function* situations(seed, count) {
  const random = new Random(seed);
  while (count > 0) {
    const rows = raggedRows(random, random.below(23));
    const start = spawned(PIECE_TYPES[Math.min(6, random.below(9))]);
    const elsewhere = { rotation: ROTATIONS[random.below(4)], x: random.below(10), y: random.below(22) };
    const piece = random.below(3) === 0 ? { ...start, ...elsewhere } : start;
    if (!Field.of(rows).fits(piece)) continue;
    yield { rows, piece, random };
    count--;
  }
}

describe.each(RULE_SET_NAMES)('under %s rules', (name) => {
  const rules = ruleSetOf({ rules: name });
  const landings = new Landings(rules);
  function listed(rows, piece, handiness = {}) {
    const type = PIECE_TYPES.indexOf(piece.type);
    const count = landings.list(columnsOf(rows), type, piece, { tucks: true, heavy: false, ...handiness });
    return Array.from(landings.found.subarray(0, count), moveOf);
  }

  test.each([
    ['light', false],
    ['heavy', true],
  ])('a %s piece lands just where the engine can take it, with the best spin that clears', (_, heavy) => {
    const spins = new Set();
    for (const { rows, piece } of situations(1, 300)) {
      const field = Field.of(rows);
      const from = heavy ? moved(piece, 0, -field.dropDistance(piece)) : piece;
      const possible = new Map();
      for (const route of routesFrom({ field, rules }, from, { fall: heavy ? Infinity : 0 })) {
        const footprint = footprintOf(route.piece);
        possible.set(footprint, [...(possible.get(footprint) ?? []), route.spin]);
      }
      const moves = listed(rows, piece, { heavy });
      const where = JSON.stringify([field.format(), piece]);
      expect(moves.map((move) => footprintOf(move.piece)).sort(), where).toEqual([...possible.keys()].sort());
      for (const move of moves) {
        const ways = possible.get(footprintOf(move.piece));
        const clears = linesOf({ rows }, move) > 0;
        const allowed = clears ? [SPINS.findLast((spin) => ways.includes(spin))] : ways;
        if (!allowed.includes(move.spin))
          expect.fail(`${JSON.stringify(move)} is not ${allowed} in ${where}`);
        if (clears) spins.add(`${move.piece.type === 'T' ? 'T' : 'other'} ${move.spin}`);
      }
    }
    expect([...spins]).toEqual(expect.arrayContaining(['T none', 'T mini', 'T full']));
    expect(spins.has('other mini')).toBe(name === 'league');
  });

  test('hands that do not tuck only drop', () => {
    const { rows, piece } = positionFrom('XX________ X___XXXXXX XX_XXXXXXX >T');
    const field = Field.of(rows);
    const drops = [...routesFrom({ field, rules }, piece, { lowers: false })];
    const footprints = (moves) => moves.map((move) => footprintOf(move.piece)).sort();
    expect(footprints(listed(rows, piece, { tucks: false }))).toEqual(footprints(drops));
    expect(listed(rows, piece).length).toBeGreaterThan(drops.length);
  });

  test('an imagined lock leaves the stack, attack, chain, Ren and garbage that a real one does', () => {
    const onlyAttack = {
      ...Object.fromEntries(Object.keys(SCHOOLS.wary).map((key) => [key, 0])),
      attack: 1,
    };
    const attacks = new Set();
    const perfect = { ...positionFrom('JJJJJJ____ >I'), random: new Random(1) };
    for (const { rows, piece, random } of [perfect, ...situations(2, 400)]) {
      for (const move of listed(rows, piece).filter(
        (move) => move.piece.y < 19 && linesOf({ rows }, move) > 0,
      )) {
        const [chain, clearsInARow, pendingGarbage] = [random.below(8), random.below(8), random.below(8)];
        const future = presentOf({ rows, chain, clearsInARow, pendingGarbage });
        lock(future, landingOf(move, future), rules, onlyAttack, 0);

        const stack = new Stack({ mode: 'versus', rules: name, seed: 1 }, () => {});
        stack.field.load(rows);
        Object.assign(stack.tally, { chain, clearsInARow });
        if (pendingGarbage > 0) stack.garbage.receive(pendingGarbage, 0);
        stack.lock(move.piece, move.spin, 0);
        stack.collapse();
        const { tally, field, garbage } = stack;
        const real = presentOf({ ...tally, rows: field.save(), pendingGarbage: garbage.lines });
        real[EARNED] = tally.attack;
        expect(future).toEqual(real);
        attacks.add(tally.attack);
      }
    }
    expect(attacks.size).toBeGreaterThan(8);
  });
});
