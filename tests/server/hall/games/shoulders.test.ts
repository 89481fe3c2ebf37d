import { expect, test } from 'vitest';
import { unpackPiece } from '../../../../server/protocol/well.ts';
import { SPOT_LIFE } from '../../../../server/protocol/entities.ts';
import { FakeHall } from '../fake-hall.ts';

const OUTLINE = { type: 'O', rotation: 0, x: 0, y: 1 };

function allowed() {
  const fake = new FakeHall();
  const ada = fake.playing({
    mode: 'practice',
    gravity: false,
    setup: { rows: ['XXX____XXX'], queue: 'OIO' },
  });
  const [bo, cy] = [fake.join(), fake.join()];
  ada.send('allowFriend', { player: bo.netId });
  const mark = (who, piece = OUTLINE) => {
    who.send('pointAt', { player: ada.netId, cell: { x: 3, y: 2 } });
    who.send('leaveOutline', { player: ada.netId, piece });
  };
  const marks = () => ada.entities('shoulder').map(({ spot, outline }) => [spot, unpackPiece(outline)]);
  return { fake, ada, bo, cy, mark, marks };
}

test('only the friend who is allowed marks the well, and their spot fades', () => {
  const { fake, ada, bo, cy, mark, marks } = allowed();
  for (const other of [cy, ada]) mark(other);
  expect(marks()).toEqual([[-1, null]]);
  mark(bo);
  expect(marks()).toEqual([[23, OUTLINE]]);
  fake.pass(SPOT_LIFE);
  expect(marks()).toEqual([[-1, OUTLINE]]);
  ada.send('allowFriend', { player: cy.netId });
  mark(bo);
  expect(marks()).toEqual([[-1, null]]);
});

test.each([
  ['a piece is put on it', ({ ada }) => ada.tap('left', 'left', 'left', 'hardDrop')],
  ['a clear moves the rows', ({ ada }) => ada.tap('hold', 'hardDrop')],
  ['the game is retried', ({ ada }) => ada.start({ mode: 'practice' })],
  ['it is put on filled cells', ({ bo, mark }) => mark(bo, { ...OUTLINE, y: 0 })],
  ['it is put through a wall', ({ bo, mark }) => mark(bo, { ...OUTLINE, x: 9 })],
])('an outline goes when %s', (_, happen) => {
  const hall = allowed();
  hall.mark(hall.bo);
  happen(hall);
  hall.fake.pass(500);
  expect(hall.marks()).toEqual([[23, null]]);
});

test.each([
  ['is withdrawn', ({ ada }) => ada.send('allowFriend', { player: null })],
  ['meets a ranked game', ({ ada }) => ada.start({ mode: 'marathon' })],
  ['meets a match', ({ ada }) => (ada.send('quit'), ada.send('openMatch', {}))],
  ['loses its seat', ({ ada }) => ada.send('stand')],
  ['loses its friend', ({ fake, bo }) => fake.hall.leave(bo.person)],
])('an allowance ends when it %s', (_, happen) => {
  const hall = allowed();
  happen(hall);
  hall.fake.pass(50);
  expect(hall.marks()).toEqual([]);
});

test('nobody is allowed outside practice, nor oneself, nor without end', () => {
  const { fake, ada, bo, cy } = allowed();
  const ranked = fake.playing();
  ranked.send('allowFriend', { player: bo.netId });
  ada.send('allowFriend', { player: ada.netId });
  expect([ranked.notices, ada.notices]).toEqual([['refused'], ['personGone']]);
  for (let turn = 0; turn < 8; turn++) ada.send('allowFriend', { player: [cy, bo][turn % 2].netId });
  expect(ada.notices).toEqual(['personGone', 'tooFast']);
});
