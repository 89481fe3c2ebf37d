import { rgbOf, type Rgb } from '../../render/colour.ts';

import { HALL_RADIUS } from '../../floor-plan/layout.ts';
import { FLAT, shining } from '../../render/mesh/model.ts';
import { disc, lathe, moulding, plate, points, starOutline, tube } from '../../render/mesh/shapes.ts';
import {
  arc,
  lerp,
  mix,
  polar,
  smoothStep,
  sweep,
  TURN,
  type Vec2,
  type Vec3,
} from '../../render/mesh/vectors.ts';
import { seededRandom } from './chance.ts';
import { addGlobe, addNeon } from './ornaments.ts';
import { BAYS, hasPillar, WALL_HEIGHT } from './room.ts';
import { BRASS, CREAM, INDIGO, MIDNIGHT, LAMPLIGHT } from '../../render/mesh/colours.ts';
import type { SceneryModel } from './scenery-model.ts';

const RIM = HALL_RADIUS + 0.25;
const RISE = 2.9;
const CROWN = 1.7;
export const CEILING_TOP = WALL_HEIGHT + RISE;

export function domeHeight(radius: number): number {
  return WALL_HEIGHT + RISE * (1 - (radius / RIM) ** 2.6);
}

/** (radius, height) from the crown down to the wall. */
const DOME = sweep(10, (part): Vec2 => {
  const radius = lerp(CROWN, RIM, part);
  return [radius, domeHeight(radius)];
});

function addDome(scenery: SceneryModel): void {
  const dusk = ([x, , z]: Vec3): Rgb => {
    const radius = Math.hypot(x, z);
    const night = mix(rgbOf('#3d2f86'), rgbOf('#17143f'), smoothStep(CROWN, 5, radius));
    return mix(
      mix(night, rgbOf('#3a2870'), smoothStep(6.5, 9.5, radius)),
      rgbOf('#a8636e'),
      smoothStep(8.6, RIM, radius),
    );
  };
  scenery.solid.add(lathe(DOME, 48), shining(dusk));
  for (let rib = 0; rib < BAYS; rib++) {
    const place = { yaw: ((rib + 0.5) / BAYS) * TURN };
    scenery.solid.add(
      moulding(DOME, points(0, -0.13, 0.2, -0.09, 0.2, 0.09, 0, 0.13)),
      { colour: INDIGO, glow: 0.4 },
      place,
    );
    scenery.solid.add(moulding(DOME, points(0.205, -0.02, 0.205, 0.02)), { colour: BRASS, glow: 0.7 }, place);
  }
  const crown = ([x, y]: Vec3): Rgb => mix(CREAM, rgbOf('#e0889a'), Math.hypot(x, y) / CROWN);
  scenery.within({ at: [0, CEILING_TOP - 0.05, 0], pitch: -FLAT }, () => {
    scenery.solid.add(disc(CROWN + 0.05, 32), shining(crown));
    scenery.solid.add(
      plate(starOutline(8, CROWN * 0.9, 0.55)),
      { colour: BRASS, glow: 0.7 },
      { at: [0, 0, -0.03] },
    );
    addNeon(scenery, arc([0, 0], CROWN, 0, 1, 32), LAMPLIGHT, 0.07, { at: [0, 0, -0.2] });
  });
}

function addPaintedStars({ solid }: SceneryModel): void {
  const random = seededRandom(5);
  const star = plate(starOutline(4, 1, 0.28));
  for (let count = 0; count < 90; count++) {
    const radius = lerp(2.4, 8.8, Math.sqrt(random()));
    const size = lerp(0.04, 0.13, random() ** 2);
    const yaw = random() * TURN;
    solid.add(star, shining(mix(BRASS, CREAM, random())), {
      at: polar(yaw, radius, domeHeight(radius) - 0.06),
      yaw,
      pitch: -FLAT + radius * 0.05,
      scale: [size, size, 1],
    });
  }
}

/** A string of bulbs that sags between two points. */
function addFestoon(scenery: SceneryModel, from: Vec3, to: Vec3, sag: number): void {
  const length = Math.hypot(to[0] - from[0], to[2] - from[2]);
  const line = sweep(Math.round(length / 0.65), (part): Vec2 => [
    part * length,
    (to[1] - from[1]) * part - 4 * sag * part * (1 - part),
  ]);
  scenery.within({ at: from, yaw: Math.atan2(from[2] - to[2], to[0] - from[0]) }, () => {
    scenery.solid.add(tube(line, 0.008, 3), { colour: MIDNIGHT });
    for (const [x, y] of line.slice(1, -1)) addGlobe(scenery, 0.045, [x, y - 0.05, 0]);
  });
}

function addPendant(scenery: SceneryModel, bearing: number, distance: number, height: number): void {
  scenery.within({ at: polar(bearing, distance, height) }, () => {
    scenery.solid.add(lathe(points(0.012, 0.2, 0.012, domeHeight(distance) - height), 3), { colour: BRASS });
    const shade = points(0.42, 0, 0.37, 0.14, 0.24, 0.27, 0.07, 0.33, 0.04, 0.45);
    scenery.solid.add(lathe(shade, 14), { colour: BRASS, glow: 0.25 });
    scenery.solid.add(lathe([...shade].reverse(), 14), shining(LAMPLIGHT));
    addGlobe(scenery, 0.16, [0, 0.02, 0]);
    scenery.light([0, 1.7 - height, 0], LAMPLIGHT, 6, 3.3);
  });
}

export function addCeiling(scenery: SceneryModel): void {
  addDome(scenery);
  addPaintedStars(scenery);
  const pillarTop = (pillar: number): Vec3 => polar(((pillar + 0.5) / BAYS) * TURN, HALL_RADIUS - 0.3, 6.9);
  // None behind the title.
  for (let pillar = 1; pillar < BAYS - 2; pillar++)
    if (hasPillar(pillar) && hasPillar(pillar + 1))
      addFestoon(scenery, pillarTop(pillar), pillarTop(pillar + 1), 0.55);
  for (let pillar = 1; pillar < BAYS; pillar += 2) {
    const from = pillar - (pillar > BAYS / 2 ? 1 : 0);
    if (!hasPillar(from)) continue;
    const [x, y, z] = pillarTop(from);
    addFestoon(scenery, [x, y, z], [x * 0.17, CEILING_TOP - 0.3, z * 0.17], 1.2);
  }
  for (const side of [-1, 1]) {
    addPendant(scenery, side * 0.86, 5.2, 4.9);
    addPendant(scenery, side * 1.65, 5.6, 5.1);
  }
  scenery.light([0, 2.2, -5.2], LAMPLIGHT, 6, 4);
  scenery.light([0, 2.6, 0.6], LAMPLIGHT, 7, 4.8);
}
