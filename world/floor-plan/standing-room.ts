import { pointOn, type Frame } from '../geometry/frame.ts';
import type { Spot } from '../geometry/space.ts';
import { CABINET_LAYOUTS } from './layout.ts';
import { keepWalkable } from './walkable.ts';

export type FloorPoint = Pick<Spot, 'x' | 'z'>;

/** Between neighbours: just outside each other's personal space. */
export const SPACING = 0.8;
/** Of the spots before a frame: how many there are to either side of one's own, and behind it. */
const [ABREAST, BEHIND] = [9, 12];
/** A step to the side is this much worse than a step back. */
const ASIDE = 1.4;
/** For every so many people in the hall, one more spot is nearly as good as the best. */
const PEOPLE_A_CHOICE = 6;

export const apart = (a: FloorPoint, b: FloorPoint): number => Math.sqrt((a.x - b.x) ** 2 + (a.z - b.z) ** 2);

export const isFreeFloor = (spot: FloorPoint): boolean => apart(spot, keepWalkable(spot.x, spot.z)) === 0;

/** How many of the best spots to choose among, so that those who choose at the same moment seldom choose the same. */
export const choicesAmong = (others: readonly FloorPoint[]): number =>
  Math.floor(others.length / PEOPLE_A_CHOICE);

/** Where to watch a frame from: the `wanted` spot, or a free one near it. `chance` is from 0 up to 1. */
export function freeSpotBefore(
  frame: Frame,
  wanted: Spot,
  others: readonly FloorPoint[],
  chance: number,
): Spot {
  const isFree = (spot: FloorPoint): boolean => others.every((other) => apart(spot, other) > 0.9 * SPACING);
  const choices = 1 + choicesAmong(others);
  if (choices === 1 && isFree(wanted)) return wanted;
  const { centre, yaw } = frame;
  const own = { ...frame, centre: { ...centre, x: wanted.x, z: wanted.z } };
  const spots: { spot: Spot; cost: number }[] = [];
  for (let back = 0; back <= BEHIND; back++) {
    for (let step = -ABREAST; step <= ABREAST; step++) {
      const { x, z } = pointOn(own, step * SPACING, 0, back * SPACING);
      const aside = Math.abs((x - centre.x) * Math.cos(yaw) - (z - centre.z) * Math.sin(yaw));
      spots.push({
        spot: { x, z, yaw: Math.atan2(centre.x - x, centre.z - z) },
        cost: aside * ASIDE + back * SPACING,
      });
    }
  }
  const best: Spot[] = [];
  for (const { spot } of spots.sort((a, b) => a.cost - b.cost)) {
    const isAtCabinet = CABINET_LAYOUTS.some(({ screen }) => apart(spot, screen.centre) < 1.85);
    if (!isAtCabinet && isFree(spot) && isFreeFloor(spot) && best.push(spot) === choices) break;
  }
  return best[Math.floor(chance * best.length)] ?? wanted;
}
