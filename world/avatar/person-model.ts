import { HUMAN_DEVICES } from '../../server/protocol/vocabulary.ts';
import { Model } from '../hall/modelling/model.ts';
import {
  ball,
  block,
  disc,
  lathe,
  moulding,
  plate,
  points,
  rectangle,
  stroke,
} from '../hall/modelling/shapes.ts';
import { arc, roundedOutline } from '../hall/modelling/vectors.ts';
import { CREAM, INK, WHITE } from '../hall/scenery/stage.ts';
import { rgbOf } from '../render/colour.ts';
import { addMark, addShadow, painted, tinted } from './outfit.ts';
import { BONE, deviceVariant, earsVariant } from './rig.ts';

const FACE = rgbOf('#ffeedd');
const BLUSH = rgbOf('#ffa3a8');
const TROUSERS = rgbOf('#4a4a8f');
const SIDES = [-1, 1];

function addFace(model: Model): void {
  const outline = roundedOutline(0.34, 0.27, 0.115, 3);
  model.add(block([0.44, 0.4, 0.38], 0.15, 3), tinted(BONE.head, 1), { at: [0, 0.02, 0] });
  // Turned about, so that flat shapes face forwards.
  model.within({ at: [0, 0, 0.196], yaw: Math.PI }, () => {
    model.add(
      moulding(outline, points(-0.008, 0, 0.004, -0.014, 0.022, 0.005, 0.03, 0.09)),
      tinted(BONE.head, 0.88),
    );
    model.add(plate(outline), painted(BONE.head, FACE, { glow: 0.45 }));
    model.add(stroke(arc([0, -0.035], 0.03, 0.56, 0.94, 4), 0.009), painted(BONE.head, INK), {
      at: [0, 0, -0.003],
    });
    for (const side of SIDES) {
      model.add(disc(0.023, 10), painted(BONE.eye, INK, { glow: 1 }), {
        at: [side * 0.075, 0.005, -0.003],
        scale: [1, 1.45, 1],
      });
      model.add(disc(0.009, 5), painted(BONE.eye, WHITE, { glow: 1 }), {
        at: [side * 0.075 - 0.006, 0.019, -0.005],
      });
      model.add(disc(0.026, 7), painted(BONE.head, BLUSH, { glow: 0.6 }), {
        at: [side * 0.112, -0.052, -0.002],
        scale: [1, 0.6, 1],
      });
    }
  });
  // Pushed up, so that the face still shows.
  const headset = { variant: deviceVariant('headset') };
  model.within({ at: [0, 0.18, 0.165], pitch: -0.55 }, () => {
    model.add(block([0.27, 0.11, 0.1], 0.04), painted(BONE.head, WHITE, headset));
    model.add(plate(roundedOutline(0.2, 0.055, 0.025, 2)), painted(BONE.head, INK, headset), {
      at: [0, 0, 0.052],
      yaw: Math.PI,
    });
  });
}

/** Cat, bear, rabbit and horns: a second way to tell the colours apart. */
function addEars(model: Model, side: number): void {
  const ear = (style: number): ReturnType<typeof tinted> =>
    tinted(BONE.head, 0.95, { variant: earsVariant(style) });
  model.add(lathe(points(0.085, 0, 0.055, 0.08, 0, 0.14), 5), ear(0), {
    at: [side * 0.125, 0.16, 0],
    roll: -side * 0.4,
    scale: [1, 1, 0.6],
  });
  model.add(ball(0.068, 7), ear(1), { at: [side * 0.165, 0.205, 0], scale: [1, 1, 0.6] });
  model.add(ball(0.05, 6), ear(2), {
    at: [side * 0.11, 0.27, -0.02],
    roll: -side * 0.25,
    scale: [1, 2.4, 0.6],
  });
  const horn = painted(BONE.head, CREAM, { variant: earsVariant(3) });
  model.add(lathe(points(0.042, 0, 0.03, 0.06, 0, 0.11), 5), horn, {
    at: [side * 0.12, 0.185, 0.02],
    roll: -side * 0.35,
  });
}

function addLimbs(model: Model, side: number): void {
  const wear = { side };
  model.add(
    lathe(points(0.055, 0, 0.062, 0.25, 0.06, 0.5, 0.058, 0.8, 0.046, 1), 6),
    tinted(BONE.arm, 0.9, wear),
  );
  model.add(ball(0.056, 7), painted(BONE.hand, FACE, wear), { at: [0, 0, 0.01], scale: [0.88, 1, 1.25] });
  model.add(ball(0.025, 4), painted(BONE.hand, FACE, wear), {
    at: [-side * 0.018, 0.05, 0.015],
    scale: [1, 1.3, 1],
  });
  model.add(lathe(points(0.06, 0.08, 0.072, 0.35, 0.088, 0.72), 7), painted(BONE.leg, TROUSERS, wear), {
    at: [side * 0.09, 0, 0],
  });
  model.add(block([0.14, 0.12, 0.24], 0.05), painted(BONE.leg, CREAM, wear), {
    at: [side * 0.095, 0.06, 0.035],
  });
}

/** Somebody in a hooded top with ears. */
export function buildPerson(): Model {
  const model = new Model();
  addShadow(model);
  addFace(model);
  const squash = { scale: [1, 1, 0.8] } as const;
  model.add(
    lathe(points(0.215, 0.7, 0.228, 0.78, 0.212, 1, 0.18, 1.2, 0.13, 1.29, 0.06, 1.36), 10),
    tinted(BONE.torso, 0.92),
    squash,
  );
  model.add(lathe(points(0, 0.64, 0.2, 0.64, 0.215, 0.7), 10), tinted(BONE.torso, 0.7), squash);
  // A block shape on the chest, and a larger one on the back, which is what spectators see.
  for (const [x, y] of points(-1, 0, 0, 0, 1, 0, 0, -1)) {
    const patch = painted(BONE.torso, CREAM, { glow: 0.3 });
    const depth = 0.172 - Math.abs(x) * 0.008 - y * 0.004;
    model.add(rectangle(0.04, 0.04), patch, {
      at: [x * 0.046, 1.07 + y * 0.046, depth - 0.004],
      yaw: Math.PI + x * 0.2,
    });
    model.add(rectangle(0.06, 0.06), patch, { at: [x * 0.068, 1.04 + y * 0.068, -depth], yaw: -x * 0.25 });
  }
  for (const side of SIDES) {
    addEars(model, side);
    addLimbs(model, side);
  }
  for (const device of HUMAN_DEVICES) addMark(model, device);
  return model;
}
