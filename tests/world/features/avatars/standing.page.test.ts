import { expect, test, vi } from 'vitest';
import { packPose } from '../../../../server/protocol/pose.ts';
import { LOOK_ROUND_EVERY } from '../../../../world/body/spot-finder.ts';
import { ENTRANCE } from '../../../../world/floor-plan/layout.ts';
import { apart } from '../../../../world/floor-plan/standing-room.ts';
import { useWiredWorld } from '../../app/wired-page.ts';
import { poseAt } from '../../avatar/support.ts';

const world = useWiredWorld();

const moveTo = (visitor, spot) => visitor.send('pose', packPose(poseAt(spot)));
const headOf = (page) => page.body.pose().head.position;

test('somebody comes in beside whoever is at the entrance, and the hall hears of no other spot', async () => {
  moveTo(world.fake.join(), ENTRANCE);
  const move = vi.spyOn(world.fake.hall, 'receive');
  const page = await world.open();
  await world.pass(300);
  expect(apart(headOf(page), ENTRANCE)).toBeCloseTo(1.3);
  const told = move.mock.calls.filter(([, type, pose]) => type === 'pose' && pose[0] !== 0);
  expect(told.map(([, , pose]) => pose)).toEqual([packPose(page.body.pose())]);
});

test('they go to another hall with no pose and are placed anew, unless they have walked', async () => {
  const page = await world.open();
  const comeIn = () => {
    page.connection.events.emit('leaving');
    page.patch(page.socket);
  };
  moveTo(world.fake.join(), ENTRANCE);
  await world.pass(300);
  expect([apart(headOf(page), ENTRANCE), page.appearance.poseElsewhere[0]]).toEqual([0, 0]);
  comeIn();
  expect(apart(headOf(page), ENTRANCE)).toBeGreaterThan(1);
  page.body.walker.standAt({ x: 3, z: 1, yaw: 0 });
  expect(page.appearance.poseElsewhere).toEqual(packPose(page.body.pose()));
  comeIn();
  expect(headOf(page)).toMatchObject({ x: 3, z: 1 });
});

test.each([
  ['a cabinet', ({ player }) => ({ kind: 'cabinet', cabinet: player.cabinet })],
  ['the stage', () => ({ kind: 'stage', cabinet: -1 })],
])('of two on one spot before %s, the later moves on, but not for a passer-by', async (_, targetOf) => {
  const [bo, earlier, page] = [world.fake.playing(), world.fake.join(), await world.open()];
  page.body.events.emit('pick', { ...targetOf(bo), distance: 1 });
  await world.pass(50);
  const spot = headOf(page);
  moveTo(earlier, spot);
  await world.pass(LOOK_ROUND_EVERY / 2);
  moveTo(earlier, { x: 5, z: 0 });
  await world.pass(2 * LOOK_ROUND_EVERY);
  expect(headOf(page)).toEqual(spot);
  moveTo(earlier, spot);
  await world.pass(3 * LOOK_ROUND_EVERY);
  expect(apart(headOf(page), spot)).toBeGreaterThan(0.5);
});
