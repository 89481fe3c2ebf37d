import type { Rgb } from '../../../../render/colour.ts';
import { WHITE } from '../../../../render/mesh/colours.ts';
import { lathe, patch, points, rectangle } from '../../../../render/mesh/shapes.ts';
import { mix, polar, scaled, smoothStep, TURN } from '../../../../render/mesh/vectors.ts';
import { billows } from '../../models/noise.ts';
import { aloft, box, DEGREE, evenly, limb, lump, plus, sited, surface } from '../../models/space.ts';
import { colours, SCREEN_CENTRE } from '../realm.ts';
import { SKY_HUB } from './clouds.ts';
import { hazed, sunlit, type Heights } from './weather.ts';

const SILKS = [
  colours('#ff4f5e', '#fff0dc'),
  colours('#19b8c8', '#fff0dc', '#ffc83c'),
  colours('#ff9a30', '#d83c78', '#6a3cc0'),
  colours('#ffd040', '#ff6040'),
  colours('#3c6ce0', '#fff0dc'),
];
const [WICKER, FLAME, STONE, TURF, LEAVES] = colours('#8a5630', '#ffa040', '#a08098', '#7ac070', '#3f9470');
/** Radius and height, from the mouth up. */
const ENVELOPE = points(
  0.14,
  0.3,
  0.42,
  0.62,
  0.76,
  1.02,
  0.93,
  1.32,
  0.99,
  1.6,
  0.95,
  1.87,
  0.8,
  2.14,
  0.56,
  2.33,
  0.29,
  2.43,
  0,
  2.46,
);

function addBalloon(heights: Heights, silks: readonly Rgb[], isNear: boolean): void {
  const [gores, across] = [12, isNear ? 3 : 1];
  for (let gore = 0; gore < gores; gore++) {
    const panel = lathe(ENVELOPE, gores * across).map((ring) =>
      ring.slice(gore * across, (gore + 1) * across + 1),
    );
    heights.add(panel, ({ normal, world, u, v }) => {
      const { colour, peak = colour } = sunlit(
        scaled(silks[gore % silks.length], 0.92 + 0.16 * Math.sin(u * Math.PI)),
        normal,
      );
      const fired = 0.6 * smoothStep(0.45, 0, v);
      return hazed({ colour: mix(colour, FLAME, fired), peak: mix(peak, FLAME, fired) }, world);
    });
  }
  heights.add(box([0.2, 0.15, 0.2]), ({ normal }) => ({ ...sunlit(WICKER, normal), bend: [0.015, 0, 0] }));
  for (let rope = 0; isNear && rope < 4; rope++)
    heights.add(
      limb(
        1,
        3,
        (part) => polar(((rope + 0.5) * TURN) / 4, 0.13, 0.07 + 0.25 * part),
        () => 0.006,
      ),
      { colour: scaled(WICKER, 0.4) },
    );
}

export function addBalloons(heights: Heights): void {
  // Bearing, rise and distance of those that are placed by eye, in the order in which they come.
  const chosen = [
    [-35, 5, 28],
    [41, 13, 44],
    [6, 35, 36],
    [-28, 19, 52],
    [-9, -40, 17],
    [30, -14, 34],
    [-43, 17, 75],
    [27, 21, 70],
    [-15, 36, 60],
    [14, -34, 24],
  ];
  for (let index = 0; index < 36; index++) {
    const [bearing, rise, distance] = chosen[index] ?? [
      index % 2 ? heights.between(-60, 60) : heights.between(60, 300),
      heights.between(-2, 20),
      heights.between(45, 140),
    ];
    const place = {
      at: aloft(bearing, rise, distance),
      rank: index / 36 + 0.0037,
      scale: evenly(rise < -20 ? 1.1 : 2.3),
    };
    heights.thing('balloons', place, () => addBalloon(heights, SILKS[index % SILKS.length], distance < 45));
    heights.thing('burners', place, () => {
      heights.add(
        rectangle(0.4, 0.7),
        { colour: mix(FLAME, WHITE, 0.4), sprite: heights.picture.spark },
        { at: [0, 0.24, -0.2] },
      );
      heights.add(
        rectangle(2.6, 2.8),
        { colour: scaled(FLAME, 0.5), sprite: heights.picture.halo },
        { at: [0, 0.9, -1] },
      );
    });
  }
}

