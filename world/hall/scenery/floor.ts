import { rgbOf } from '../../render/colour.ts';
import { MARKS } from '../../floor-plan/audience.ts';
import { CABINET_LAYOUTS, HALL_RADIUS } from '../../floor-plan/layout.ts';
import { FLAT, shining, type Paint, type Transform } from '../../render/mesh/model.ts';
import {
  disc,
  moulding,
  plate,
  points,
  rectangle,
  starOutline,
  stroke,
  type Shape,
} from '../../render/mesh/shapes.ts';
import { arc, mix, scaled, sweep, TURN, type Vec2 } from '../../render/mesh/vectors.ts';
import { ACCENTS, addRelief, uniformly } from './ornaments.ts';
import { BRASS, WHITE } from '../../render/mesh/colours.ts';
import type { SceneryModel } from './scenery-model.ts';

const MEDALLION = 2.3;
const POLISHED = [0, 1];
const INLAY: Paint = { colour: scaled(BRASS, 0.56), glow: 0.15, tag: POLISHED };
const MARBLE: Paint = { colour: rgbOf('#221e4c'), tag: POLISHED };

/** Tiles, a medallion, a trail of lights from it to every seat, and a stud for each of the audience. */
export function addFloor({ floor }: SceneryModel): void {
  // Laid flat, y is the hall's z and -z is up.
  const layer = (level: number): Transform => ({ at: [0, 0, -0.0012 * level] });
  const ring = (radius: number, width: number): Shape => stroke(arc([0, 0], radius, 0, 1, 48), width);
  floor.within({ pitch: FLAT }, () => {
    floor.add(disc(MEDALLION, 48, 4), MARBLE);
    const outwards = sweep(13, (part): Vec2 => [part * (HALL_RADIUS + 0.3 - MEDALLION), 0]);
    floor.add(moulding(arc([0, 0], MEDALLION, 0, 1, 48), outwards), { colour: WHITE, tag: [1, 1] });
    for (const [radius, width] of points(MEDALLION, 0.06, MEDALLION - 0.13, 0.015, 1.45, 0.025)) {
      floor.add(ring(radius, width), INLAY, layer(1));
    }
    for (let ray = 0; ray < 16; ray++) {
      const length = ray % 2 ? 0.85 : 1.36;
      floor.within({ roll: (ray / 16) * TURN, ...layer(ray % 2 ? 1 : 2) }, () => {
        for (const side of [-1, 1]) {
          const colour = side < 0 ? INLAY.colour : rgbOf('#463c74');
          floor.add(plate(points(0, length, side * 0.17, 0.41)), { ...INLAY, colour });
        }
      });
      floor.within({ roll: ((ray + 0.5) / 16) * TURN }, () => {
        const accent = scaled(ACCENTS[(19 - ray) % 8], 0.8);
        addRelief(floor, ray, accent, 0.35, { at: [0, 1.81, -0.002], scale: [0.14, 0.14, 0.01] });
      });
    }
    const stud = plate(starOutline(4, 0.1, 0.035));
    for (const { x, z, yaw } of MARKS) {
      if (Math.hypot(x, z) > MEDALLION + 0.1)
        floor.add(stud, { ...INLAY, glow: 0.5 }, { at: [x, z, -0.0012], roll: -yaw });
    }
    CABINET_LAYOUTS.forEach(({ playerSpot }, cabinet) => {
      const distance = Math.hypot(playerSpot.x, playerSpot.z) + 0.25;
      floor.within({ roll: -playerSpot.yaw, ...layer(2) }, () => {
        floor.add(stroke(arc([0, distance], 0.42, 0, 1, 28), 0.025), shining(ACCENTS[cabinet]));
        for (let step = 0; step < 7; step++) {
          const lit = shining(mix(rgbOf('#3a3070'), ACCENTS[cabinet], 0.55 + step * 0.07));
          floor.add(rectangle(1, 1), lit, {
            at: [0, 2.75 + step * 0.48, 0],
            roll: TURN / 8,
            scale: uniformly(0.09),
          });
        }
      });
    });
  });
}
