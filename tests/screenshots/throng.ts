import { Random } from '../../engine/random.ts';
import { WARDROBE } from '../../server/protocol/outfit.ts';
import { arrivalSpot } from '../../world/floor-plan/arrivals.ts';
import { freeMark } from '../../world/floor-plan/audience.ts';
import { CABINET_LAYOUTS } from '../../world/floor-plan/layout.ts';
import { bearing } from '../../world/geometry/space.ts';
import { HallClient } from '../support/hall-client.ts';
import { poseOf } from './cast.ts';

const NAMES = 'mochi bagof7 drop77 pudding こはる astro sir_spin bagel pento ren quokka ゆず ghost llama nori wallkick'.split(' ');

/** Each gives the next person's spot, from those that are taken. */
export const SPREADS = {
  audience: (taken, random) => freeMark(taken, 'flat', random.below(100) / 100),
  /** As they came in, and each has since stepped aside and turned to a game. */
  floor(taken, random) {
    const { x, z } = arrivalSpot(taken);
    const spot = { x: x + (random.below(30) - 15) / 100, z: z + (random.below(30) - 15) / 100 };
    return { ...spot, yaw: bearing(spot, CABINET_LAYOUTS[random.below(8)].screen.centre) };
  },
};

/** So many people in every outfit, who stand in a hall. They decode nothing, which keeps them cheap. */
export async function gatherThrong({ url, build }, code, count, spread, taken = []) {
  const random = new Random(4);
  const people = Array.from({ length: count }, (_, index) => {
    const spot = spread(taken, random);
    taken.push(spot);
    const device = index % 3 === 0 ? 'headset' : 'keyboard';
    const outfit = Object.fromEntries(Object.entries(WARDROBE).map(([part, kinds]) => [part, random.below(kinds)]));
    const name = NAMES[index % NAMES.length] + (index < NAMES.length ? '' : `_${random.below(90) + 10}`);
    const profile = { name, colour: random.below(8), device, outfit };
    const pose = poseOf({ ...spot, device, waves: index % 2 === 0 }, 1.3 + random.below(35) / 100);
    return new HallClient(url, { build, hall: { code }, seed: index + 1, blind: true, profile, pose });
  });
  await Promise.all(people.map((person) => person.connect()));
  return { people, leave: () => Promise.all(people.map((person) => person.leave())) };
}
