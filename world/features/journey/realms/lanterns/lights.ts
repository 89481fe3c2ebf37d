import { WHITE } from '../../../../render/mesh/colours.ts';
import { lathe, patch, points, rectangle, type Shape } from '../../../../render/mesh/shapes.ts';
import {
  lerp,
  mix,
  polar,
  scaled,
  smoothStep,
  times,
  TURN,
  type Vec3,
} from '../../../../render/mesh/vectors.ts';
import type { Dab } from '../../models/diorama.ts';
import { rimOf } from '../../models/props.ts';
import { aloft, box, DEGREE, limb, plus, sited } from '../../models/space.ts';
import { colours } from '../realm.ts';
import { DRAGONS_HUB, WATER } from './lanterns.ts';
import type { Lake } from './shore.ts';

const [FLAME, AMBER, EMBER, SOOT, CRIMSON, JADE] = colours(
  '#fff2b8',
  '#ffa238',
  '#d8481c',
  '#1c0c10',
  '#f0402c',
  '#30f0c0',
);

export function addFloats(lake: Lake): void {
  const papers = [AMBER, AMBER, AMBER, EMBER, ...colours('#ff7a90')];
  const paper = lathe(points(0.13, 0.03, 0.135, 0.1, 0.14, 0.26), 4);
  const image = lathe(points(0.13, 0, 0.135, -0.1, 0.13, -0.3, 0.1, -0.55), 4);
  const places = times(130, (index) => {
    const distance = index < 4 ? 2 + 0.25 * index : 4.2 + 42 * lake.random() ** 1.7;
    const bearing =
      index < 4
        ? [-16, 14, -3, 22][index]
        : index % 2
          ? (index % 4 === 1 ? 1 : -1) * lake.between(18, 52)
          : lake.between(-180, 180);
    return {
      at: sited(bearing, Math.abs(bearing) > 45 ? distance + 1.6 : distance, WATER),
      distance,
      rank: index < 4 ? 0.07 * index + 0.013 : lake.random(),
    };
  });
  for (const { at, distance, rank } of places) {
    const [tint, size] = [lake.anyOf(papers), 0.6 + Math.min(0.7, distance / 24)];
    lake.thing('floats', { at, rank, yaw: 9 * rank, scale: [size, size, size] }, () => {
      lake.add(paper, ({ v, u }) => ({
        colour: scaled(
          v === 0.5 ? mix(FLAME, tint, 0.35) : tint,
          1 - 0.25 * v + 0.1 * Math.cos(2 * u * TURN),
        ),
        bend: [0.012 * v, 0, 0],
      }));
      if (distance < 12)
        lake.add(box([0.23, 0.03, 0.23]), { colour: SOOT }, { at: [0, 0.02, 0], yaw: TURN / 8 });
      lake.add(image, ({ v }) => ({
        colour: mix(tint, [0.14, 0.08, 0.2], v ** 0.7),
        bend: [0.03 * v, 0, 0],
        lag: 6 * v,
      }));
    });
    lake.thing('glows', { at, rank }, () =>
      lake.add(
        rectangle(1.2 * size, 1.2 * size),
        { colour: scaled(tint, 0.55), sprite: lake.picture.halo },
        { at: [0, 0.13 * size, 0] },
      ),
    );
  }
}

