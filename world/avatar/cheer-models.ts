import type { CheerKind } from '../../server/protocol/vocabulary.ts';
import { Model, shining } from '../render/mesh/model.ts';
import {
  convex,
  FRONT,
  heartOutline,
  pillow,
  plate,
  points,
  starOutline,
  stroke,
  type Shape,
} from '../render/mesh/shapes.ts';
import { mix, roundedOutline, scaled, type Vec2 } from '../render/mesh/vectors.ts';
import { rgbOf } from '../render/colour.ts';

// Each fits in a ball of radius 1 and faces -z.

const FLAME = points(
  ...[0, -0.85, 0.4, -0.74, 0.66, -0.4, 0.68, 0, 0.52, 0.5, 0.33, 0.3, 0.25, 0.62, -0.08, 1],
  ...[-0.2, 0.55, -0.36, 0.22, -0.56, 0.36, -0.68, -0.05, -0.66, -0.42, -0.4, -0.74, 0, -0.85],
);

/** A cheer always faces its viewer, who never sees the back half. */
const puffed = (outline: readonly Vec2[], thickness: number): Shape => pillow(outline, thickness).slice(0, 4);

/** From its root, which the palm covers, to its tip. */
const FINGER: Shape = [
  points(-0.1, -0.4, 0, -0.4, 0.1, -0.4),
  points(-0.1, 0.3, 0, 0.3, 0.1, 0.3),
  points(-0.062, 0.382, 0, 0.405, 0.062, 0.382),
].map((row) => row.map(([x, y]) => ({ at: [x, y, 0], normal: FRONT })));

function clap(model: Model): void {
  const palm = convex(roundedOutline(0.8, 0.8, 0.3));
  [rgbOf('#e89132'), rgbOf('#ffd36b')].forEach((skin, front) => {
    const paint = shining(([x]) => scaled(skin, 1 - Math.min(0.18, Math.abs(x) * 2)));
    model.within(
      { at: [0.22 - front * 0.2, -0.22 - front * 0.12, -front * 0.2], roll: 0.15 + front * 0.45 },
      () => {
        model.add(palm, shining(skin), { at: [0, -0.1, -0.04] });
        for (const x of [-0.3, -0.1, 0.1, 0.3])
          model.add(FINGER, paint, { at: [x, 0.5 - Math.abs(x) * 0.45, 0] });
        model.add(FINGER, paint, { at: [0.42, 0.02, -0.02], roll: -0.55, scale: [1.1, 0.8, 1] });
      },
    );
  });
  for (const roll of [-0.75, -0.4, 1.25])
    model.add(stroke(points(0, 0.74, 0, 0.98), 0.08), shining([1, 1, 1]), { roll });
}

const BUILDERS: Record<CheerKind, (model: Model) => void> = {
  heart: (model) => model.add(puffed(heartOutline(24), 0.7), { colour: rgbOf('#ff4f86'), glow: 0.35 }),
  star: (model) => model.add(puffed(starOutline(5, 1, 0.52), 0.6), { colour: rgbOf('#ffd83d'), glow: 0.4 }),
  fire: (model) => {
    model.add(puffed(FLAME, 0.5), {
      colour: ([, y]) => mix(rgbOf('#ff8a2b'), rgbOf('#ff3d3d'), y / 2 + 0.5),
      glow: 0.7,
    });
    model.add(
      plate(FLAME),
      { colour: rgbOf('#ffe566'), glow: 1 },
      { at: [0, -0.3, -0.26], scale: [0.5, 0.5, 1] },
    );
  },
  clap,
};

export function buildCheer(kind: CheerKind): Model {
  const model = new Model();
  BUILDERS[kind](model);
  return model;
}
