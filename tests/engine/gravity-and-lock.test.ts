import { describe, expect, test } from 'vitest';
import { atLevel, MARATHON, testCases } from './cases.ts';
import { play } from './notation.ts';

test.each(Array.from({ length: 19 }, (_, index) => index + 1))('level %i falls by the formula', (level) => {
  const interval = 1000 * (0.8 - 0.007 * (level - 1)) ** (level - 1);
  for (const rows of [1, 7, 19]) {
    const due = Math.ceil(rows * interval - 1e-9);
    for (const time of [due - 1, due]) {
      const fallen = Math.min(20, Math.floor(time / interval + 1e-9));
      expect(play('>T', `${time}`, atLevel(level)).piece).toBe(`T0@4,${20 - fallen}`);
    }
  }
});

// prettier-ignore
describe('gravity', () => testCases([
  ['moves and turns in the air do not delay it', '>L', '400 L 800 cw 999 R 1000', { piece: 'L1@4,19' }],
  ['it starts afresh off a ledge', '___X______*5 L0@4,5', '300 R 1299', { piece: 'L0@5,5' }],
  ['a whole interval later', '___X______*5 L0@4,5', '300 R 1300', { piece: 'L0@5,4' }],
  ['level 20 spawns at rest', '>L', '0', { piece: 'L0@4,0' }, atLevel(20)],
  ['level 20 drops after a move', '___X______*5 L0@4,5', 'R', { piece: 'L0@5,0' }, atLevel(20)],
  ['only marathon has a start level', '>L', '999', { piece: 'L0@4,20', level: 1 }, { startLevel: 20 }],
  ['the ghost rests on the stack', '___X______*5 >L', '0', { ghostY: 5 }, atLevel(15)],
  ['it is hidden from level 16', '>L', '0', { ghostY: null }, atLevel(16)],
]));

// prettier-ignore
describe('lock delay', () => testCases([
  ['it runs from the landing', 'L0@4,1', '1499', { pieces: 0 }],
  ['for 500 ms', 'L0@4,1', '1500', { pieces: 1, rows: '_____L____ ___LLL____' }],
  ['a move restarts it', 'L0@4,0', '499 R 998', { pieces: 0 }],
  ['a move at its time is too late', 'L0@4,0 >J', '500 R', { pieces: 1, piece: 'J0@5,20' }],
  ['a blocked move does not restart it', 'L0@8,0', '499 R 500', { pieces: 1 }],
  ['nor does soft drop', 'L0@4,0', '499 soft 500', { pieces: 1 }],
  ['fifteen restarts are allowed', 'O0@4,0', '(~400 cw)*15 ~499', { pieces: 0 }],
  ['a sixteenth move locks at once', 'O0@4,0', '(L R)*8', { pieces: 1, rows: '____OO____ ____OO____' }],
  ['moves before the first rest are free', 'O0@4,1', '(L R)*20 1000 (L R)*7 1499', { pieces: 0 }],
  ['moves in the air count after it, and the piece hangs on', '___X______ O0@3,1', 'R (R L)*8 999', { pieces: 0 }],
  ['a lower centre gives all fifteen back', '___X______ O0@3,1', 'R (R L)*8 1000 (R L)*7 R 1499', { pieces: 0 }],
  ['back on the same ledge, it locks as it rests', '___X______ O0@3,1', 'R (R L)*8 L', { pieces: 1 }],
  ['an instant slide counts once', 'O0@0,0', '(R L)*6 R +R 666', { pieces: 0, piece: 'O0@8,0' }, { handling: { arr: 0 } }],
]));

// prettier-ignore
describe('hard drop', () => testCases([
  ['it is ignored just after a piece locks by itself', 'L0@4,0', '599 drop', { pieces: 1 }],
  ['until the guard ends', 'L0@4,0', '600 drop', { pieces: 2 }],
  ['an ignored press does not act later', 'L0@4,0', '599 +drop 900', { pieces: 1 }],
  ['the guard can be off', 'L0@4,0', '500 drop', { pieces: 2 }, { handling: { dropGuard: 0 } }],
  ['two hard drops may follow at once', '>LJ', 'drop drop', { pieces: 2 }],
  ['held, it drops one piece', '>LJ', '+drop 900 +drop', { pieces: 1 }],
]));

// prettier-ignore
describe('clears and losses', () => testCases([
  ['marathon counts a clear at the lock and keeps its rows', 'XXX____XXX >I', 'drop 277', { lines: 1, score: 100, piece: null, ghostY: null, rows: 'XXXIIIIXXX' }, MARATHON],
  ['for 278 ms', 'XXX____XXX >IT', 'drop 278', { piece: 'T0@4,20', rows: '' }, MARATHON],
  ['a lock that clears nothing has no delay', '>IT', 'drop', { piece: 'T0@4,20' }, MARATHON],
  ['rows between cleared ones close up', 'ZZZZZZZZZ_ J_________ SSSSSSSSS_ _LLLLLLLL_ I1@9,2', 'drop', { lines: 2, rows: 'J________I _LLLLLLLLI' }],
  ['a row that was full from the start stays', 'XXX____XXX XXXXXXXXXX >I', 'drop', { lines: 1, rows: 'XXXXXXXXXX' }],
  ['a lock partly in the well is safe', 'X_________*19 O0@0,19', 'drop', { status: 'playing' }],
  ['a lock wholly above it loses', 'X_________*20 O0@0,20', '30 drop 900', { status: 'lost', time: 30, pieces: 1, piece: null }],
  ['a spawn on a filled cell loses', '____X_____*21', '900', { status: 'lost', time: 0, pieces: 0 }],
  ['nothing moves after a loss', 'X_________*20 O0@0,20', 'drop hold drop', { pieces: 1, hold: null }],
]));
