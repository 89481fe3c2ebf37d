import type { CheerKind } from '../../server/protocol/vocabulary.ts';
import { Model } from '../hall/modelling/model.ts';
import { ball, pillow, plate, points, starOutline, stroke } from '../hall/modelling/shapes.ts';
import { mix, sweep, TURN, type Vec2 } from '../hall/modelling/vectors.ts';
import { rgbOf } from '../render/colour.ts';

// Each fits in a ball of radius 1 and faces -z.

const HEART = sweep(20, (part): Vec2 => {
  const angle = -part * TURN;
  const up = 13 * Math.cos(angle) - 5 * Math.cos(2 * angle) - 2 * Math.cos(3 * angle) - Math.cos(4 * angle);
  return [Math.sin(angle) ** 3 * 0.92, (up + 2) / 17];
});

const FLAME = points(
  ...[0, -0.85, 0.4, -0.74, 0.66, -0.4, 0.68, 0, 0.52, 0.5, 0.33, 0.3, 0.25, 0.62, -0.08, 1],
  ...[-0.2, 0.55, -0.36, 0.22, -0.56, 0.36, -0.68, -0.05, -0.66, -0.42, -0.4, -0.74, 0, -0.85],
);

function clap(model: Model): void {
  for (const side of [-1, 1]) {
    const paint = { colour: rgbOf(side < 0 ? '#ffd36b' : '#f5a742'), glow: 0.3 };
    model.within({ at: [side * 0.2, -0.25, side * 0.12], roll: 0.2 - side * 0.3 }, () => {
      model.add(ball(0.42, 6), paint, { at: [0, -0.1, 0], scale: [1, 1.1, 0.4] });
      for (let finger = 0; finger < 5; finger++) {
        const thumb = finger === 4;
        model.add(ball(0.11, 4), paint, {
          at: thumb ? [side * 0.42, 0, 0] : [(finger - 1.5) * 0.18, 0.42 - Math.abs(finger - 1.5) * 0.06, 0],
          roll: thumb ? -side * 0.6 : 0,
          scale: [1.1, thumb ? 2.4 : 3.6, 1],
        });
      }
    });
  }
  for (const roll of [-0.55, 0, 0.55]) {
    model.add(stroke(points(0, 0.7, 0, 0.98), 0.08), { colour: [1, 1, 1], glow: 1 }, { roll });
  }
}

const BUILDERS: Record<CheerKind, (model: Model) => void> = {
  heart: (model) => model.add(pillow(HEART, 0.7), { colour: rgbOf('#ff4f86'), glow: 0.35 }),
  star: (model) => model.add(pillow(starOutline(5, 1, 0.52), 0.6), { colour: rgbOf('#ffd83d'), glow: 0.4 }),
  fire: (model) => {
    model.add(pillow(FLAME, 0.5), {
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
