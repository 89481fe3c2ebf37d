import { expect, test } from 'vitest';
import { Game } from '../../engine/game.ts';
import { positionOf } from '../../engine/position.ts';
import { reasonAgainst } from '../../engine/review/reasons.ts';
import { reviewOf } from '../../engine/review/review.ts';
import { played } from './played.ts';

const WELL = Array(4).fill('XXXXXXXXX_');
const SLOT = ['XX________', 'X___XXXXXX', 'XX_XXXXXXX'];

/** Each move is a type, a rotation, x and y, and a spin if it has one. */
function reason(rows, ...moves) {
  const [own, best] = moves.map((move) => {
    const [type, rotation, x, y, spin = 'none'] = move.split(' ');
    return { piece: { type, rotation: Number(rotation), x: Number(x), y: Number(y) }, spin };
  });
  const game = new Game({ mode: 'practice', seed: 1, setup: { rows, queue: `${own.piece.type}T` } });
  for (const { piece } of [own, best])
    expect([game.field.fits(piece), game.field.fits(piece, 0, -1)]).toEqual([true, false]);
  return reasonAgainst({ ...positionOf(game), chain: 1 }, own, best);
}

test.each([
  ['losesGame', Array(19).fill('___XXXX___'), 'O 0 4 19', 'O 0 0 0'],
  ['missesSpin', SLOT, 'T 0 7 2', 'T 2 2 1 full'],
  ['missesTetris', WELL, 'I 0 1 4', 'I 1 9 2'],
  ['makesHole', ['XXXX__XXX_'], 'I 0 4 1', 'I 0 1 1'],
  ['missesClear', ['XXXXXX____'], 'I 0 1 1', 'I 0 7 0'],
  ['spoilsSlot', SLOT, 'L 2 3 2', 'L 0 7 2'],
  ['coversHole', ['XXXXXXXX__', '_XXXXXXX__'], 'O 0 0 2', 'O 0 4 2'],
  ['breaksChain', ['XXXXXX____'], 'I 0 7 0', 'I 0 1 1'],
  ['missesSlot', SLOT.slice(1), 'O 0 8 2', 'O 0 3 2'],
  ['deepGap', Array(3).fill('__XXXXXXX_'), 'I 1 1 2', 'I 0 3 3'],
  ['fillsWell', Array(4).fill('__XXXXXXX_'), 'I 1 9 2', 'I 0 3 4'],
  ['higher', [], 'I 1 0 2', 'I 0 1 0'],
  ['rougher', [], 'O 0 4 0', 'O 0 0 0'],
  ['missesOverhang', [], 'O 0 0 0', 'S 0 1 0'],
  ['spendsPiece', [], 'I 0 1 0', 'L 0 1 0'],
  ['fitsWorse', [], 'O 0 8 0', 'O 0 0 0'],
])('%s is given as the reason where it is the plainest', (name, rows, own, best) => {
  expect(reason(rows, own, best)).toBe(name);
});

test('a review finds the Tetris that was passed up, and a set-up in which to try again', () => {
  const progress = [];
  const replay = played({ rows: WELL, queue: 'IOOOOOOO' }, ['>>>>']);
  const { mistakes, weighed, sound } = reviewOf([replay], (share) => progress.push(share));
  expect([weighed, sound, progress]).toEqual([1, 0, [0]]);
  expect(mistakes).toMatchObject([
    { number: 1, time: 0, played: { piece: { x: 7 } }, setup: { rows: WELL } },
  ]);
  expect(mistakes[0].setup.queue).toMatch(/^IOOOOOOO/);
  expect(reviewOf([played({ rows: WELL, queue: 'IOOOOOOO' }, ['x>>>>'])])).toMatchObject({
    mistakes: [],
    sound: 1,
  });
});

test('of a careless game it shows three, the costliest first, and no two from one stumble', () => {
  const { mistakes, weighed, sound } = reviewOf([
    played({}, ['', '<<<<', '>>>', '', 'x<<<', 'x>>>>', '', '<<', '>>', 'z', '<<<<', '>>>>']),
  ]);
  const [losses, numbers] = [
    mistakes.map(({ loss }) => loss),
    mistakes.map(({ number }) => number).sort((a, b) => a - b),
  ];
  expect([weighed, mistakes.length, sound < 9]).toEqual([12, 3, true]);
  expect(losses).toEqual([...losses].sort((a, b) => b - a));
  expect(Math.min(numbers[1] - numbers[0], numbers[2] - numbers[1])).toBeGreaterThanOrEqual(3);
});

test('of a piece that was taken back and placed again, only the last placement is weighed', () => {
  const replay = played({ rows: WELL, queue: 'IOOOOOOO' }, ['', 'u<', 'ux>>>>']);
  expect(reviewOf([replay])).toEqual({ mistakes: [], weighed: 1, sound: 1 });
});
