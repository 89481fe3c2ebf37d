import type { EmoteKind } from '../../../server/protocol/vocabulary.ts';
import { rgbOf } from '../../render/colour.ts';
import { WHITE } from '../../render/mesh/colours.ts';
import type { Model } from '../../render/mesh/model.ts';
import { convex, heartOutline, plate, points, starOutline, stroke } from '../../render/mesh/shapes.ts';
import { arc, type Vec2 } from '../../render/mesh/vectors.ts';
import { SIDES } from '../paints.ts';
import { BONE } from '../skeleton.ts';
import { draw, EYE_ACROSS, lips, openEye, smile } from './face-parts.ts';
import { onFace, oval, type Tailor } from './fitting.ts';
import type { Fancy } from './names.ts';

const ROSE = rgbOf('#ff4f86');
const WATER = rgbOf('#58c4ff');

/** `each` draws what both sides have, and `once` the rest. */
const face =
  (each: (model: Model, side: number) => void, once: (model: Model) => void): Tailor =>
  (model) =>
    onFace(model, () => {
      once(model);
      for (const side of SIDES) each(model, side);
    });

/** About an eye's middle, with x running outwards. */
function byEye(model: Model, side: number, line: readonly Vec2[], width = 0.012, layer = 1): void {
  const outwards = line.map(([x, y]): Vec2 => [x * side, y]);
  draw(model, stroke(outwards, width), [side * EYE_ACROSS, 0.005], { layer });
}

const happyEye = (model: Model, side: number): void =>
  byEye(model, side, arc([0, -0.012], 0.03, 0.03, 0.47, 5));
const squeezedEye = (model: Model, side: number): void =>
  byEye(model, side, points(0.028, 0.026, -0.02, 0.003, -0.024, 0, -0.02, -0.003, 0.028, -0.024), 0.013);
const winking = (model: Model, side: number): void => (side < 0 ? openEye : squeezedEye)(model, side);

function grin(model: Model): void {
  const ink = { bone: BONE.lips, colour: rgbOf('#5c1636') };
  draw(model, convex([...arc([0, 0], 0.04, 0.5, 1, 7), [-0.04, 0]]), [0, -0.048], ink);
  draw(model, oval(0.02, 0.011, 6), [0, -0.074], { ...ink, colour: rgbOf('#ff7d94'), layer: 2 });
}

