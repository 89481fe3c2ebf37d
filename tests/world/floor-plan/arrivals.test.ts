import { expect, test } from 'vitest';
import { Random } from '../../../engine/random.ts';
import { MAX_PEOPLE } from '../../../server/protocol/limits.ts';
import { arrivalSpot } from '../../../world/floor-plan/arrivals.ts';
import { CABINET_LAYOUTS, ENTRANCE, PANELS } from '../../../world/floor-plan/layout.ts';
import { viewingSpot } from '../../../world/floor-plan/places.ts';
import { apart, freeSpotBefore, isFreeFloor } from '../../../world/floor-plan/standing-room.ts';

const closest = (spots) =>
  Math.min(...spots.flatMap((spot, index) => spots.slice(0, index).map((other) => apart(spot, other))));
const fromPlayers = (spot) => Math.min(...CABINET_LAYOUTS.map(({ playerSpot }) => apart(spot, playerSpot)));

test('the first stands at the entrance, and the next beside them', () => {
  expect(arrivalSpot([])).toEqual(ENTRANCE);
  expect(arrivalSpot([ENTRANCE]).z).toBe(ENTRANCE.z);
});

test('a full hall that comes at once stands apart, though nobody has heard where the last dozen went', () => {
  const [spots, random] = [[], new Random(1)];
  const sway = () => (random.below(9) - 4) / 200;
  while (spots.length < MAX_PEOPLE) {
    const isUnheard = (index) => index >= spots.length - 12 && random.below(4) > 0;
    spots.push(
      arrivalSpot(
        spots.map(({ x, z }, index) => (isUnheard(index) ? null : { x: x + sway(), z: z + sway() })),
      ),
    );
  }
  expect(closest(spots)).toBeGreaterThan(1);
  expect(closest(spots.slice(0, 32))).toBeGreaterThan(1.25);
  for (const spot of spots) {
    expect([isFreeFloor(spot), fromPlayers(spot) > 1, Math.abs(spot.yaw) < 0.7]).toEqual([true, true, true]);
    const inLine = spots.filter((other) => other !== spot && Math.abs(other.x - spot.x) < 0.45);
    expect(Math.min(...inLine.map((other) => apart(spot, other)))).toBeGreaterThan(1.5);
  }
});

test('nobody arrives in somebody who has walked to the entrance, whenever they came', () => {
  const walker = { x: ENTRANCE.x + 0.3, z: ENTRANCE.z };
  for (const spot of [arrivalSpot([walker]), arrivalSpot([], [walker])])
    expect(apart(spot, walker)).toBeGreaterThan(0.85);
});

test.each([
  ['a cabinet', CABINET_LAYOUTS[0].screen],
  ['the wall', PANELS.wall],
])('sixty who watch %s each get a spot, facing it and clear of the players', (_, frame) => {
  const [spots, random] = [[], new Random(2)];
  const chance = () => random.below(1000) / 1000;
  while (spots.length < 60)
    spots.push(
      freeSpotBefore(frame, viewingSpot(frame, [2 * chance() - 1, 2 * chance() - 1]), spots, chance()),
    );
  expect(closest(spots)).toBeGreaterThan(0.7);
  for (const spot of spots) {
    expect([isFreeFloor(spot), fromPlayers(spot) > 0.6]).toEqual([true, true]);
    expect(Math.cos(Math.atan2(frame.centre.x - spot.x, frame.centre.z - spot.z) - spot.yaw)).toBeCloseTo(1);
  }
});
