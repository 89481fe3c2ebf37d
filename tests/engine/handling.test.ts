import { describe, expect, test } from 'vitest';
import { Game } from '../../engine/game.ts';
import { UDORIS_HANDLING } from '../../engine/handling.ts';
import { atLevel, MARATHON, testCases } from './cases.ts';
import { replayOf } from './notation.ts';

const tuned = (handling: object) => ({ handling });
const CLEARS_A_LINE = 'XXX____XXX >IJ';

// prettier-ignore
describe('left and right', () => testCases([
  ['a press moves one cell', '>J', '10 +R 176', { piece: 'J0@5,20' }],
  ['the first repeat comes after das', '>J', '10 +R 177', { piece: 'J0@6,20' }],
  ['the next waits for arr', '>J', '10 +R 209', { piece: 'J0@6,20' }],
  ['and then comes', '>J', '10 +R 210', { piece: 'J0@7,20' }],
  ['a repeat comes before a release at its time', '>J', '+R 167 -R 900', { piece: 'J0@6,20' }],
  ['the Udoris preset is slower', '>J', '+R 254', { piece: 'J0@6,20' }, tuned(UDORIS_HANDLING)],
  ['a down while down does nothing', '>J', '+R 100 +R 166', { piece: 'J0@5,20' }],
  ['an up while up does nothing', '>J', '+R 100 -L 167', { piece: 'J0@6,20' }],
  ['arr 0 slides to the wall', '>J', '+R 167', { piece: 'J0@8,20' }, tuned({ arr: 0 })],
  ['arr 0 slides on once it has fallen past a block', '_______X__ __________*5 I0@4,5', '+R 1000', { piece: 'I0@7,4' }, tuned({ arr: 0 })],
  ['arr 0 at level 20 falls into the first pit', 'XXXXXX__X_*2 O0@3,2', '+R 200', { piece: 'O0@6,0' }, { ...atLevel(20), ...tuned({ arr: 0 }) }],
  ['arr 0 at level 19 skims it', 'XXXXXX__X_*2 O0@3,2', '+R 200', { piece: 'O0@8,2' }, { ...atLevel(19), ...tuned({ arr: 0 }) }],
  ['the later direction wins', '>J', '+L 100 +R 267', { piece: 'J0@5,20' }],
  ['letting the earlier go changes nothing', '>J', '+L 100 +R 150 -L 267', { piece: 'J0@5,20' }],
  ['letting the later go starts das again, without a move', '>J', '+L 100 +R 150 -R 316', { piece: 'J0@4,20' }],
  ['and then it repeats', '>J', '+L 100 +R 150 -R 317', { piece: 'J0@3,20' }],
  ['a blocked repeat keeps its beat', '>JJ', '+R 410 drop 430', { piece: 'J0@4,20' }],
  ['and moves the next piece on that beat', '>JJ', '+R 410 drop 431', { piece: 'J0@5,20' }],
  ['a press during a clear moves nothing', CLEARS_A_LINE, 'drop 200 +L 366', { piece: 'J0@4,20' }, MARATHON],
  ['but it charges', CLEARS_A_LINE, 'drop 111 +L 278', { piece: 'J0@3,20' }, MARATHON],
  ['dcd holds a repeat back after a turn', '>J', '+R 160 cw 219', { piece: 'J1@5,20' }, tuned({ dcd: 60 })],
  ['until it ends', '>J', '+R 160 cw 220', { piece: 'J1@6,20' }, tuned({ dcd: 60 })],
  ['dcd follows a hold', '>JL', '+R 300 hold 359', { piece: 'L0@4,20' }, tuned({ dcd: 60, arr: 0 })],
  ['dcd does not hold back a press', '>J', '5 L', { piece: 'J0@3,20' }, tuned({ dcd: 300 })],
  ['hard drop, then Left 2 ms later, moves only the next piece', '>IJ', '50 drop 52 L', { rows: '___IIII___', piece: 'J0@3,20' }],
]));