/** About 1 from tip to tip, heading along x. */
function addBird(heights: Heights, feathers: Rgb): void {
  const wings = patch(6, 1, (u, v) => {
    const out = Math.abs(2 * u - 1);
    return [
      0.1 + 0.1 * Math.sin(out * Math.PI) - 0.2 * out ** 3 - v * 0.24 * (1 - out ** 3),
      0.1 * Math.sin(2.4 * out),
      u - 0.5,
    ];
  });
  heights.add(wings, ({ u, v }) => {
    const out = Math.abs(2 * u - 1);
    return { ...sunlit(feathers, [0.7 - v, 0.7, 0]), bend: [0, 0.26 * out ** 1.5 - 0.03, 0], lag: 1.2 * out };
  });
  const body = limb(
    4,
    3,
    (part) => [0.3 - 0.62 * part, 0, 0],
    (part) => [0, 0.045, 0.055, 0.025, 0.06][Math.round(4 * part)],
  );
  heights.add(body, { ...sunlit(feathers, [0.3, 0.6, 0]), bend: [0, -0.03, 0] });
}

export function addBirds(heights: Heights): void {
  for (let dove = 0; dove < 60; dove++) {
    const [angle, z] = [2.4 * dove, heights.between(3, 7)];
    const radius = (z + 1.1) * heights.between(0.62, 0.88);
    const at = plus(SCREEN_CENTRE, [Math.cos(angle) * radius, Math.sin(angle) * radius, z]);
    heights.thing('doves', { at, rank: dove / 60, roll: angle - TURN / 4, scale: evenly(0.5) }, () =>
      heights.within({ pitch: 1 }, () => addBird(heights, scaled(WHITE, 1.15))),
    );
  }
  for (let skein = 0; skein < 8; skein++) {
    const [distance, y] = [heights.between(16, 30), heights.between(-1, 9)];
    for (let goose = -5; goose <= 5; goose++) {
      const bearing = (45 * skein - 5) * DEGREE - (Math.abs(goose) * 0.8) / distance;
      const at = plus(SKY_HUB, polar(bearing, distance + 0.6 * goose, y + 0.25 * goose));
      heights.thing(
        'geese',
        {
          at,
          rank: (((skein * 3) % 8) + heights.random()) / 8,
          yaw: bearing,
          pitch: 0.4,
          scale: evenly(1.1),
        },
        () => addBird(heights, WHITE),
      );
    }
  }
}

/** Rocks that hang in the air, each with a few trees. */
export function addIslands(heights: Heights): void {
  for (const [bearing, rise, distance, size] of [
    [-39, -9, 52, 4.2],
    [42, -2, 85, 6],
    [-26, 6, 120, 7],
    [85, 4, 50, 7],
    [-100, 2, 55, 8],
    [160, 5, 60, 8],
  ]) {
    const rock = surface(
      20,
      8,
      (u, v) => {
        const crag = 0.55 + 0.9 * billows(7 * u, 3 * v + bearing, 3, 7);
        return v > 0.8
          ? polar(u * TURN, 5 * (1 - v) * crag, 0.7 * (v - 0.8))
          : polar(u * TURN, crag * Math.abs(v / 0.8) ** 0.8, 1.7 * (v - 0.8));
      },
      [0, -0.3, 0],
    );
    heights.thing('islands', { at: aloft(bearing, rise, distance), scale: evenly(size) }, () => {
      heights.add(rock, ({ v, normal, world }) =>
        hazed(sunlit(v > 0.7 ? TURF : scaled(STONE, 0.6 + 0.6 * v), normal), world),
      );
      for (let tree = 0; tree < 6; tree++) {
        const [at, tall] = [polar(2.4 * tree, 0.1 * tree, 0.1), heights.between(0.18, 0.34)];
        heights.add(lump(7, 0.3, tree), ({ normal, world }) => hazed(sunlit(LEAVES, normal), world), {
          at: plus(at, [0, 0.8 * tall, 0]),
          scale: [0.11, tall, 0.11],
        });
      }
    });
  }
}

/** What a clear throws up, and what a storm throws down. */
export function addFlurries(heights: Heights): void {
  const tints = colours('#ffe080', '#ff80a0', '#ffffff', '#70e0ff');
  for (let count = 0; count < 400; count++) {
    const [bearing, distance] = [
      heights.between(-180, 180) * (count % 3 ? 0.28 : 1),
      heights.between(2.5, 10),
    ];
    const [size, colour] = [0.015 + 0.005 * distance, heights.anyOf(tints)];
    heights.thing('confetti', { at: sited(bearing, distance, heights.between(-2.5, 0.5)), roll: count }, () =>
      heights.add(rectangle(size, size), ({ at: [x] }) => ({ colour, bend: [0.9 * x, 0.5 * x, 0] })),
    );
    heights.thing(
      'rain',
      { at: plus(sited(bearing, distance + 1, 6), [1, 0, 0]), yaw: bearing * DEGREE, roll: -0.2 },
      () => heights.add(rectangle(0.002 * (1 + distance), 0.6), ({ v }) => ({ colour: WHITE, alpha: 1 - v })),
    );
  }
}
