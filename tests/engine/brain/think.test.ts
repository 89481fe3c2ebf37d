import { describe, expect, test } from 'vitest';
import { BOT_LEVELS, LADDER } from '../../../engine/brain/ladder.ts';
import { think } from '../../../engine/brain/think.ts';
import { Field } from '../../../engine/field.ts';
import { Game } from '../../../engine/game.ts';
import { moved, spawned } from '../../../engine/piece.ts';
import { positionOf } from '../../../engine/position.ts';
import { Random } from '../../../engine/random.ts';
import { footprintOf, routeTo } from '../../../engine/routes.ts';
import { ruleSetOf } from '../../../engine/rule-sets.ts';
import { PlacingGame } from '../../support/placing-game.ts';
import { setupOf } from '../notation.ts';
import { linesOf, moveFrom, positionFrom, raggedRows } from './positions.ts';

const QUICKLY = { effort: 0.1 };
const best = (position, level = 10, options = {}) => think(position, level, { ...QUICKLY, ...options })[0];
const isReachable = (position, move, options = {}) => {
  const from = move.piece.type === position.piece.type ? position.piece : spawned(move.piece.type);
  const ground = { field: Field.of(position.rows), rules: ruleSetOf(position) };
  const rested = options.fall ? moved(from, 0, -ground.field.dropDistance(from)) : from;
  return routeTo(ground, rested, move, options) !== null;
};

/** Plays so many pieces from a setup, and returns the game and its clears. */
function played(text, pieces, { level = 10, rules = 'classic', chain = 0, aim } = {}) {
  const game = new PlacingGame({ seed: 3, rules, setup: setupOf(text) });
  game.stack.tally.chain = chain;
  while (pieces-- > 0 && !game.isLost) game.play(best(game.position, level, { aim }));
  return { game, clears: game.events.flatMap((event) => (event.kind === 'clear' ? event.clear : [])) };
}

const DOUBLE_SLOT = 'JJ________ J___JJJJJJ JJ_JJJJJJJ';
const TRIPLE_SLOT = 'JJ________ J_________ J_JJJJJJJJ J__JJJJJJJ J_JJJJJJJJ';

describe.each(['classic', 'league'])('under %s rules, the top rung', (rules) => {
  test.each([
    [2, DOUBLE_SLOT],
    [3, TRIPLE_SLOT],
  ])('spins a T for %i lines', (lines, rows) => {
    expect(played(`${rows} >TOSZLJ`, 3, { rules }).clears[0]).toMatchObject({ lines, spin: 'full' });
  });

  test('takes a perfect clear that is three pieces away', () => {
    const { game } = played('JJJJ______ JJJJ______ >OSOOLZ', 3, { rules });
    expect(game.stack.field.height).toBe(0);
  });

  test('digs through garbage', () => {
    const cheese = 'XX_XXXXXXX XXXXXXX_XX _XXXXXXXXX XXXXX_XXXX XXXXXXXXX_ XXX_XXXXXX XXXXXXXX_X X_XXXXXXXX';
    expect(played(cheese, 45, { rules }).game.stack.tally.dug).toBeGreaterThanOrEqual(7);
  });

  test('builds its own T-spins, and keeps back-to-back through most of its clears', () => {
    const { game, clears } = played('', 150, { rules });
    expect(clears.filter(({ spin }) => spin === 'full').length).toBeGreaterThan(12);
    expect(clears.filter(({ backToBack }) => backToBack).length).toBeGreaterThan(clears.length / 2);
    expect(game.stack.tally.attack).toBeGreaterThan(95);
  });
});

