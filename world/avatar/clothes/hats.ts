import { rgbOf, type Rgb } from '../../render/colour.ts';
import { WHITE } from '../../render/mesh/colours.ts';
import { FLAT, type Model, type Paint, type Transform } from '../../render/mesh/model.ts';
import { ball, lathe, plate, points, starOutline, tube, type Shape } from '../../render/mesh/shapes.ts';
import { arc, mix, scaled, TURN, type Vec3 } from '../../render/mesh/vectors.ts';
import { painted, SIDES, tinted } from '../paints.ts';
import { BONE } from '../skeleton.ts';
import { addBow } from './bow.ts';
import { onHead, type Tailor } from './fitting.ts';
import type { Fancy } from './names.ts';

const felt = (colour: string, glow = 0): Paint => painted(BONE.head, rgbOf(colour), { glow });
const OWN = tinted(BONE.head, 0.9);
const spun = (sides: number, ...profile: number[]): Shape => lathe(points(...profile), sides);

const hat =
  (place: Transform, build: (model: Model) => void): Tailor =>
  (model) =>
    onHead(model, () => model.within(place, () => build(model)));

/** One bevelled cell of a piece, a unit across, spun about its y. */
const CELL = spun(4, 0, -0.5, 0.52, -0.5, 0.7, -0.38, 0.7, 0.38, 0.52, 0.5, 0, 0.5);

