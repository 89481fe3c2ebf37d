import { rgbOf, type Rgb } from '../render/colour.ts';
import { FLAT, Model, type Paint } from '../render/mesh/model.ts';
import { ball, convex, disc, lathe, points } from '../render/mesh/shapes.ts';
import { arc, mix, type Vec3 } from '../render/mesh/vectors.ts';
import { onFace, onHead, oval, SLOTS } from './clothes/fitting.ts';
import { addShadow, BLUSH, painted, SIDES, SKIN, tinted } from './paints.ts';
import { BONE, MOUTH_HEIGHT } from './skeleton.ts';

const WIDE: Vec3 = [1.1, 1, 1];

function addHead(model: Model): void {
  // Spun about the line of sight, from the back of the hood to the rim round the face.
  const hood = [...arc([0, 0], 0.232, -0.25, 0.1, 5), ...points(0.172, 0.185, 0.15, 0.165)];
  onHead(model, () => model.add(lathe(hood, 16), tinted(BONE.head, 1), { pitch: FLAT, scale: WIDE }));
  onFace(model, () => {
    const skin = ([x, y]: Vec3): Rgb => mix(SKIN, BLUSH, Math.hypot(x, y + 0.05) * 1.6);
    model.add(disc(0.16, 16), painted(BONE.head, skin, { glow: 0.6 }), { scale: WIDE });
    for (const side of SIDES) {
      const at: Vec3 = [side * 0.108, -0.052, -0.002];
      model.add(oval(0.026, 0.0156, 8), painted(BONE.head, BLUSH, { glow: 0.6 }), { at });
    }
    const inside = (colour: string): Paint => painted(BONE.mouth, rgbOf(colour), { glow: 1 });
    const mouth = [
      ...arc([0, -0.008], 0.044, 0.5, 1, 8),
      ...points(0.036, 0.006, 0, 0.002, -0.036, 0.006, -0.044, -0.008),
    ];
    model.add(convex(mouth), inside('#5c1636'), { at: [0, MOUTH_HEIGHT, -0.004], scale: [1, 1.15, 1] });
    model.add(oval(0.024, 0.014, 8), inside('#ff7d94'), { at: [0, MOUTH_HEIGHT - 0.042, -0.007] });
  });
}

function addArm(model: Model, side: number): void {
  const wear = { side };
  model.add(lathe(points(0.05, 0, 0.072, 0.3, 0.072, 0.65, 0.054, 1), 7), tinted(BONE.arm, 0.86, wear));
  model.add(ball(0.066, 8), painted(BONE.hand, SKIN, wear), { at: [0, 0, 0.01], scale: [0.9, 1, 1.15] });
  model.add(lathe(points(0.028, 0, 0.024, 0.035, 0, 0.05), 4), painted(BONE.hand, SKIN, wear), {
    at: [-side * 0.015, 0.045, 0.015],
    pitch: 0.4,
  });
}

/** What every person has, a hood and two arms, with blanks for what they wear. */
export function buildPerson(): Model {
  const model = new Model();
  addShadow(model);
  addHead(model);
  for (const side of SIDES) addArm(model, side);
  Object.values(SLOTS).forEach((room, slot) => model.addBlanks(slot, room));
  return model;
}
