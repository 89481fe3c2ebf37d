import { describe, expect, test } from 'vitest';
import { Field } from '../../engine/field.ts';
import { CLASSIC_KICKS, LEAGUE_KICKS } from '../../engine/kicks.ts';
import { cellsOf, moved, type Piece, type Rotation } from '../../engine/piece.ts';
import { tryTurn, type Turn } from '../../engine/rotation.ts';
import { MARATHON, testCases } from './cases.ts';
import { parsePiece, sortedCells } from './notation.ts';

// SRS as it is usually printed: moves of the turned shape within its box. The engine derives them from offsets.
const COMMON_KICKS = {
  '0 cw': '0,0 -1,0 -1,1 0,-2 -1,-2',
  '1 ccw': '0,0 1,0 1,-1 0,2 1,2',
  '1 cw': '0,0 1,0 1,-1 0,2 1,2',
  '2 ccw': '0,0 -1,0 -1,1 0,-2 -1,-2',
  '2 cw': '0,0 1,0 1,1 0,-2 1,-2',
  '3 ccw': '0,0 -1,0 -1,-1 0,2 -1,2',
  '3 cw': '0,0 -1,0 -1,-1 0,2 -1,2',
  '0 ccw': '0,0 1,0 1,1 0,-2 1,-2',
};
const I_KICKS = {
  '0 cw': '0,0 -2,0 1,0 -2,-1 1,2',
  '1 ccw': '0,0 2,0 -1,0 2,1 -1,-2',
  '1 cw': '0,0 -1,0 2,0 -1,2 2,-1',
  '2 ccw': '0,0 1,0 -2,0 1,-2 -2,1',
  '2 cw': '0,0 2,0 -1,0 2,1 -1,-2',
  '3 ccw': '0,0 -2,0 1,0 -2,-1 1,2',
  '3 cw': '0,0 1,0 -2,0 1,-2 -2,1',
  '0 ccw': '0,0 -1,0 2,0 -1,2 2,-1',
};
const FLIP_KICKS = {
  '0 flip': '0,0 0,1 1,0 -1,0 0,-1',
  '1 flip': '0,0 1,0 0,-1 0,1 -1,0',
  '2 flip': '0,0 0,-1 -1,0 1,0 0,1',
  '3 flip': '0,0 -1,0 0,1 0,-1 1,0',
};

const LEAGUE_I_KICKS = {
  '0 cw': '0,0 1,0 -2,0 -2,-1 1,2',
  '1 ccw': '0,0 -1,0 2,0 -1,-2 2,1',
  '1 cw': '0,0 -1,0 2,0 -1,2 2,-1',
  '2 ccw': '0,0 -2,0 1,0 -2,1 1,-2',
  '2 cw': '0,0 2,0 -1,0 2,1 -1,-2',
  '3 ccw': '0,0 1,0 -2,0 1,2 -2,-1',
  '3 cw': '0,0 1,0 -2,0 1,-2 -2,1',
  '0 ccw': '0,0 -1,0 2,0 2,-1 -1,2',
  '0 flip': '0,0 0,1',
  '1 flip': '0,0 1,0',
  '2 flip': '0,0 0,-1',
  '3 flip': '0,0 -1,0',
};
const LEAGUE_FLIP_KICKS = {
  '0 flip': '0,0 0,1 1,1 -1,1 1,0 -1,0',
  '1 flip': '0,0 1,0 1,2 1,1 0,2 0,1',
  '2 flip': '0,0 0,-1 -1,-1 1,-1 -1,0 1,0',
  '3 flip': '0,0 -1,0 -1,2 -1,1 0,2 0,1',
};
const TABLES = [...'ISZJLT'].flatMap((type) => [
  [type, 'classic', { ...(type === 'I' ? I_KICKS : COMMON_KICKS), ...FLIP_KICKS }, CLASSIC_KICKS],
  [type, 'league', type === 'I' ? LEAGUE_I_KICKS : { ...COMMON_KICKS, ...LEAGUE_FLIP_KICKS }, LEAGUE_KICKS],
]);

/** A field that is solid but for these pieces' cells. */
function roomFor(...pieces: Piece[]): Field {
  const field = Field.parse(Array(20).fill('XXXXXXXXXX'));
  for (const [x, y] of pieces.flatMap(cellsOf)) field.masks[y] &= ~(1 << x);
  return field;
}

describe.each(TABLES)('%s by the %s rules', (type, _, table, engineKicks) => {
  test.each(Object.entries(table))('from rotation %s tries %s, in that order', (move, kicks) => {
    const [rotation, turn] = [Number(move[0]) as Rotation, move.slice(2) as Turn];
    const piece = { type, rotation, x: 5, y: 10 };
    const unkicked = tryTurn(new Field(), piece, turn, engineKicks)!.piece;
    const targets = kicks.split(' ').map((kick) => moved(unkicked, ...(JSON.parse(`[${kick}]`) as [0, 0])));
    targets.forEach((target, index) => {
      expect(tryTurn(roomFor(target), piece, turn, engineKicks)).toEqual({
        piece: target,
        turn,
        kick: index,
      });
    });
    expect(tryTurn(roomFor(), piece, turn, engineKicks)).toBeNull();
  });
});

test.each(['cw', 'ccw', 'flip'] as const)('a walled-in O turns %s and keeps its cells', (turn) => {
  let piece = parsePiece('O0@4,5');
  const [field, cells] = [roomFor(piece), sortedCells(piece)];
  for (let times = 0; times < 4; times++) {
    const turned = tryTurn(field, piece, turn, CLASSIC_KICKS)!.piece;
    expect(turned.rotation).not.toBe(piece.rotation);
    expect(sortedCells(turned)).toEqual(cells);
    piece = turned;
  }
});

// prettier-ignore
testCases([
  ['a turn in the open keeps the centre', '>L', 'cw', { piece: 'L1@4,20' }],
  ['an I turns about the middle of its box', '>I', 'cw', { piece: 'I1@5,20' }],
  ['four turns come round', '>I', 'ccw*4', { piece: 'I0@4,20' }],
  ['a wall kicks a T away', 'T1@0,9', 'cw', { piece: 'T2@1,9' }],
  ['the floor kicks a T up', 'T0@4,0', 'cw', { piece: 'T1@3,1' }],
  ['an I in a shaft cannot turn', 'XXX_XXXXXX*8 I1@3,2', 'cw ccw', { piece: 'I1@3,2' }],
  ['a flip in the open is two turns', '>I', 'flip', { piece: 'I2@5,19' }],
  ['a flip on the floor kicks up', 'J0@4,0', 'flip', { piece: 'J2@4,1' }],
  ['a flip at a wall kicks out', 'T1@0,9', 'flip', { piece: 'T3@1,9' }],
  ['marathon has no flip', '>J', 'flip', { piece: 'J0@4,20' }, MARATHON],
]);