describe('the top rung', () => {
  test('tucks a piece under an overhang, which a rung that only drops does not', () => {
    const position = positionFrom('JJJ_______ J_________ JJJJJJJJJ_ >I');
    const tuck = footprintOf(moveFrom('I0@2,1').piece);
    expect(footprintOf(best(position, 10, { aim: 'lines' }).piece)).toBe(tuck);
    expect(think(position, 3).map(({ piece }) => footprintOf(piece))).not.toContain(tuck);
  });

  test('spins other pieces to keep its chain under league rules, where that counts', () => {
    const slotted = positionFrom('JJJJ__JJJJ JJJ__JJJJJ JJJJJJJJ_J >S', { chain: 3 });
    expect(best({ ...slotted, rules: 'league' })).toMatchObject({ spin: 'mini' });
    expect(think(slotted, 10).every(({ spin }) => spin === 'none')).toBe(true);
  });

  test('fires at once to cancel garbage that would bury it', () => {
    const position = positionFrom('JJJJJJJJJ_*9 >OSZLJT', { hold: 'I', pendingGarbage: 8 });
    expect(linesOf(position, best(position))).toBe(4);
  });

  test('takes the one move that does not lose', () => {
    const position = positionFrom('JJJJJJJJ__ JJJJJJJJ__ JJJJ_JJJJJ*18 >OTTT', { holdUsed: true });
    expect(linesOf(position, best(position))).toBe(2);
  });

  test('clears plain lines when that is the aim', () => {
    const { game, clears } = played('', 100, { aim: 'lines' });
    expect(clears.filter(({ spin }) => spin === 'full').length).toBeLessThan(3);
    expect(game.stack.tally.lines).toBeGreaterThanOrEqual(33);
  });
});

describe('think', () => {
  test('gives only moves that can be made, on any stack and from anywhere, and always one', () => {
    const random = new Random(5);
    for (let tries = 0; tries < 60; tries++) {
      const rules = tries % 2 ? 'league' : 'classic';
      const start = positionFrom('>TSIJ', { rules, rows: raggedRows(random, random.below(20)) });
      const field = Field.of(start.rows);
      const piece = moved(start.piece, 0, -random.below(field.dropDistance(start.piece) + 1));
      const position = { ...start, piece, pendingGarbage: random.below(30) };
      const moves = think(position, BOT_LEVELS[tries % 10], { effort: 0.02 });
      expect(moves.length).toBeGreaterThan(0);
      expect(moves.slice(0, 3).filter((move) => !isReachable(position, move))).toEqual([]);
    }
  });

  test('does not count on crossing a tower under instant gravity', () => {
    const position = positionFrom('__J_______*6 >OOO');
    const crosses = (move) => !isReachable(position, move, { fall: Infinity });
    expect(think(position, 10, QUICKLY).some(crosses)).toBe(true);
    expect(think({ ...position, gravityLevel: 20 }, 10, QUICKLY).some(crosses)).toBe(false);
  });

  test('uses the hold only if it is free, and the rung knows how', () => {
    const position = positionFrom('JJJJJJJJJ_*4 >SZ', { hold: 'I' });
    const typesOf = (position, level) => new Set(think(position, level).map(({ piece }) => piece.type));
    expect(typesOf(position, 10)).toContain('I');
    expect(typesOf({ ...position, hold: null }, 10)).toEqual(new Set('SZ'));
    expect(typesOf({ ...position, holdUsed: true }, 10)).toEqual(new Set('S'));
    expect(typesOf(position, 1)).toEqual(new Set('S'));
  });

  test('sees no further than the previews', () => {
    const seen = (queue) => positionOf(new Game({ mode: 'versus', seed: 1, setup: { queue } }));
    expect(think(seen('LJSZOIT'), 10, QUICKLY)).toEqual(think(seen('LJSZOIO'), 10, QUICKLY));
    expect(think(seen('LJSZOIT'), 10, QUICKLY)).not.toEqual(think(seen('LJOOOOT'), 10, QUICKLY));
  });

  test('repeats itself whatever it thought of in between, and errs by its seed', () => {
    const position = positionFrom(`${DOUBLE_SLOT} >LJSZOI`);
    const all = (seed) => BOT_LEVELS.map((level) => think(position, level, { seed, effort: 0.1 }));
    const first = all(1);
    think(positionFrom('XXXX_XXXXX*9 >TIOSZ', { rules: 'league' }), 10);
    expect(all(1)).toEqual(first);
    const differs = all(2).map((moves, index) => JSON.stringify(moves) !== JSON.stringify(first[index]));
    expect(differs).toEqual(BOT_LEVELS.map((level) => LADDER[level].blur > 0));
  });

  test.each([
    [11, {}, /level .* not 11/],
    [10, { effort: 0 }, /Effort .* not 0/],
    [10, { effort: NaN }, /Effort .* not NaN/],
  ])('refuses level %s with %o', (level, options, message) => {
    expect(() => think(positionFrom('>T'), level, options)).toThrow(message);
  });
});
