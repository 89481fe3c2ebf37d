import { CABINET_LAYOUTS } from '../../world/floor-plan/layout.ts';
import { pointOn } from '../../world/geometry/frame.ts';
import { enterRoom } from '../support/headset-room.ts';
import { PARTY, withGuests } from './guests.ts';
import { paintRoom } from './made-up-room.ts';

const TABLE = { y: 0.72, far: -1.05 };

/** In an empty hall: a match against a bot on a table, while a friend watches. */
async function take(visitor, _, server) {
  const { headset, page } = visitor;
  await headset.furnish(TABLE);
  await headset.placeHead({ x: 0, y: 1.25, z: 0 });
  await enterRoom(visitor);
  for (const name of ['table', 'done', 'versus', 'open', 'bots', 'bot.1', 'ready'])
    await visitor.choose(name);
  const cabinet = await visitor.read(() => window.minohall.seat.cabinet);
  const { screen } = CABINET_LAYOUTS[cabinet];
  for (const side of ['left', 'right']) await headset.moveHand(side, { up: -1.1 });
  await headset.lookAt(pointOn(screen, 0.15, -0.25));
  await page.evaluate(`{ const __name = (named) => named; (${paintRoom})(${JSON.stringify(TABLE)}); }`);
  const friend = { ...PARTY[2], ...pointOn(screen, 0.3, 0, 2), yaw: screen.yaw };
  await withGuests(server, visitor, [friend], async () => {
    await visitor.until(() => window.minohall.seat.local?.phase === 'playing');
    await visitor.shootTetris('room', { cabinet, height: 9, after: 300 });
  });
}

export const ROOM_VIEWS = { room: [{ viewport: { width: 1800, height: 800 }, headset: true }, take] };
