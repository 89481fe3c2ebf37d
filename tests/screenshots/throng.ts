import { Random } from '../../engine/random.ts';
import { MAX_PEOPLE } from '../../server/protocol/limits.ts';
import { WARDROBE } from '../../server/protocol/outfit.ts';
import { arrivalSpot } from '../../world/floor-plan/arrivals.ts';
import { freeMark } from '../../world/floor-plan/audience.ts';
import { CABINET_LAYOUTS } from '../../world/floor-plan/layout.ts';
import { bearing } from '../../world/geometry/space.ts';
import { HallClient } from '../support/hall-client.ts';
import { poseOf } from './cast.ts';

const NAMES =
  'mochi bagof7 drop77 pudding こはる astro sir_spin bagel pento ren quokka ゆず ghost llama nori wallkick'.split(
    ' ',
  );

/** A camera on the stage's deck, which those near it have turned to. */
export const OVER_CROWD = { x: 0, y: 3.1, z: -7.2 };

/** Each gives the next person's spot, from those that are taken. */
export const SPREADS = {
  audience: (taken, random) => freeMark(taken, 'flat', random.below(100) / 100),
  /** As they came in, and each has since stepped aside and turned to a game or to the camera. */
  floor(taken, random) {
    const { x, z } = arrivalSpot(taken);
    const spot = { x: x + (random.below(30) - 15) / 100, z: z + (random.below(30) - 15) / 100 };
    const faced = spot.z < random.below(8) - 4 ? OVER_CROWD : CABINET_LAYOUTS[random.below(8)].screen.centre;
    return { ...spot, yaw: bearing(spot, faced) };
  },
};

/** So many people in every outfit, who stand in a hall. They decode nothing, which keeps them cheap. */
export async function gatherThrong({ url, build }, code, count, spread, taken = []) {
  const random = new Random(4);
  const people = Array.from({ length: count }, (_, index) => {
    const spot = spread(taken, random);
    taken.push(spot);
    const device = index % 3 === 0 ? 'headset' : 'keyboard';
    const outfit = Object.fromEntries(
      Object.entries(WARDROBE).map(([part, kinds]) => [part, random.below(kinds)]),
    );
    const name = NAMES[index % NAMES.length] + (index < NAMES.length ? '' : `_${random.below(90) + 10}`);
    const profile = { name, colour: random.below(8), device, outfit };
    const pose = poseOf({ ...spot, device, waves: index % 2 === 0 }, 1.3 + random.below(35) / 100);
    return new HallClient(url, { build, hall: { code }, seed: index + 1, blind: true, profile, pose });
  });
  await Promise.all(people.map((person) => person.connect()));
  return { people, leave: () => Promise.all(people.map((person) => person.leave())) };
}

/** Fills the cast's hall while `shoot` runs. */
export async function withFullHall(server, visitor, { players, onlookers }, shoot) {
  const taken = [OVER_CROWD, ...[...players, ...onlookers].map(({ role }) => role)];
  const { hall } = players[0].last('welcome');
  const { people, leave } = await gatherThrong(server, hall, MAX_PEOPLE - taken.length, SPREADS.floor, taken);
  await visitor.until((all) => window.minohall.roster.players.size >= all, MAX_PEOPLE);
  await visitor.read(() => window.minohall.visuals.crowd.closet.load());
  for (let fan = 0; fan < 14; fan++)
    people[fan * 4].send('emote', { kind: ['love', 'dance', 'wave'][fan % 3] });
  await shoot();
  await leave();
}
