import { describe, expect, test } from 'vitest';
import { leagueAttack } from '../../engine/attack.ts';
import { analyseReplay } from '../../engine/index.ts';
import { Playback } from '../../engine/playback.ts';
import { replayOf } from './notation.ts';

const LEAGUE = { mode: 'versus', rules: 'league' };
const placed = (setup, script, options) =>
  analyseReplay(replayOf(setup, script, { ...LEAGUE, ...options })).placements;
const attacksOf = (...game) => placed(...game).map(({ attack }) => attack);

/** A well at the right wall, of coloured cells, on a floor that keeps any clear from being perfect. */
const WELL = 'LLLLLLLLL_*4 L_LLLLLLLL';
const TETRIS = 'cw R*5 drop';

describe('a spin', () => {
  const S_SLOT = 'LL__LLLLLL L__LLLLLLL L_LLLLLLL_';
  // prettier-ignore
  test.each([
    ['by an S that cannot move is a mini', `L_L_______ ${S_SLOT} S2@2,2`, 'flip flip drop', 'mini'],
    ['is not undone by a move that fails', `L_L_______ ${S_SLOT} S2@2,2`, 'flip flip L drop', 'mini'],
    ['needs a turn', `L_L_______ ${S_SLOT} S2@2,2`, 'drop', 'none'],
    ['by a walled-in O counts', '_LL_______ L__LLLLLLL L__LLLLLLL O0@1,0', 'cw drop', 'mini'],
    ['is none where the piece could go up', 'L__LLLLLLL L__LLLLLLL O0@1,0', 'cw drop', 'none'],
  ])('%s', (_, setup, script, spin) => expect(placed(setup, script)).toMatchObject([{ spin }]));

  test('by an O is none under the classic rules', () => {
    const setup = '_LL_______ L__LLLLLLL L__LLLLLLL O0@1,0';
    expect(placed(setup, 'cw drop', { rules: 'classic' })).toMatchObject([{ spin: 'none' }]);
  });
});

describe('the attack', () => {
  const worth = (lines, spin, backToBack, ren, circumstances) =>
    leagueAttack(
      { lines, spin, backToBack, ren },
      { perfect: false, digs: false, surge: 0, ...circumstances },
    );

  test('is the base and a back-to-back, multiplied by Ren and rounded down', () => {
    expect([0, 1, 2, 3, 4].map((ren) => worth(2, 'full', true, ren))).toEqual([5, 6, 7, 8, 10]);
    expect([1, 2, 3, 4].map((lines) => worth(lines, 'mini', false, 0))).toEqual([0, 1, 2, 4]);
  });

  test('of singles grows with a long Ren', () => {
    const rens = [1, 2, 5, 6, 15, 16, 42, 43];
    expect(rens.map((ren) => worth(1, 'none', false, ren))).toEqual([0, 1, 1, 2, 2, 3, 3, 4]);
  });

  test('has its bonuses added after the multiplier', () => {
    expect(worth(4, 'none', false, 4, { digs: true, perfect: true })).toBe(8 + 1 + 5);
    expect(worth(3, 'none', false, 0, { digs: true, surge: 6 })).toBe(2 + 6);
  });

  test('of a Tetris through grey rows is one more', () => {
    expect(attacksOf(`${WELL} >I`, TETRIS)).toEqual([4]);
    expect(attacksOf('XXXXXXXXX_*4 L_LLLLLLLL >I', TETRIS)).toEqual([5]);
  });
});

/** Five Os across an empty field are a perfect clear. */
const SWEEP = 'L*4 drop L*2 drop drop R*2 drop R*4 drop';
const OS = `>${'O'.repeat(40)}`;

function eventsOf(kind, script, options) {
  const seen = [];
  const playback = new Playback(replayOf(OS, script, { ...LEAGUE, ...options }));
  playback.seek(Infinity, (event) => event.kind === kind && seen.push(event));
  return { seen, snapshot: playback.game.snapshot() };
}

describe('a chain of perfect clears', () => {
  const sweeps = (count) => Array(count).fill(SWEEP).join(' ');
  const broken = (count, options) => eventsOf('clear', `${sweeps(count)} L*4 drop ${SWEEP}`, options).seen;

  test('stores a surge from its fourth back-to-back', () => {
    expect(eventsOf('clear', sweeps(4)).snapshot).toMatchObject({ backToBacks: 3, surge: 0 });
    expect(eventsOf('clear', sweeps(5)).snapshot).toMatchObject({ backToBacks: 4, surge: 4 });
  });

  test('sends it with the clear that ends the chain', () => {
    expect(broken(4).map(({ attack }) => attack)).toEqual([6, 7, 7, 7, 1]);
    expect(broken(5).at(-1)).toMatchObject({ attack: 5, surge: 4 });
  });

  test('is no chain under the classic rules', () => {
    expect(broken(5, { rules: 'classic' }).map(({ attack }) => attack)).toEqual([11, 11, 11, 11, 11, 1]);
  });

  test('is scaled by a multiplier, which carries its fractions over', () => {
    const { seen, snapshot } = eventsOf('attack', sweeps(3), { garbageMultiplier: 0.75 });
    expect([seen.map(({ lines }) => lines), snapshot.attack]).toEqual([[4, 5, 6], 20]);
  });

  test('keeps the classic rules in a version 1 replay, whatever fields that has', () => {
    const replay = replayOf(OS, SWEEP, { ...LEAGUE, version: 1 });
    expect(analyseReplay(replay).placements.at(-1).attack).toBe(11);
  });
});
