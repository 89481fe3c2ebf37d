import { MIRROR } from '../../world/floor-plan/layout.ts';
import { pointOn } from '../../world/geometry/frame.ts';
import { joinHall } from '../support/hall-client.ts';
import { poseOf } from './cast.ts';

const dressed = (name, colour, [body, face, hat], doing) => ({
  name,
  colour,
  outfit: { body, face, hat },
  ...doing,
});

/** In an arc before a photographer at the entrance. */
export const PARTY = [
  dressed('mochi', 0, [4, 5, 8], { x: -1.85, z: -0.1, yaw: 2.7, emote: 'love' }),
  dressed('astro_t', 4, [3, 3, 5], {
    x: -0.85,
    z: -0.1,
    yaw: 2.9,
    chat: 'Versus, anyone? First to three!',
  }),
  dressed('pentomino', 2, [2, 0, 6], { x: 0.2, z: -0.4, yaw: 3.2, speaks: true }),
  dressed('こはる', 6, [1, 1, 4], { x: 1.25, z: -0.1, yaw: 3.45, chat: 'やります！' }),
  dressed('sir_spin', 1, [5, 7, 2], { x: 2.35, z: -0.1, yaw: 3.7, emote: 'wave' }),
];

export const FRIEND_AT_MIRROR = [
  dressed('bagel', 4, [3, 3, 3], {
    ...pointOn(MIRROR, 0.95, 0, 1.5),
    yaw: MIRROR.yaw - 0.3,
    emote: 'love',
  }),
];

/** Has these people in the hall while `shoot` runs. Their voices and emotes are set off in the page, to time them. */
export async function withGuests({ url, build }, visitor, roles, shoot) {
  const enter = ({ name, colour, outfit, ...place }) =>
    joinHall(url, { build, profile: { name, colour, outfit, device: 'keyboard' }, pose: poseOf(place, 1.5) });
  const guests = await Promise.all(roles.map(enter));
  const parts = roles.map((role, index) => ({ ...role, netId: guests[index].netId }));
  await visitor.until(
    (ids) => ids.every(window.minohall.avatars.headOf),
    parts.map(({ netId }) => netId),
  );
  await visitor.read(() => window.minohall.visuals.crowd.closet.load());
  roles.forEach(({ chat }, index) => chat && guests[index].send('chat', { text: chat }));
  await visitor.read((parts) => {
    const { avatars, eachFrame } = window.minohall;
    eachFrame.on('show', (now) => {
      for (const { netId, speaks, emote } of parts) {
        if (speaks) avatars.setSpeech(netId, 0.7);
        if (emote && window.shutter.at - now > 900) avatars.emote(netId, emote);
      }
    });
  }, parts);
  await shoot();
  await Promise.all(guests.map((guest) => guest.leave()));
}
