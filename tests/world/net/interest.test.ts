import { createNanoEvents } from 'nanoevents';
import { expect, it, vi } from 'vitest';
import { parseMessage } from '../../../server/hall/message-schemas.ts';
import { NO_INTEREST } from '../../../server/protocol/messages.ts';
import { MARKS } from '../../../world/floor-plan/audience.ts';
import { spotBehind } from '../../../world/floor-plan/places.ts';
import { interestOf, tellInterest } from '../../../world/net/interest.ts';

const from = (spot, turn = 0) => interestOf(spot, spot.yaw + turn, spot, null);

it('follows a cabinet that is faced from near by, and the stage from every mark before it', () => {
  expect(from(spotBehind(3)).cabinets & (1 << 3)).not.toBe(0);
  expect(from(spotBehind(3), Math.PI).cabinets).toBe(0);
  expect([from(spotBehind(3)).stage, MARKS.every((mark) => from(mark).stage)]).toEqual([false, true]);
});

it('names an eye that has left the head, in a way that the hall takes wherever it is', () => {
  const interest = interestOf({ x: 2.4, z: 300 }, 0, { x: 0, z: 0 }, 6);
  expect(parseMessage('interest', interest)).toEqual({
    eye: { x: 2, z: 16 },
    cabinets: 1 << 6,
    stage: false,
  });
  expect(from(MARKS[0]).eye).toBeNull();
});

it('is told when it changes, and again on a new socket', () => {
  const connection = { events: createNanoEvents(), send: vi.fn(), online: true };
  const update = tellInterest(connection, () => ({ ...NO_INTEREST, stage: true }));
  for (const now of [0, 1000]) update(now);
  expect(connection.send).toHaveBeenCalledTimes(1);
  connection.events.emit('welcome');
  update(2000);
  expect(connection.send).toHaveBeenCalledTimes(2);
});