/** Adds the reflections of the lanterns in the sky, and gives what adds themselves: the water goes in between. */
export function addRisers(lake: Lake): () => void {
  const sprite = lake.picture.paint(96, 96, (x, y) => {
    const half = (0.27 + 0.13 * y) * Math.sqrt(smoothStep(0.52, 0.3, y));
    const body =
      smoothStep(half + 0.02, half - 0.02, Math.abs(x)) *
      smoothStep(-0.46, -0.42, y - 0.5 * x * x) *
      smoothStep(0.52, 0.48, y);
    const paper = mix(
      mix(EMBER, AMBER, smoothStep(1, 0.4, Math.hypot(1.6 * x, y + 0.4))),
      FLAME,
      smoothStep(0.55, 0.05, Math.hypot(1.4 * x, y + 0.36)),
    );
    return [mix(AMBER, paper, body), body + 0.45 * smoothStep(1, 0.1, Math.hypot(x, y)) ** 2];
  });
  const risers = times(440, (index) => {
    const distance = 120 - 106 * (index / 440) ** 1.1;
    const at = sited(
      lake.between(-180, 180) * (index % 3 ? 0.3 : 1),
      distance,
      lake.between(0, 0.3 * distance),
    );
    return {
      at: plus(at, [-2.5, 0, 0]),
      rank: lake.random(),
      roll: lake.between(-0.15, 0.15),
      size: 1.1 + distance / 70,
      colour: scaled(WHITE, 1.1 - distance / 400),
    };
  });
  for (const {
    at: [x, y, z],
    rank,
    size,
    colour,
  } of risers)
    lake.dot('reflections', { at: [x, 2 * WATER - y, z], rank, scale: [0.9, -1.5, 1] }, size, {
      colour,
      sprite,
    });
  return () =>
    risers.forEach(({ size, colour, ...place }) => lake.dot('risers', place, size, { colour, sprite }));
}

/** Between poles in the lake, and lit from the middle outwards. */
export function addStrings(lake: Lake): void {
  const globe = lathe(
    points(0.035, -0.11, 0.04, -0.095, 0.078, -0.06, 0.09, 0, 0.078, 0.06, 0.04, 0.095, 0.035, 0.11),
    8,
  );
  for (const side of [-1, 1]) {
    const pole: Vec3 = [side * 5, 3.2, 3.2];
    for (const [start, end, sag] of [
      [[0, 5.2, 3.4], pole, 0.55],
      [pole, [side * 4.2, 3, -2], 0.4],
    ] as const) {
      const cord = (part: number): Vec3 => plus(mix(start, end, part), [0, -4 * sag * part * (1 - part), 0]);
      lake.thing('land', {}, () => {
        lake.add(
          limb(12, 3, cord, () => 0.005),
          { colour: SOOT },
        );
        lake.add(
          limb(
            1,
            5,
            (part) => [end[0], lerp(WATER, end[1] + 0.1, part), end[2]],
            () => 0.04,
          ),
          { colour: SOOT },
        );
      });
      for (let index = 0; index < 9; index++) {
        const [top, tint] = [cord((index + 1) / 10), index % 2 ? AMBER : CRIMSON];
        lake.thing('strings', { at: top }, () =>
          lake.add(
            globe,
            (spot) => ({
              colour:
                spot.v % 1 === 0 ? SOOT : mix(mix(tint, FLAME, 0.35), scaled(tint, 0.5), rimOf(spot) * 1.2),
              bend: [0.018 * (1 - spot.v), 0, 0],
            }),
            { at: [0, -0.12, 0] },
          ),
        );
        lake.dot('lit', { at: plus(top, [0, -0.12, 0]), rank: index / 9 }, 1.1, {
          colour: mix(tint, AMBER, 0.5),
          sprite: lake.picture.halo,
        });
      }
    }
  }
}

export function addFireworks(lake: Lake): void {
  const tints = colours('#ff3c9a', '#40c8ff', '#fff0c0', '#9060ff', '#40ffb0');
  const sprite = lake.picture.paint(32, 128, (x, y) => {
    const trail = smoothStep(0.45, 0, Math.abs(x)) * smoothStep(-1, 0.8, y) ** 2 * smoothStep(0.9, 0.8, y);
    return 0.7 * trail + smoothStep(0.9, 0.1, Math.hypot(x, 6 * (y - 0.82)));
  });
  (['fireworks0', 'fireworks1', 'fireworks2'] as const).forEach((layer, slot) => {
    const shells = [
      [33, 19],
      [-38, 14],
      [-27, 24],
      [42, 11],
      [4, 38],
      [-70, 24],
      [72, 26],
    ];
    shells.forEach(([bearing, rise], shell) => {
      const [radius, rank] = [lake.between(12, 17), shell / 8];
      const [outer, inner] = [tints[(shell + slot) % 5], tints[(shell + slot + 1) % 5]];
      const [x, y, z] = aloft(
        (slot === 1 ? -1 : 1) * bearing + lake.between(-2, 2),
        rise + lake.between(-2, 2),
        95,
      );
      for (const side of [1, -1]) {
        lake.thing(layer, { at: [x, side * y, z], rank }, () => {
          lake.add(rectangle(3 * radius, 3 * radius), {
            colour: scaled(outer, 0.14),
            sprite: lake.picture.halo,
          });
          for (let spark = 0; spark < (side > 0 ? 90 : 30); spark++) {
            const reach = radius * Math.sqrt(1 - lake.random() ** 2) * (spark % 3 === 1 ? 0.55 : 1);
            const streak = patch(1, 1, (u, v) => [(u - 0.5) * 1.3, reach * lerp(0.55, 1, v), 0]);
            lake.add(
              streak,
              ({ v }) => ({ colour: scaled(spark % 3 === 1 ? inner : outer, 0.6 + 0.8 * v), sprite }),
              { roll: 2.4 * spark },
            );
          }
        });
      }
    });
  });
}

