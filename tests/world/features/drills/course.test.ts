import { describe, expect, test } from 'vitest';
import { Game } from '../../../../engine/game.ts';
import { PIECE_TYPES } from '../../../../engine/piece.ts';
import { Random } from '../../../../engine/random.ts';
import { RULE_SET_NAMES } from '../../../../engine/rule-sets.ts';
import {
  CHAPTERS,
  drillOf,
  DRILLS,
  DRILLS_IN,
  exerciseOf,
  nextDrill,
} from '../../../../world/features/drills/course.ts';
import { readDrills } from '../../../../world/features/drills/drill.ts';
import { isSolved, judge, outlinesAfter } from '../../../../world/features/drills/judge.ts';
import { buttonToward, moveAfter } from '../../../../world/features/drills/showing.ts';
import { parsePiece } from '../../../engine/notation.ts';
import { buttonsFor } from './solving.ts';

const byId = (wanted) => DRILLS.find(({ id }) => id === wanted);
const movesOf = (text) =>
  text.split(' ').map((word) => ({
    piece: parsePiece(word.replace(/[*?]$/, '')),
    spin: { '*': 'full', '?': 'mini' }[word.at(-1)] ?? 'none',
  }));

/** A real game of the drill. The judge is given only what the engine says was locked. */
function tryAt(drill, rules = 'classic') {
  const [moves, clears, pressed] = [[], [], []];
  const game = new Game({ mode: 'practice', rules, ...exerciseOf(drill) }, (event) => {
    if (event.kind === 'lock') moves.push(event);
    if (event.kind === 'clear') clears.push({ ...event.clear, perfect: event.perfect });
  });
  const press = (button) => {
    pressed.push(button);
    game.apply([game.time, button, 'down']);
    game.apply([game.time + (button === 'softDrop' ? 1000 : 10), button, 'up']);
  };
  const verdict = () => judge(drill, moves);
  const isOver = () => verdict().failure !== null || isSolved(verdict());
  return { game, moves, clears, pressed, press, verdict, isOver };
}

/** What the engine itself must have seen, so that the judge is not the only witness. */
const PAY_OFFS = {
  tki: [{ spin: 'full', lines: 2 }],
  mko: [{ spin: 'full', lines: 2 }],
  'dt-cannon': [
    { spin: 'full', lines: 2 },
    { spin: 'full', lines: 3, backToBack: true },
  ],
  'perfect-opener': [{ perfect: true }],
};
const payOffOf = ({ id, goal: { kind, lines, times, ren } }) =>
  ({
    tetris: [{ lines: 4 }],
    spin: Array(times).fill({ spin: 'full', lines }),
    ren: [{ ren }],
    perfect: [{ perfect: true }],
    outlines: PAY_OFFS[id],
  })[kind];

describe.each(DRILLS.map((drill) => [drill.id, drill]))('%s', (_, drill) => {
  test.each(RULE_SET_NAMES)(
    'is solved by its solution under %s rules, by buttons that every device has',
    (rules) => {
      const { game, clears, pressed, press, verdict, isOver } = tryAt(drill, rules);
      for (const move of drill.solution.flat()) {
        expect(isOver()).toBe(false);
        for (const button of buttonsFor(game, move)) press(button);
      }
      expect(isSolved(verdict())).toBe(true);
      expect(pressed).not.toContain('stepDown');
      const payOff = payOffOf(drill);
      if (payOff) expect(clears.slice(-payOff.length)).toMatchObject(payOff);
      if (drill.goal.kind === 'dig') expect(game.field.format().join()).not.toContain('X');
    },
  );

  test('is solved by doing as Show me says', () => {
    const { game, moves, press, verdict, isOver } = tryAt(drill);
    for (let left = 200; left > 0 && !isOver(); left--) press(buttonToward(game, moveAfter(drill, moves)));
    expect(isSolved(verdict())).toBe(true);
  });

  test('is failed by dropping each piece where it spawns, and nearly always by dropping it anywhere', () => {
    const random = new Random(1);
    const play = (steer) => {
      const { game, press, verdict, isOver } = tryAt(drill);
      while (!isOver()) for (const button of [...steer(), 'hardDrop']) press(button);
      expect(game.status).toBe('playing');
      return isSolved(verdict());
    };
    const anywhere = () => [
      ...Array(random.below(4)).fill('cw'),
      ...Array(random.below(6)).fill(random.below(2) ? 'left' : 'right'),
    ];
    expect(play(() => [])).toBe(false);
    expect(Array.from({ length: 30 }, () => play(anywhere)).filter(Boolean).length).toBeLessThan(4);
  });

  test('is known by its game, and deals every piece that its limit and the hold can reach', () => {
    expect(drillOf(JSON.parse(JSON.stringify(exerciseOf(drill))))).toBe(drill);
    expect(drill.queue.length).toBeGreaterThan(drill.pieces);
  });
});

