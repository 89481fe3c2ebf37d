import { Model } from '../render/mesh/model.ts';
import { ball, block, disc, lathe, plate, points, rectangle, stroke } from '../render/mesh/shapes.ts';
import { arc, roundedOutline, sweep } from '../render/mesh/vectors.ts';
import { MIDNIGHT } from '../render/mesh/colours.ts';
import { rgbOf } from '../render/colour.ts';
import { addShadow, painted, tinted } from './paints.ts';
import { BONE } from './skeleton.ts';

const ENAMEL = rgbOf('#dfe4f7');
const JOINT = rgbOf('#62659a');
const PHOSPHOR = rgbOf('#7dfff0');
const LIT = { glow: 1 };

function addHead(model: Model): void {
  model.add(block([0.42, 0.32, 0.32], 0.06, 2), painted(BONE.head, ENAMEL));
  model.add(lathe(points(0.03, 0.16, 0.008, 0.19, 0.008, 0.29), 5), painted(BONE.head, JOINT));
  model.add(ball(0.036), tinted(BONE.head, 1.1, LIT), { at: [0, 0.31, 0] });
  model.within({ at: [0, 0, 0.162], yaw: Math.PI }, () => {
    model.add(plate(roundedOutline(0.32, 0.22, 0.04)), painted(BONE.head, MIDNIGHT, LIT));
    model.add(stroke(arc([0, 0], 0.065, 0.65, 0.85, 3), 0.012), painted(BONE.head, PHOSPHOR, LIT), {
      at: [0, 0, -0.003],
    });
    for (const side of [-1, 1]) {
      model.add(plate(roundedOutline(0.045, 0.07, 0.015, 1)), painted(BONE.eye, PHOSPHOR, LIT), {
        at: [side * 0.08, 0.02, -0.003],
      });
    }
  });
  for (const y of [-0.05, 0, 0.05])
    model.add(rectangle(0.22, 0.02), painted(BONE.head, JOINT), { at: [0, y, -0.162] });
}

/** A house bot: a screen for a face, an aerial, and a jet in place of legs. */
export function buildRobot(): Model {
  const model = new Model();
  addShadow(model);
  addHead(model);
  model.add(lathe(points(0.05, 1.25, 0.05, 1.38), 6), painted(BONE.torso, JOINT));
  model.add(block([0.36, 0.46, 0.27], 0.08, 2), painted(BONE.torso, ENAMEL), { at: [0, 1.05, 0] });
  model.add(block([0.22, 0.26, 0.33], 0.03), tinted(BONE.torso, 1), { at: [0, 1.07, -0.012] });
  model.add(disc(0.045, 10), painted(BONE.torso, PHOSPHOR, LIT), { at: [0, 1.1, 0.155], yaw: Math.PI });
  model.add(disc(0.045, 10), painted(BONE.torso, PHOSPHOR, LIT), { at: [0, 1.1, -0.179] });
  model.add(lathe(points(0.08, 0.74, 0.08, 0.84), 8), painted(BONE.torso, JOINT));
  model.add(
    lathe(points(0, 0.52, 0.08, 0.52, 0.15, 0.62, 0.165, 0.72, 0.13, 0.76, 0, 0.76), 10),
    tinted(BONE.torso, 0.95),
  );
  model.add(lathe(points(0, 0.24, 0.06, 0.44, 0.065, 0.52), 8), painted(BONE.torso, PHOSPHOR, LIT));
  for (const side of [-1, 1]) {
    const ear = lathe(points(0.075, 0, 0.065, 0.04, 0, 0.045), 8);
    model.add(ear, tinted(BONE.head, 1), { at: [side * 0.205, 0, 0], roll: (-side * Math.PI) / 2 });
    model.add(ball(0.065, 6), tinted(BONE.torso, 1), { at: [side * 0.185, 1.2, 0] });
    model.add(
      lathe(
        sweep(4, (along) => [0.028, along]),
        5,
      ),
      painted(BONE.arm, JOINT, { side }),
    );
    model.add(block([0.1, 0.085, 0.12], 0.03), painted(BONE.hand, ENAMEL, { side }));
  }
  return model;
}
