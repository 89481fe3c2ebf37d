import { describe, expect, test } from 'vitest';
import { Field } from '../../../engine/field.ts';
import { Game } from '../../../engine/game.ts';
import { controlsOf, Hands } from '../../../engine/hands/hands.ts';
import { handlingFor } from '../../../engine/hands/pace.ts';
import { spawned } from '../../../engine/piece.ts';
import { Random } from '../../../engine/random.ts';
import { identityOf, routesFrom } from '../../../engine/routes.ts';
import { RULE_SET_NAMES, ruleSetOf } from '../../../engine/rule-sets.ts';
import { rankMoves } from '../../support/planner/plan.ts';

const QUICK = { think: 100, tap: 50, holdsToWall: true };
const SLOW = { think: 1500, tap: 200, holdsToWall: false };
const SLOT = ['XX________', 'X___XXXXXX', 'XX_XXXXXXX'];
const T_SPIN = { piece: { type: 'T', rotation: 2, x: 2, y: 1 }, spin: 'full' };
const atWall = (type) => ({ piece: { type, rotation: 0, x: 0, y: 0 }, spin: 'none' });

function playing(options, pace, mind) {
  const [locks, log] = [[], []];
  const game = new Game({ mode: 'practice', seed: 1, handling: handlingFor(pace), ...options }, (event) => {
    if (event.kind === 'lock') locks.push(event);
  });
  const play = (input) => (log.push(input), game.apply(input));
  return { game, locks, log, hands: new Hands({ ...controlsOf(game), play }, pace, mind) };
}

const choosing =
  (...moves) =>
  (_, answer) =>
    answer(moves);

describe('hands', () => {
  test('pause, hold a direction to the wall, let go and drop', () => {
    const { hands, log } = playing({ setup: { queue: 'O' } }, QUICK, choosing(atWall('O')));
    hands.playUntil(10_000, 1);
    expect(log).toEqual([
      [100, 'left', 'down'],
      [150, 'left', 'up'],
      [200, 'hardDrop', 'down'],
      [200, 'hardDrop', 'up'],
    ]);
  });

  test('tap all the way at a pace that does not hold', () => {
    const { hands, log } = playing({ setup: { queue: 'O' } }, SLOW, choosing(atWall('O')));
    hands.playUntil(10_000, 1);
    expect(log.filter(([, , edge]) => edge === 'down').map(([time]) => time)).toEqual([
      1500, 1700, 1900, 2100, 2300,
    ]);
  });

  test.each([
    ['their own', handlingFor(QUICK)],
    ['the default', {}],
    ['the slowest', { das: 500, arr: 200, softDrop: 200, dcd: 333 }],
  ])('take a T from the hold and spin it in, with %s handling', (_, handling) => {
    const setup = { rows: SLOT, queue: 'SZ', hold: 'T' };
    const { hands, locks, game } = playing({ setup, handling }, QUICK, choosing(T_SPIN));
    hands.playUntil(60_000, 1);
    expect([locks[0], game.hold, game.buttonsDown.size]).toMatchObject([T_SPIN, 'S', 0]);
  });

  test('pass over moves that cannot be made, and with none left do little harm', () => {
    const inTheAir = { piece: spawned('O'), spin: 'none' };
    const setup = { queue: 'OSZ' };
    const picky = playing({ setup }, QUICK, choosing(T_SPIN, inTheAir, atWall('O')));
    const lost = playing({ setup: { ...setup, rows: ['XXXXXXX__X'] } }, QUICK, choosing());
    for (const { hands } of [picky, lost]) hands.playUntil(10_000, 1);
    expect([picky.locks[0], lost.game.tally.lines]).toMatchObject([atWall('O'), 1]);
  });

  test('give up a move that gravity keeps taking from them, before the piece locks by itself', () => {
    // prettier-ignore
    const rows = [
      'X_________', 'XXX_XXX___', 'XXXXXXX___', 'XXXXXXX___', 'XXXXXXX___',
      'XXXXXXX___', 'XXXXXXX__X', 'XXXXXX___X', 'XXXXXXX_XX', 'XXXXXXX_XX',
    ];
    const [slot, ledge] = [
      { ...T_SPIN.piece, x: 7, y: 2 },
      { type: 'T', rotation: 0, x: 5, y: 9 },
    ];
    const options = { mode: 'marathon', startLevel: 13, setup: { rows, queue: 'T' } };
    const mind = choosing({ piece: slot, spin: 'full' }, { piece: ledge, spin: 'none' });
    const { hands, locks } = playing(options, { think: 220, tap: 54, holdsToWall: true }, mind);
    hands.playUntil(Infinity, 1);
    expect(locks[0]).toMatchObject({ piece: expect.toBeOneOf([slot, ledge]), dropped: expect.any(Number) });
  });

  test('wait for a late answer, and ignore one for a piece that has locked', () => {
    const answers = [];
    const { hands, game, log, locks } = playing({ setup: { queue: 'OO' } }, QUICK, (_, answer) =>
      answers.push(answer),
    );
    const pass = (until) => {
      for (let time = game.time; time <= until; time += 50) {
        hands.playUntil(time);
        game.advanceTo(time);
      }
    };
    pass(21_000);
    answers[0]([atWall('O')]);
    pass(22_000);
    expect([locks.length, answers.length, log]).toEqual([1, 2, []]);
    answers[1]([atWall('O')]);
    pass(22_200);
    expect([locks[1], log[0][0]]).toMatchObject([atWall('O'), 22_000]);
  });

  test.each(RULE_SET_NAMES)(
    'make any tuck or spin that they are given under %s rules, as garbage rises',
    (rules) => {
      const random = new Random(7);
      let spins = 0;
      for (let seed = 0; seed < 12; seed++) {
        const wanted = [];
        const { hands, game, locks } = playing(
          { mode: 'versus', seed, rules },
          QUICK,
          ({ rows, piece }, answer) => {
            const routes = [...routesFrom({ field: Field.of(rows), rules: ruleSetOf({ rules }) }, piece)];
            // The last are the longest.
            wanted.push(
              routes.find(({ spin }) => spin !== 'none') ??
                routes.at(-1 - random.below(Math.min(4, routes.length))),
            );
            answer([wanted.at(-1)]);
          },
        );
        while (game.status === 'playing' && game.field.height < 14) {
          game.apply([game.time, 'garbage', 1]);
          hands.playUntil(Infinity, 1);
        }
        expect(locks.map(identityOf)).toEqual(wanted.map(identityOf));
        spins += locks.filter(({ spin }) => spin !== 'none').length;
      }
      expect(spins).toBeGreaterThan(0);
    },
  );

  test.each([1, 8, 12, 15, 20].flatMap((level) => [QUICK, SLOW].map((pace) => [level, pace])))(
    'at level %i and pace %j drop every piece themselves, on a place that they were offered',
    (startLevel, pace) => {
      const offered = [];
      const { hands, locks, game } = playing({ mode: 'marathon', startLevel }, pace, (position, answer) => {
        offered.push(rankMoves(position));
        answer(offered.at(-1));
      });
      hands.playUntil(Infinity, 30);
      expect(locks.filter(({ dropped }) => dropped !== null)).toHaveLength(30);
      expect(game.tally.lines).toBeGreaterThan(2);
      for (const [index, lock] of locks.entries())
        expect(offered[index].map(identityOf)).toContain(identityOf(lock));
    },
  );
});