/** Open jaws, an eye, and horns and a mane that stream back. It heads to the right. */
function addHead(lake: Lake, { bend, lag }: Required<Pick<Dab, 'bend' | 'lag'>>): void {
  const jaw = (gape: number, depth: number): Shape =>
    patch(1, 3, (u, v) => [2.6 * v - 0.2, gape * v + depth * u * (1 - 0.65 * v), 0]);
  lake.add(jaw(0.3, 0.85), ({ u, v }) => ({ colour: scaled(JADE, 0.5 + 0.4 * u - 0.2 * v), bend, lag }));
  lake.add(jaw(-0.6, -0.55), { colour: scaled(JADE, 0.5), bend, lag });
  lake.add(
    rectangle(1, 1),
    { colour: CRIMSON, sprite: lake.picture.spark, bend, lag },
    { at: [0.6, 0.55, 0] },
  );
  for (let lock = 0; lock < 6; lock++) {
    const hair = patch(1, 5, (u, v) => [0.3 - 3 * v, (lock - 2) * 0.7 * v ** 0.6 + 0.3 * u * (1 - v), 0]);
    lake.add(hair, ({ v }) => ({ colour: scaled(mix(AMBER, EMBER, v), 0.8), bend, lag: lag + 1.5 * v }));
  }
}

/** Chains of lights that wind round the sky. Each grows from its head. */
export function addDragons(lake: Lake): void {
  const sprite = lake.picture.paint(64, 64, (x, y) => {
    const out = Math.abs(x) + Math.abs(y);
    return smoothStep(0.62, 0.5, out) * (0.35 + out) + 0.3 * smoothStep(1, 0, Math.hypot(x, y)) ** 2;
  });
  for (let dragon = 0; dragon < 5; dragon++) {
    const tint = dragon % 2 ? scaled(JADE, 0.6) : JADE;
    for (let link = 0; link < 70; link++) {
      const part = link / 70;
      const at = plus(
        DRAGONS_HUB,
        polar(
          (72 * dragon + 30 - 56 * part) * DEGREE,
          30 + 2 * Math.cos(9 * part),
          8.5 + 1.6 * Math.sin(13 * part + dragon),
        ),
      );
      const girth = 1.7 * (1 - part ** 2) * (link < 4 ? 1.3 : 1) + 0.3;
      // Close ranks are close in their sway too, so a wave runs down it.
      lake.thing('dragons', { at, rank: 0.7 * part + 1e-5 }, () => {
        const bend: Vec3 = [0, 0.9, 0];
        const lag = 9 * part + TURN * ((719 * (0.7 * part + 1e-5)) % 1);
        lake.add(rectangle(girth, girth), ({ v }) => ({
          colour: scaled(mix(EMBER, tint, 0.3 + 0.7 * v), link % 3 ? 0.4 : 0.8),
          sprite,
          bend,
          lag,
        }));
        if (link === 0) addHead(lake, { bend, lag });
        if (link % 2 === 0)
          lake.add(
            rectangle(0.4 * girth, girth),
            { colour: AMBER, sprite, bend, lag },
            { at: [0, 0.5 * girth, 0] },
          );
      });
    }
  }
}
