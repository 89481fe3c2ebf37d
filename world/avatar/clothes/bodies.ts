import { rgbOf } from '../../render/colour.ts';
import { BRASS, CREAM, WHITE } from '../../render/mesh/colours.ts';
import type { Model, Paint } from '../../render/mesh/model.ts';
import { lathe, points, type Shape } from '../../render/mesh/shapes.ts';
import { lerp, sweep, times, type Vec2 } from '../../render/mesh/vectors.ts';
import { painted, SIDES, SKIN, tinted } from '../paints.ts';
import { BONE } from '../skeleton.ts';
import { addBow } from './bow.ts';
import type { Tailor } from './fitting.ts';
import type { Fancy } from './names.ts';
import { addShoe, addTrouserLeg, SQUASHED } from './plain.ts';

const cloth = (colour: string, glow = 0): Paint => painted(BONE.torso, rgbOf(colour), { glow });
const OWN = tinted(BONE.torso, 0.94);
const LINEN = painted(BONE.torso, CREAM);
const GOLD = painted(BONE.torso, BRASS, { glow: 0.5 });
const [FRONT, BACK] = [0, Math.PI];

function addRound(model: Model, profile: readonly Vec2[], paint: Paint): void {
  model.add(lathe(profile, 12), paint, SQUASHED);
}

function radiusAt(profile: readonly Vec2[], height: number): number {
  const upper = Math.max(
    1,
    profile.findIndex(([, y]) => y >= height),
  );
  const [[from, low], [to, high]] = [profile[upper - 1], profile[upper]];
  return lerp(from, to, (height - low) / (high - low));
}

/** Sews things on a torso. Each row of one is a height, and the radians from `middle` at which it begins and ends. */
const sewingOn =
  (model: Model, profile: readonly Vec2[]) =>
  (paint: Paint, middle: number, rows: readonly number[], layer = 1): void => {
    const steps = Math.ceil(
      Math.max(...times(rows.length / 3, (row) => Math.abs(rows[row * 3 + 2] - rows[row * 3 + 1]))) / 0.45,
    );
    const shape: Shape = times(rows.length / 3, (row) => {
      const [y, from, to] = rows.slice(row * 3);
      const radius = radiusAt(profile, y) + 0.004 + 0.009 * layer;
      return sweep(steps, (part) => {
        const bearing = middle + lerp(from, to, part);
        const [x, z] = [Math.sin(bearing), Math.cos(bearing)];
        return { at: [x * radius, y, z * radius], normal: [x * 0.97, 0.24, z * 0.97] };
      });
    });
    model.add(shape, paint, SQUASHED);
  };

/** A stud or a light, as rows to sew on. */
const stud = (y: number, size: number): number[] => [
  y - size,
  -size * 4.6,
  size * 4.6,
  y + size,
  -size * 4.6,
  size * 4.6,
];

function addLegs(model: Model, leg: string, shoe: string): void {
  for (const side of SIDES) {
    addTrouserLeg(model, side, painted(BONE.leg, rgbOf(leg), { side }));
    addShoe(model, side, painted(BONE.leg, rgbOf(shoe), { side }));
  }
}

/** For what a skirt leaves in view. */
function addAnkles(model: Model, top: number, leg: Paint['colour'], shoe: string): void {
  for (const side of SIDES) {
    const ankle = lathe(points(0.055, 0.1, 0.075, top), 7);
    model.add(ankle, painted(BONE.leg, leg, { side }), { at: [side * 0.11, 0, 0] });
    addShoe(model, side, painted(BONE.leg, rgbOf(shoe), { side }));
  }
}