test.each([30, 60, 72, 90, 144, 240])(
  'at das 95, arr 10 and %i frames a second, 90 ms is a cell and 100 ms two',
  (rate) => {
    const cellsMoved = (held: number) => {
      const replay = replayOf('>T', `7 +R ~${held} -R`, tuned({ das: 95, arr: 10 }));
      const game = new Game(replay);
      const waiting = [...replay.events];
      for (let frame = 0; frame < rate / 2; frame++) {
        const now = Math.floor((frame * 1000) / rate);
        while (waiting.length > 0 && waiting[0][0] <= now) game.apply(waiting.shift()!);
        game.advanceTo(now);
      }
      return game.piece!.x - 4;
    };
    expect([cellsMoved(90), cellsMoved(100)]).toEqual([1, 2]);
  },
);

test('a game tells which buttons are down, so that all can be released', () => {
  const replay = replayOf('>T', '+L +soft +cw -cw');
  const game = new Game(replay);
  for (const event of replay.events) game.apply(event);
  expect([...game.buttonsDown]).toEqual(['left', 'softDrop']);
});

// prettier-ignore
describe('soft drop', () => testCases([
  ['it moves a row at the press', '>J', '10 +soft 42', { piece: 'J0@4,19' }],
  ['then one at each interval', '>J', '10 +soft 76', { piece: 'J0@4,17' }],
  ['each row restarts gravity', '>J', '900 soft 1899', { piece: 'J0@4,19' }],
  ['gravity then goes on', '>J', '900 soft 1900', { piece: 'J0@4,18' }],
  ['at 0 it falls to rest and does not lock', '>J', '+soft 499', { piece: 'J0@4,0', pieces: 0 }, tuned({ softDrop: 0 })],
  ['faster gravity keeps its pace', '>J', '+soft 193', { piece: 'J0@4,16' }, { ...atLevel(10), ...tuned({ softDrop: 200 }) }],
  ['held, it takes the next piece down too', '>JL', '+soft 10 drop 43', { piece: 'L0@4,19' }],
  ['it scores nothing, nor does hard drop', '>J', '+soft 100 drop', { score: 0, pieces: 1 }],
]));

// prettier-ignore
describe('hold', () => testCases([
  ['the first hold takes from the queue', '>JLTISZ', 'hold', { hold: 'J', piece: 'L0@4,20', next: 'TISZ' }],
  ['a second hold for one piece is refused', '>JLT', 'hold hold', { hold: 'J', piece: 'L0@4,20' }],
  ['the held piece comes back at the spawn, unturned', '>JLT', 'cw L soft hold drop hold', { hold: 'T', piece: 'J0@4,20' }],
  ['it restarts gravity', '>JL', '900 hold 1899', { piece: 'L0@4,20' }],
  ['holding into a filled cell loses', '______X___ __________*20 >TI', 'hold', { status: 'lost', piece: null }],
]));

// prettier-ignore
describe('turns and hold before a spawn', () => testCases([
  ['a turn still down applies', CLEARS_A_LINE, 'drop 100 +ccw 278', { piece: 'J3@4,20' }],
  ['one let go does not', CLEARS_A_LINE, 'drop 100 +ccw 277 -ccw 278', { piece: 'J0@4,20' }],
  ['nor one pressed for the piece before', CLEARS_A_LINE, 'cw +ccw drop 278', { piece: 'J0@4,20', lines: 1 }],
  ['the last turn pressed wins', CLEARS_A_LINE, 'drop +ccw +cw 278', { piece: 'J1@4,20' }],
  ['unless it was let go', CLEARS_A_LINE, 'drop +ccw cw 278', { piece: 'J3@4,20' }],
  ['hold goes first, whichever was pressed first', `${CLEARS_A_LINE}L`, 'drop +cw +hold 278', { hold: 'J', piece: 'L1@4,20' }],
  ['and is used up', `${CLEARS_A_LINE}L`, 'drop +hold 300 -hold hold', { hold: 'J', piece: 'L0@4,20' }],
  ['hold can dodge a filled cell', '______X___ __________*20 XXX____XXX I0@4,0 >IT', 'drop +hold 278', { piece: 'T0@4,20' }],
  ['a turn cannot', '______X___ __________*20 XXX____XXX I0@4,0 >IT', 'drop +cw 278', { status: 'lost' }],
  ['the turn comes before level 20 gravity', 'XXXXX_XXXX*6 ____XXXXXX I0@1,0 >I', 'drop +cw 278', { piece: 'I1@5,2' }, atLevel(20)],
  ['a hard drop pressed then is forgotten', CLEARS_A_LINE, 'drop 100 +drop 400', { pieces: 1 }],
], MARATHON));
