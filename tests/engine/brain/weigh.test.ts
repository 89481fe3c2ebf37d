import { describe, expect, test } from 'vitest';
import { weigh } from '../../../engine/brain/weigh.ts';
import { sortedCells } from '../notation.ts';
import { moveFrom, positionFrom } from './positions.ts';

const FLAT = positionFrom('JJJ_______ JJJJJJ____ >OLJITS', { hold: 'Z' });

describe.each(['attack', 'lines'])('weigh, aiming for %s,', (aim) => {
  test('finds no loss in its own choice, whichever rotation fills the cells', () => {
    const position = positionFrom('JJJJJJJJJ_*12 >ILJ', { holdUsed: true });
    for (const upright of [moveFrom('I1@9,2'), moveFrom('I3@9,1')]) {
      const { best, loss } = weigh(position, upright, { aim });
      expect([sortedCells(best.piece), loss]).toEqual([sortedCells(upright.piece), 0]);
    }
  });

  test('finds a real mistake in a new hole, and none in a tidy move', () => {
    const holed = moveFrom('O0@2,5');
    const position = positionFrom('JJJ_JJJ___ XXX_XXXXXX*4 >OLJSZT', { hold: 'O' });
    const { best, loss } = weigh(position, holed, { aim });
    expect(loss).toBeGreaterThan(1.5);
    expect(best).not.toEqual(holed);
    expect(weigh(FLAT, moveFrom('O0@3,1'), { aim }).loss).toBeLessThan(1.5);
  });

  test('charges most for losing a game that could go on', () => {
    const position = positionFrom('JJJJJJJJ__ JJJJJJJJ__ JJJJ_JJJJJ*18 >OTTT');
    expect(weigh(position, moveFrom('O0@0,20'), { aim }).loss).toBe(20);
  });

  test('takes a move that it could not make itself, and may prefer it', () => {
    const sealed = moveFrom('O0@8,0');
    const position = positionFrom('_JJJJJJJJJ*3 JJJJJJJJ__*2 >OSZ');
    expect(weigh(position, sealed, { aim })).toEqual({ best: sealed, loss: 0 });
  });
});

test('a plain clear that ends back-to-back is a mistake only when attack is the aim', () => {
  const position = positionFrom('JJJJJJJ___ JJJJJJJJJ_*2 >JOLSZI', { chain: 2, hold: 'L' });
  const burn = moveFrom('J2@8,2');
  expect(weigh(position, burn, { aim: 'attack' }).loss).toBeGreaterThan(1.5);
  expect(weigh(position, burn, { aim: 'lines' }).loss).toBeLessThan(0.5);
});
