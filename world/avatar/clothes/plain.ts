import { rgbOf } from '../../render/colour.ts';
import { BLOCK_SHAPES } from '../../render/mesh/block-shapes.ts';
import { CREAM, MIDNIGHT, WHITE } from '../../render/mesh/colours.ts';
import type { Model, Paint, Transform } from '../../render/mesh/model.ts';
import { block, convex, lathe, points, rectangle } from '../../render/mesh/shapes.ts';
import { roundedOutline, type Vec2 } from '../../render/mesh/vectors.ts';
import { painted, SIDES, tinted } from '../paints.ts';
import { BONE } from '../skeleton.ts';
import { openEye, smile } from './face-parts.ts';
import { onFace, onHead, type Tailor } from './fitting.ts';

// What somebody wears who has never been to the wardrobe.

/** A torso is less deep than it is wide. */
export const SQUASHED: Transform = { scale: [1, 1, 0.82] };

export function addShoe(model: Model, side: number, paint: Paint): void {
  const shoe = lathe(points(0.095, 0, 0.1, 0.06, 0.07, 0.13, 0, 0.15), 8);
  model.add(shoe, paint, { at: [side * 0.115, 0, 0.04], scale: [1, 1, 1.5] });
}

export function addTrouserLeg(model: Model, side: number, paint: Paint): void {
  model.add(lathe(points(0.064, 0.12, 0.092, 0.26, 0.112, 0.64), 8), paint, { at: [side * 0.11, 0, 0] });
}

export const hoodie: Tailor = (model) => {
  const top = points(0.24, 0.64, 0.266, 0.73, 0.256, 0.92, 0.21, 1.13, 0.12, 1.3);
  const collar = points(0.17, 1.18, 0.205, 1.21, 0.195, 1.26, 0.13, 1.3);
  model.add(lathe(top, 12), tinted(BONE.torso, 0.94), SQUASHED);
  model.add(lathe(points(0.1, 0.6, 0.228, 0.59, 0.24, 0.64), 12), tinted(BONE.torso, 0.68), SQUASHED);
  model.add(lathe(collar, 12), painted(BONE.torso, CREAM), SQUASHED);
  // A block shape on the chest, and a larger one on the back, which is what spectators see.
  const patch = painted(BONE.torso, CREAM, { glow: 0.3 });
  for (const [x, y] of BLOCK_SHAPES[0]) {
    model.within({ at: [0, 1.01, 0.2], yaw: Math.PI, pitch: 0.18 }, () =>
      model.add(rectangle(0.04, 0.04), patch, { at: [x * 0.046, y * 0.046, 0] }),
    );
    model.within({ at: [0, 0.99, -0.205], pitch: 0.18 }, () =>
      model.add(rectangle(0.06, 0.06), patch, { at: [x * 0.068, y * 0.068, 0] }),
    );
  }
  for (const side of SIDES) {
    addTrouserLeg(model, side, painted(BONE.leg, rgbOf('#5558a6'), { side }));
    addShoe(model, side, painted(BONE.leg, CREAM, { side }));
  }
};

export const sunny: Tailor = (model) =>
  onFace(model, () => {
    smile(model);
    for (const side of SIDES) openEye(model, side);
  });

/** In place of a hat on a bare-headed wearer. It is pushed up, so that the face still shows. */
export const visor: Tailor = (model) =>
  onHead(model, () =>
    model.within({ at: [0, 0.205, 0.14], pitch: -0.45 }, () => {
      model.add(block([0.26, 0.12, 0.13], 0.03), painted(BONE.head, WHITE));
      const glass = convex(roundedOutline(0.19, 0.055, 0.025, 2));
      model.add(glass, painted(BONE.head, MIDNIGHT), { at: [0, 0, 0.067], yaw: Math.PI });
    }),
  );

const ears =
  (profile: Vec2[], [x, y]: Vec2, lean: number, sides = 6, paint = tinted(BONE.head, 0.95)): Tailor =>
  (model) =>
    onHead(model, () => {
      for (const side of SIDES) {
        const place: Transform = { at: [side * x, y, -0.01], roll: -side * lean, scale: [1, 1, 0.6] };
        model.add(lathe(profile, sides), paint, place);
      }
    });

/** Cat, bear, rabbit and horns: a second way to tell the colours apart. */
export const EARS: readonly Tailor[] = [
  ears(points(0.095, 0, 0.06, 0.09, 0, 0.16), [0.135, 0.155], 0.5),
  ears(points(0.06, 0, 0.08, 0.06, 0.055, 0.12, 0, 0.14), [0.145, 0.15], 0.6),
  ears(points(0.03, 0, 0.055, 0.11, 0.04, 0.19, 0, 0.215), [0.095, 0.19], 0.3),
  ears(points(0.05, 0, 0.035, 0.06, 0, 0.12), [0.125, 0.18], 0.4, 5, painted(BONE.head, CREAM)),
];
