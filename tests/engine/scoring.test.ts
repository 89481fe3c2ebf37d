import { describe, expect, test } from 'vitest';
import { FallingPiece } from '../../engine/falling-piece.ts';
import { Field } from '../../engine/field.ts';
import { CLASSIC_KICKS } from '../../engine/kicks.ts';
import { countLock, newTally } from '../../engine/scoring.ts';
import type { Spin } from '../../engine/spin.ts';
import { atLevel, MARATHON, testCases } from './cases.ts';
import { parsePiece } from './notation.ts';

const cleared = (lines: number, spin: Spin, points: number) => ({ clears: [{ lines, spin, points }] });
const SLOT = '_X________ X___XXXXXX XX_XXXXXXX';
const NOTCH = 'X_________*3 X_XXXXXXXX';
const TRIPLE_SLOT = 'XX________ X_________ X_XXXXXXXX X__XXXXXXX X_XXXXXXXX';

// prettier-ignore
describe('spins', () => testCases([
  ['three corners, both in front', `${SLOT} T1@2,1`, 'cw drop', cleared(2, 'full', 1200)],
  ['three corners, one in front', `${SLOT} T1@2,1`, 'ccw drop', cleared(1, 'mini', 200)],
  ['two corners are no spin', 'X___XXXXXX XX_XXXXXXX T1@2,1', 'cw drop', cleared(2, 'none', 300)],
  ['without a turn there is no spin', `${SLOT} T2@2,1`, 'drop', cleared(2, 'none', 300)],
  ['a wall counts as corners', '_XXXXXXXXX T0@1,1', 'cw drop', cleared(1, 'mini', 200)],
  ['the floor counts as corners', '_X__X_____ X___XXXXXX T3@3,1', 'cw drop', cleared(1, 'mini', 200)],
  ['a triple', `${TRIPLE_SLOT} T0@2,3`, 'cw drop', cleared(3, 'full', 1600)],
  ['the fifth kick makes a mini full', 'XX________ X_________ X_XXXXXXXX X__XXXXXXX X__XXXXXXX T0@2,3', 'cw drop', cleared(2, 'full', 1200)],
  ['a blocked move keeps the spin', `${SLOT} T1@2,1`, 'cw L R soft drop', cleared(2, 'full', 1200)],
  ['a lock by time keeps it', `${SLOT} T1@2,1`, 'cw 500', cleared(2, 'full', 1200)],
  ['a turn beside a wall of cells spins', `${NOTCH} T0@2,1`, 'cw drop', cleared(1, 'mini', 200)],
  ['a drop of one cell into the same place does not', `${NOTCH} T0@2,2`, 'cw L drop', cleared(1, 'none', 100)],
  ['a flip can spin', `${SLOT} T0@2,1`, 'flip drop', cleared(2, 'full', 1200)],
  ['only a T spins', 'XX__XXXXXX X__XXXXXXX S2@2,1', 'flip flip drop', cleared(2, 'none', 300)],
  ['a spin that clears nothing scores nothing', '_X________ X___XXXXX_ XX_XXXXXX_ T1@2,1', 'cw drop', { score: 0, clears: [] }],
]));

test('a shift forgets the turn before it', () => {
  const falling = new FallingPiece(parsePiece('T0@4,0'), new Field(), 1, 0);
  falling.turn('cw', CLASSIC_KICKS, 0);
  expect(falling.lastTurn).not.toBeNull();
  falling.shift(1, 1, 0);
  expect(falling.lastTurn).toBeNull();
});

/** `4` is a Tetris, `T2` a T-spin double, `t1` a mini single and `0` a lock that clears nothing. */
function pointsOf(locks: string): number[] {
  const tally = newTally(1, false);
  return locks.split(' ').flatMap((lock) => {
    const spin = lock[0] === 'T' ? 'full' : lock[0] === 't' ? 'mini' : 'none';
    return countLock(tally, Number(lock.at(-1)), spin)?.points ?? [];
  });
}

test.each([
  ['1 0 2 0 3 0 4', [100, 300, 500, 800]],
  ['4 0 4 0 T1 0 T2 0 T3 0 t1 0 t2', [800, 1200, 1200, 1800, 2400, 200, 600]],
  ['T1 0 1 0 T2 0 2 0 T3 0 3 0 t2', [800, 100, 1200, 300, 1600, 500, 400]],
  ['t1 0 4', [200, 1200]],
  ['4 T0 0 4', [800, 1200]],
  ['T0 4', [800]],
  ['4 4 1 4', [800, 1250, 200, 950]],
  ['1 1 0 1 1', [100, 150, 100, 150]],
  ['1 1 1 1 1 1 1 1 1 1 1 1', [100, 150, 200, 250, 300, 350, 400, 450, 500, 550, 1100, 1200]],
])('the locks %s score %j', (locks, points) => expect(pointsOf(locks)).toEqual(points));

test.each([
  [1, [10, 30, 60, 100]],
  [7, [10, 90, 180]],
  [20, [10, 220]],
])('from level %i the level rises at %j lines', (startLevel, thresholds) => {
  const tally = newTally(startLevel, true);
  const rises: number[] = [];
  while (rises.length < thresholds.length) {
    countLock(tally, 1, 'none');
    if (tally.level > startLevel + rises.length) rises.push(tally.lines);
  }
  expect(rises).toEqual(thresholds);
});

const THREE_TETRISES = ['XXXXX_XXXX*12 >III', '(cw drop ~278)*3'] as const;

// prettier-ignore
describe('levels', () => testCases([
  ['points are multiplied by the level', 'XXX____XXX >I', 'drop', { score: 700 }, atLevel(7)],
  ['the clear that brings a level is paid at it, Ren too', ...THREE_TETRISES, { points: [800, 1250, 2600], level: 2, score: 4650 }, MARATHON],
  ['each clear is listed', ...THREE_TETRISES, { clears: [{ backToBack: false, ren: 0 }, { backToBack: true, ren: 1 }, { backToBack: true, ren: 2 }] }],
  ['other modes do not level up by lines', ...THREE_TETRISES, { level: 1, lines: 12 }, { mode: 'ultra' }],
]));
