import type { Spot } from '../geometry/space.ts';
import { CABINET_LAYOUTS, ENTRANCE, MIRROR } from './layout.ts';
import { apart, isFreeFloor, type FloorPoint } from './standing-room.ts';

/** Each row looks between those of the row before. */
const [ROW_SPACING, PLACE_SPACING] = [0.8, 1.3];
const [ROWS, PLACES] = [12, 7];
/** From the middle of the hall. Further out are the lounges, and the backs of things. */
const FURTHEST = 8;
/** Metres from a cabinet's screen that are left to its player, and to those who come to watch them. */
const [PLAYING, WATCHING] = [2.3, 3.3];
const BEFORE_MIRROR = 2.2;
/** Those at the sides turn a little towards the cabinets. */
const FACED = { x: 0, z: 14 };

/** What speaks against a spot, each as a number of metres further from the entrance. */
const COST = { taken: 1000, close: 3, rightAhead: 6, ahead: 1.2, amongWatchers: 12 };
const [TAKEN, CLOSE] = [0.85, 1.2];
/** Of two people, one hides the hall from the other. */
const IN_LINE = { aside: 0.45, close: 1.4, far: 2.4 };

const fromCabinets = (spot: FloorPoint): number =>
  Math.min(...CABINET_LAYOUTS.map(({ screen }) => apart(spot, screen.centre)));

const isFit = (spot: FloorPoint): boolean =>
  Math.hypot(spot.x, spot.z) < (spot.z > 2 ? CABINET_LAYOUTS[0].screen.centre.z + 1 : FURTHEST) &&
  fromCabinets(spot) > PLAYING &&
  apart(spot, MIRROR.centre) > BEFORE_MIRROR &&
  isFreeFloor(spot);

function spotsOnFloor(): Spot[] {
  const spots: Spot[] = [];
  for (let row = -ROWS; row <= ROWS; row++) {
    for (let place = -PLACES; place <= PLACES; place++) {
      const x = ENTRANCE.x + (place + (row % 2) / 2) * PLACE_SPACING;
      const z = ENTRANCE.z + row * ROW_SPACING;
      spots.push({ x, z, yaw: Math.atan2(FACED.x - x, FACED.z - z) });
    }
  }
  return spots.filter(isFit);
}

/** In steps, so that two pages agree on it though they see a head sway differently. */
function crowding(spot: FloorPoint, other: FloorPoint): number {
  const along = Math.abs(spot.x - other.x) < IN_LINE.aside ? Math.abs(spot.z - other.z) : Infinity;
  const inLine = along < IN_LINE.close ? COST.rightAhead : along < IN_LINE.far ? COST.ahead : 0;
  return inLine + (apart(spot, other) < CLOSE ? COST.close : 0);
}

/**
 * Where somebody who comes in stands. `earlier` are those who came before them, in that order, and `later` any who are
 * already somewhere though they came after. An earlier one who is null has yet to say where they stand: their page is
 * working out the same as this, so their spot can be foreseen and left to them.
 */
export function arrivalSpot(
  earlier: readonly (FloorPoint | null)[],
  later: readonly FloorPoint[] = [],
): Spot {
  const spots = spotsOnFloor();
  const costs = spots.map(
    (spot) => apart(spot, ENTRANCE) + (fromCabinets(spot) < WATCHING ? COST.amongWatchers : 0),
  );
  const take = (other: FloorPoint): void =>
    spots.forEach((spot, index) => (costs[index] += apart(spot, other) < TAKEN ? COST.taken : 0));
  const best = (): Spot => spots[costs.indexOf(Math.min(...costs))];
  for (const other of [...earlier, ...later]) if (other) take(other);
  for (const known of earlier) {
    const other = known ?? best();
    if (!known) take(other);
    spots.forEach((spot, index) => (costs[index] += crowding(spot, other)));
  }
  return best();
}