export const HATS: Record<Fancy<'hat'>, Tailor> = {
  cap: hat({ at: [0, 0.135, 0.005], pitch: -0.14, yaw: 0.22 }, (model) => {
    const dome = lathe(arc([0, 0], 0.215, 0, 0.25, 4), 12);
    model.add(dome, felt('#4f55c4'), { scale: [1.06, 0.82, 1] });
    const peak = spun(10, 0, -0.008, 0.17, 0, 0.17, 0.004, 0, 0.04);
    model.add(peak, felt('#ffd84d'), { at: [0, 0.02, 0.19], scale: [1.08, 1, 1] });
    model.add(spun(5, 0.03, 0.168, 0, 0.2), felt('#ffd84d'));
    const star = plate(starOutline(5, 0.05, 0.024));
    model.add(star, felt('#ffffff', 0.6), { at: [0, 0.105, 0.182], yaw: Math.PI, pitch: 0.7 });
  }),

  topHat: hat({ at: [0.03, 0.205, 0], roll: -0.16, pitch: -0.06 }, (model) => {
    const silk = felt('#4b449c');
    model.add(spun(12, 0, 0, 0.22, 0.015, 0.225, 0.035, 0.12, 0.025), silk);
    model.add(spun(12, 0.13, 0.025, 0.135, 0.09), OWN);
    model.add(spun(12, 0.13, 0.09, 0.155, 0.28, 0.15, 0.29, 0, 0.29), silk);
  }),

  party: hat({ at: [0, 0.215, 0.02], roll: 0.1 }, (model) => {
    ['#ff5d8f', '#ffd84d', '#3fe0d0', '#ffffff'].forEach((colour, band) => {
      const [low, high] = [band / 4, (band + 1) / 4];
      model.add(spun(10, 0.105 * (1 - low), 0.3 * low, 0.105 * (1 - high), 0.3 * high), felt(colour, 0.25));
    });
    model.add(ball(0.038, 7), felt('#ffd84d', 0.4), { at: [0, 0.305, 0] });
    model.add(spun(10, 0.1, -0.02, 0.125, 0, 0.098, 0.025), felt('#ffffff', 0.2));
  }),

  wizard: hat({ at: [0, 0.17, 0], pitch: -0.16, roll: 0.06 }, (model) => {
    const velvet = felt('#6a4be0');
    const cone = spun(12, 0.17, 0.07, 0.11, 0.2, 0.055, 0.33, 0, 0.42);
    // Its tip flops over.
    const bent = cone.map((ring) =>
      ring.map(({ at: [x, y, z], normal }) => ({
        at: [x + 14 * Math.max(0, y - 0.15) ** 3.6, y, z] as Vec3,
        normal,
      })),
    );
    model.add(spun(12, 0, 0.01, 0.32, -0.015, 0.32, -0.005, 0.17, 0.035), velvet);
    model.add(spun(12, 0.188, 0.025, 0.172, 0.075), felt('#ffd45e', 0.4));
    model.add(bent, velvet);
    const star = plate(starOutline(5, 0.05, 0.022));
    model.add(star, felt('#ffe566', 1), { at: [0, 0.15, 0.142], yaw: Math.PI, pitch: 0.42 });
  }),

  headphones: hat({ at: [0, 0, 0.035] }, (model) => {
    model.add(tube(arc([0, 0], 0.27, 0.03, 0.47, 8), 0.02), felt('#484290'), { scale: [1.04, 0.95, 1.8] });
    for (const side of SIDES) {
      model.within({ at: [side * 0.225, 0, 0], roll: -side * FLAT }, () => {
        model.add(spun(9, 0.09, 0, 0.112, 0.045, 0.08, 0.095), felt('#484290'));
        model.add(spun(9, 0.08, 0.095, 0, 0.11), felt('#7dfff0', 0.9));
      });
    }
  }),

  straw: hat({ at: [0, 0.165, -0.01], pitch: -0.24 }, (model) => {
    const [light, dark] = [rgbOf('#ffe3a0'), rgbOf('#e8b566')];
    const straw = painted(BONE.head, ([x, , z]) => mix(light, dark, Math.hypot(x, z) * 2.4), { glow: 0.25 });
    model.add(spun(14, 0, 0.02, 0.31, -0.01, 0.31, 0, 0.18, 0.03), straw);
    model.add(spun(14, 0.195, 0.02, 0.186, 0.075), felt('#f0506e'));
    model.add(spun(14, 0.184, 0.075, 0.16, 0.14, 0.1, 0.17, 0, 0.178), straw);
  }),

  block: hat({ at: [0, 0.285, 0.07], roll: 0.08, scale: [0.125, 0.125, 0.125] }, (model) => {
    const purple = rgbOf('#c04df0');
    const bevelled = ([x, y, z]: Vec3): Rgb =>
      Math.abs(y) > 0.45
        ? mix(purple, WHITE, 0.12 - 0.2 * (x + z))
        : x + z < -0.1
          ? mix(purple, WHITE, 0.55)
          : scaled(purple, 0.6);
    for (const [x, y] of points(-1, 0, 0, 0, 1, 0, 0, 1)) {
      model.within({ at: [x, y, 0], pitch: FLAT }, () =>
        model.add(CELL, painted(BONE.head, bevelled, { glow: 0.7 }), { yaw: -TURN / 8 }),
      );
    }
  }),

  bow: hat({ at: [0.05, 0.235, 0.125], roll: -0.25, pitch: -0.3 }, (model) => {
    model.within({ scale: [1.3, 1.35, 1.3] }, () => addBow(model, felt('#dc1c48', 0.2), 8));
    model.add(ball(0.045, 8), felt('#ffffff', 0.3));
  }),

  chef: hat({ at: [0, 0.175, 0], pitch: -0.12, roll: 0.08 }, (model) => {
    const puff = spun(16, 0.15, 0.11, 0.215, 0.17, 0.225, 0.24, 0.15, 0.31, 0, 0.32);
    const pleated = puff.map((ring) =>
      ring.map(({ at: [x, y, z], normal }, pleat) => {
        const tuck = pleat % 2 ? 0.86 : 1;
        return { at: [x * tuck, y, z * tuck] as Vec3, normal: scaled(normal, tuck) };
      }),
    );
    model.add(spun(12, 0.172, -0.02, 0.16, 0.04), OWN);
    model.add(spun(12, 0.16, 0.04, 0.15, 0.13), felt('#ffffff', 0.3));
    model.add(pleated, felt('#ffffff', 0.3));
  }),

  sprout: hat({ at: [0, 0.22, 0.07] }, (model) => {
    const leaf = spun(6, 0, 0, 0.045, 0.04, 0.06, 0.1, 0.035, 0.16, 0, 0.2);
    const green = painted(BONE.head, ([, y]) => mix(rgbOf('#3fb85a'), rgbOf('#b4f56a'), y * 5), {
      glow: 0.4,
    });
    model.add(tube(points(0, -0.02, 0.012, 0.06, 0, 0.14), 0.012, 5), felt('#3fb85a', 0.3));
    for (const side of SIDES)
      model.add(leaf, green, { at: [0, 0.13, 0], roll: side * 1.05 + 0.1, scale: [1, 1 - side * 0.14, 0.4] });
  }),
};

/** The ears stay on beside the others. */
export const OVER_EARS: readonly Fancy<'hat'>[] = ['cap', 'topHat', 'wizard', 'straw', 'chef'];