export const BODIES: Record<Fancy<'body'>, Tailor> = {
  dress(model) {
    const bodice = points(0.19, 0.9, 0.215, 1.08, 0.12, 1.3);
    model.add(lathe(points(0.37, 0.44, 0.34, 0.58, 0.27, 0.77, 0.19, 0.88), 12), OWN);
    model.add(lathe(points(0.05, 0.46, 0.385, 0.38, 0.37, 0.44), 12), LINEN);
    addRound(model, bodice, OWN);
    model.add(lathe(points(0.205, 0.86, 0.2, 0.94), 12), LINEN, { scale: [1, 1, 0.95] });
    addRound(model, points(0.235, 1.15, 0.13, 1.305), LINEN);
    model.within({ at: [0, 0.9, -0.22], scale: [1.2, 1.2, 1] }, () => addBow(model, LINEN));
    for (const y of [1, 1.07]) sewingOn(model, bodice)(LINEN, FRONT, stud(y, 0.016));
    addAnkles(model, 0.5, WHITE, '#b8476f');
  },

  dungarees(model) {
    const [shirt, denim] = [points(0.25, 0.84, 0.245, 0.95, 0.21, 1.13, 0.12, 1.3), cloth('#4f7fd0')];
    const sew = sewingOn(model, shirt);
    addRound(model, shirt, OWN);
    addRound(model, points(0.05, 0.55, 0.225, 0.58, 0.268, 0.7, 0.26, 0.86, 0.24, 0.86), denim);
    sew(denim, FRONT, [0.85, -0.66, 0.66, 0.95, -0.6, 0.6, 1.07, -0.6, 0.6]);
    sew(cloth('#8fb6f0'), FRONT, [0.9, -0.2, 0.2, 0.93, -0.28, 0.28, 1, -0.3, 0.3], 2);
    for (const side of SIDES) {
      const strap = [
        1.06,
        side * 0.36,
        side * 0.6,
        1.13,
        side * 0.42,
        side * 0.7,
        1.28,
        side * 0.8,
        side * 1.25,
      ];
      sew(denim, FRONT, strap);
      sew(denim, BACK, [0.85, side * 0.1, side * 0.35, 0.95, side * 0.16, side * 0.42, ...strap.slice(3)]);
      sew(GOLD, side * 0.47, stud(1.05, 0.02), 2);
    }
    addLegs(model, '#4f7fd0', '#ffcf4d');
  },

  spacesuit(model) {
    const suit = points(0.1, 0.56, 0.25, 0.62, 0.28, 0.8, 0.265, 1.05, 0.19, 1.22);
    const sew = sewingOn(model, suit);
    addRound(model, suit, cloth('#f2f4ff'));
    addRound(model, points(0.275, 0.7, 0.288, 0.78), OWN);
    addRound(model, points(0.23, 1.17, 0.24, 1.25, 0.13, 1.3), cloth('#9aa3d6'));
    sew(cloth('#2b2866'), FRONT, [0.88, -0.44, 0.44, 1.05, -0.44, 0.44]);
    ['#ff5d8f', '#ffd84d', '#3fe0d0'].forEach((light, index) =>
      sew(cloth(light, 1), (index - 1) * 0.26, stud(0.965, 0.022), 2),
    );
    for (const side of SIDES) {
      const tank = lathe(points(0, 0.72, 0.085, 0.78, 0.085, 1.12, 0, 1.2), 6);
      model.add(tank, tinted(BONE.torso, 0.85), { at: [side * 0.09, 0, -0.26] });
      const boot = lathe(points(0.115, 0, 0.11, 0.12, 0.085, 0.24), 7);
      model.add(boot, tinted(BONE.leg, 0.8, { side }), { at: [side * 0.125, 0, 0.02], scale: [1, 1, 1.3] });
      const leg = lathe(points(0.08, 0.2, 0.12, 0.36, 0.125, 0.66), 7);
      model.add(leg, painted(BONE.leg, rgbOf('#f2f4ff'), { side }), { at: [side * 0.12, 0, 0] });
    }
  },

  yukata(model) {
    const robe = points(0.1, 0.2, 0.285, 0.19, 0.26, 0.6, 0.24, 0.95, 0.21, 1.13, 0.12, 1.3);
    const [sew, sash] = [sewingOn(model, robe.slice(1)), cloth('#3b3480')];
    addRound(model, robe, OWN);
    addRound(model, points(0.268, 0.76, 0.258, 0.94), sash);
    addRound(model, points(0.27, 0.84, 0.269, 0.86), GOLD);
    // Left over right, as the living wear it.
    sew(LINEN, FRONT, [1.08, -0.1, 0.2, 1.13, 0.05, 0.4, 1.28, 0.7, 1.3]);
    sew(LINEN, FRONT, [0.94, 0.3, 0.58, 1.13, -0.4, -0.05, 1.28, -1.3, -0.7], 2);
    sew(tinted(BONE.torso, 0.66), FRONT, [0.19, 0.5, 0.56, 0.6, 0.48, 0.54, 0.76, 0.46, 0.52]);
    times(9, (petal) => {
      const y = 0.3 + (petal % 3) * 0.15;
      sew(LINEN, petal * 0.7 - 0.55, [y - 0.045, 0, 0, y, -0.13, 0.13, y + 0.045, 0, 0]);
    });
    model.within({ at: [0, 0.86, -0.25], scale: [1.4, 1.5, 1] }, () => addBow(model, sash));
    for (const side of SIDES) addShoe(model, side, painted(BONE.leg, SKIN, { side }));
  },

  waistcoat(model) {
    const coat = points(0.1, 0.6, 0.245, 0.62, 0.255, 0.8, 0.245, 0.95, 0.21, 1.13, 0.12, 1.3);
    const sew = sewingOn(model, coat.slice(1));
    addRound(model, coat, cloth('#48429c'));
    addRound(model, points(0.175, 1.21, 0.15, 1.3), cloth('#ffffff'));
    sew(cloth('#ffffff'), FRONT, [0.9, 0, 0, 0.95, -0.12, 0.12, 1.13, -0.55, 0.55, 1.24, -0.8, 0.8]);
    for (const y of [0.7, 0.77, 0.84]) sew(GOLD, FRONT, stud(y, 0.017));
    sew(OWN, -0.75, [0.98, -0.16, 0.16, 1.03, 0, 0]);
    sew(OWN, BACK, [0.76, -0.6, 0.6, 0.82, -0.6, 0.6]);
    model.within({ at: [0, 1.17, 0.185], scale: [0.6, 0.6, 0.6] }, () => addBow(model, OWN));
    addLegs(model, '#7a76b8', '#6b3f4e');
  },
};