test('the course has at least 30 drills with ids of their own, in six chapters, and four openers on whole bags', () => {
  expect(new Set(DRILLS.map(({ id }) => id)).size).toBe(DRILLS.length);
  expect(DRILLS.length).toBeGreaterThanOrEqual(30);
  expect(CHAPTERS).toHaveLength(6);
  expect(DRILLS_IN.opener).toHaveLength(4);
  for (const bag of DRILLS_IN.opener.flatMap(({ queue }) => queue.match(/.{1,7}/g)))
    expect([...bag].sort()).toEqual([...PIECE_TYPES].sort());
});

test('every tip is in Japanese too', () => {
  for (const { tip } of DRILLS) expect(tip.ja).toMatch(/[\p{sc=Hira}]/u);
});

test.each([
  ['steps', 'S0@7,2', 'hole'],
  ['room-for-o', 'O0@7,3', 'tooHigh'],
  ['keep-the-well', 'I1@9,2', 'noTetris'],
  ['plug', 'J0@7,2', 'outOfPieces'],
  ['spin-single', 'T1@4,1', 'noSpin'],
  ['spin-single', 'T0@4,1?', 'mini'],
  ['rows-first', 'T2@4,1*', 'fewLines'],
  ['two-wide', 'L0@1,5', 'renBroken'],
  ['pair', 'J1@3,1', 'sticksOut'],
  ['tki', 'I0@5,0', 'offOutline'],
  ['tki', 'I0@4,0 L1@0,1 O0@8,0 S1@6,1 Z0@4,1 J2@4,3 T2@2,1', 'noSpin'],
])('in %s, %s fails by %s', (id, moves, failure) => {
  expect(judge(byId(id), movesOf(moves)).failure).toBe(failure);
});

test('a solution other than the stored one counts', () => {
  expect(isSolved(judge(byId('two-rows'), movesOf('J0@1,0 O0@6,0 L0@4,0 I0@2,1 O0@8,0')))).toBe(true);
});

test("an opener's outlines come a stage at a time, and may be filled in any order", () => {
  const left = (moves) =>
    outlinesAfter(byId('tki'), movesOf(moves))
      .map(({ type }) => type)
      .join('');
  expect(left('L1@0,1 I2@5,0')).toBe('OSZJ');
  expect(left('L1@0,1 I0@4,0 O0@8,0 S1@6,1 Z0@4,1 J2@4,3')).toBe('T');
});

test('the next drill is the first unsolved one after this, and then from the start', () => {
  const ids = DRILLS.map(({ id }) => id);
  expect(nextDrill([ids[0], ids[5]], DRILLS[4])).toBe(DRILLS[6]);
  expect(nextDrill(ids.slice(1), DRILLS[4])).toBe(DRILLS[0]);
  expect(nextDrill(ids)).toBeUndefined();
});

test('a malformed drill is refused by its place', () => {
  const drills = [{ ...byId('pair'), solution: ['J0@4,0 J9'] }];
  expect(() => readDrills('perfect', { drills })).toThrow(
    /Malformed drills \(perfect\): drills.0.solution.0.1: must be a move/,
  );
});