export const FACES: Record<Fancy<'face'>, Tailor> = {
  cheeky: face(winking, (model) => {
    lips(model, arc([0, -0.02], 0.042, 0.6, 0.93, 4));
    const tongue = convex([
      ...arc([0, -0.012], 0.016, 0.5, 1, 4),
      ...points(0.016, 0.004, -0.016, 0, -0.016, -0.012),
    ]);
    draw(model, tongue, [0.008, -0.066], { bone: BONE.lips, colour: ROSE, layer: 0.5 });
  }),
  sleepy: face(
    (model, side) => {
      byEye(model, side, arc([0, 0.012], 0.032, 0.55, 0.95, 5));
      byEye(model, side, points(0.024, -0.008, 0.042, -0.02), 0.008);
    },
    (model) => draw(model, oval(0.012, 0.014, 8), [0, -0.066], { bone: BONE.lips, colour: rgbOf('#b8476f') }),
  ),
  starry: face((model, side) => {
    draw(model, oval(0.036, 0.044, 12), [side * EYE_ACROSS, 0.008], { bone: BONE.eye });
    const ink = { bone: BONE.eye, colour: rgbOf('#ffe566'), layer: 2 };
    draw(model, plate(starOutline(4, 0.032, 0.011)), [side * EYE_ACROSS, 0.008], ink);
  }, grin),
  specs: face(
    (model, side) => {
      draw(model, oval(0.017, 0.023, 8), [side * EYE_ACROSS, 0.005], { bone: BONE.eye });
      const ink = { colour: rgbOf('#b0405c'), layer: 2 };
      draw(model, stroke(arc([0, 0], 0.053, 0, 1, 14), 0.011), [side * EYE_ACROSS, 0.01], ink);
    },
    (model) => {
      draw(model, stroke(points(-0.02, 0, 0.02, 0), 0.01), [0, 0.02], { colour: rgbOf('#b0405c') });
      smile(model, 0.024);
    },
  ),
  kitty: face(
    (model, side) => {
      openEye(model, side);
      lips(model, arc([side * 0.019, -0.05], 0.019, 0.5, 1, 4));
      for (const rise of SIDES)
        byEye(model, side, points(0.025, rise * 0.009 - 0.053, 0.082, rise * 0.018 - 0.048), 0.006, 2);
    },
    (model) =>
      draw(model, convex(points(-0.014, 0, 0, -0.016, 0.014, 0, -0.014, 0)), [0, -0.026], { colour: ROSE }),
  ),
  fierce: face(
    (model, side) => {
      openEye(model, side, 0.9);
      byEye(model, side, points(-0.038, 0.024, 0.036, 0.056), 0.017, 3);
    },
    (model) => {
      lips(model, points(-0.03, -0.062, 0, -0.066, 0.022, -0.06, 0.038, -0.048));
      const fang = convex(points(0.004, -0.068, 0.017, -0.086, 0.026, -0.061, 0.004, -0.068));
      draw(model, fang, [0, 0], { bone: BONE.lips, colour: WHITE, layer: 0.5 });
    },
  ),
  cool: face(
    (model, side) => {
      const lens = [
        ...arc([0, 0.012], 0.052, 0.5, 1, 7),
        ...points(0.056, 0.036, -0.056, 0.036, -0.052, 0.012),
      ];
      draw(model, convex(lens), [side * 0.066, 0.005]);
      const gleam = stroke(points(-0.026, -0.014, 0, 0.026), 0.011);
      draw(model, gleam, [side * 0.066, 0.005], { colour: rgbOf('#8f8bff'), layer: 2 });
    },
    (model) => {
      draw(model, stroke(points(-0.15, 0, 0.15, 0), 0.012), [0, 0.035], { layer: 0.5 });
      lips(model, points(-0.022, -0.072, 0.004, -0.074, 0.024, -0.068, 0.036, -0.056));
    },
  ),
};

/** Each takes the place of a person's own face for the length of an emote. */
export const EXPRESSIONS: Record<EmoteKind, Tailor> = {
  wave: face(winking, grin),
  laugh: face(squeezedEye, grin),
  love: face((model, side) => {
    const heart = plate(heartOutline(16).map(([x, y]) => [x * 0.052, y * 0.052]));
    draw(model, heart, [side * EYE_ACROSS, 0.012], { colour: ROSE });
  }, grin),
  wow: face(
    (model, side) => {
      draw(model, oval(0.042, 0.048, 12), [side * EYE_ACROSS, 0.014]);
      draw(model, oval(0.034, 0.04, 12), [side * EYE_ACROSS, 0.014], { colour: WHITE, layer: 2 });
      draw(model, oval(0.013, 0.015, 8), [side * EYE_ACROSS, 0.014], { layer: 3 });
    },
    (model) => draw(model, oval(0.024, 0.034), [0, -0.082], { bone: BONE.lips, colour: rgbOf('#5c1636') }),
  ),
  cry: face(
    (model, side) => {
      byEye(model, side, points(-0.032, 0.012, 0, 0.002, 0.034, -0.002), 0.013, 3);
      byEye(model, side, points(-0.03, 0.066, -0.005, 0.05, 0.028, 0.044), 0.008);
      const tears = stroke(points(0, 0, side * 0.004, -0.06, side * 0.002, -0.135), 0.032);
      draw(model, tears, [side * (EYE_ACROSS + 0.004), 0.004], { colour: WATER, layer: 2 });
    },
    (model) => lips(model, points(-0.036, -0.082, -0.018, -0.064, 0, -0.074, 0.018, -0.064, 0.036, -0.082)),
  ),
  dance: face(happyEye, grin),
};
