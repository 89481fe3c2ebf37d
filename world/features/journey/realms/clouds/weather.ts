import type { Rgb } from '../../../../render/colour.ts';
import { WHITE } from '../../../../render/mesh/colours.ts';
import { disc, patch, rectangle } from '../../../../render/mesh/shapes.ts';
import { clamp, mix, scaled, smoothStep, times, type Vec3 } from '../../../../render/mesh/vectors.ts';
import type { Dab, Diorama } from '../../models/diorama.ts';
import { billows } from '../../models/noise.ts';
import type { Sprite } from '../../models/picture.ts';
import { addSky, addStars, floorRing, lighting, ramp } from '../../models/props.ts';
import { aloft, dot, EYE, minus, sited, unit } from '../../models/space.ts';
import { colours, type LayerOf } from '../realm.ts';
import type { CLOUDS } from './clouds.ts';

export type Heights = Diorama<LayerOf<typeof CLOUDS>>;

const SUN = { bearing: 34, way: unit(minus(aloft(34, 5, 1), EYE)) };
const CLOUD_FLOOR = -22;
const DAWN = colours('#e8a0a8', '#9a84c4', '#5262b4', '#2c3f94', '#18246a');
const SUNRISE = colours('#ffb868', '#d8807c', '#5478d0', '#2c68c4', '#1a48a4');
const [SUNLIGHT, ROSE, LILAC, DUSK, GOLD, MAUVE] = colours(
  '#ffe2a8',
  '#f0c0d4',
  '#8c90d8',
  '#3c4290',
  '#fff0d0',
  '#8a68b0',
);

const [byDawn, bySun] = [
  lighting([0.8, 0.6, -0.2], [0.85, 0.75, 0.9], [0.3, 0.32, 0.6]),
  lighting([0.8, 0.6, -0.2], [1.2, 1.02, 0.82], [0.5, 0.42, 0.66]),
];

export const sunlit = (colour: Rgb, normal: Vec3): Dab => ({
  colour: byDawn(colour, normal),
  peak: bySun(colour, normal),
});

function skyAt(way: Vec3): Required<Pick<Dab, 'colour' | 'peak'>> {
  const [rise, sunward] = [Math.max(0, way[1]) ** 0.65 * 1.15, Math.max(0, dot(way, SUN.way))];
  const height = rise + 0.16 * (1 - sunward ** 2);
  return {
    colour: mix(ramp(DAWN, height), SUNLIGHT, 0.35 * sunward ** 40),
    peak: mix(ramp(SUNRISE, height), SUNLIGHT, 0.3 * sunward ** 40),
  };
}

/** The further off, the more of the horizon's colour. */
export function hazed({ colour, peak = colour, ...rest }: Dab, world: Vec3): Dab {
  const air = skyAt(unit([world[0], 0, world[2]]));
  const haze = 1 - Math.exp(-((Math.hypot(world[0], world[2]) / 300) ** 1.5));
  return { ...rest, colour: mix(colour, air.colour, haze), peak: mix(peak, air.peak, haze) };
}

export function addHeavens(heights: Heights): void {
  const { picture } = heights;
  addStars(heights, 'stars', 260, 14, [WHITE]);
  const at = aloft(SUN.bearing, 0.5, 410);
  heights.dot('sun', { at }, 220, { colour: [0.7, 0.4, 0.15], sprite: picture.halo });
  heights.dot('sun', { at }, 90, { colour: [1.3, 1.25, 1.05] });
  heights.thing('beams', { at }, () =>
    heights.add(disc(300, 48, 3), ({ u, v }) => ({
      colour: SUNLIGHT,
      alpha: 0,
      shine: v === 0 ? 0.3 : 0.6 * (1 - v) ** 1.5,
      grain: [u, 0.02 * v],
    })),
  );
  heights.thing('cirrus', {}, () =>
    heights.add(
      floorRing(24, 6, (part) => 400 * part, 80),
      ({ at: [x, , z], v }) => ({
        colour: ROSE,
        peak: GOLD,
        alpha: 0,
        shine: 0.8 * smoothStep(1, 0.6, v),
        grain: [(x + z) / 1500, (z - 0.4 * x) / 420],
      }),
    ),
  );
  const spectrum = colours('#000', '#7030d0', '#2070ff', '#20d070', '#ffe020', '#ff7010', '#ff2040', '#000');
  for (const [radius, width, alpha] of [
    [205, 26, 0.6],
    [262, -26, 0.16],
  ]) {
    const bow = patch(48, 7, (u, v) => [
      Math.cos(u * Math.PI) * (radius + width * v) - 45,
      Math.sin(u * Math.PI) * (radius + width * v) - 25,
      300,
    ]);
    heights.thing('rainbow', {}, () => heights.add(bow, ({ v }) => ({ colour: ramp(spectrum, v), alpha })));
  }
}

/** A heap of round puffs with a ragged edge, lit from the upper right. Its foot fades, to sink into those behind it. */
function paintCumulus(heights: Heights, salt: number): Sprite {
  const puffs = times(46, (index) => {
    const x = heights.between(-0.68, 0.68);
    const top = 0.62 - 1.9 * x * x;
    const radius = index < 10 ? heights.between(0.2, 0.27) : heights.between(0.07, 0.17);
    const y = index < 10 ? heights.between(-0.5, top - 0.2) : top - 1.1 * heights.random() ** 1.6;
    return { x, y, radius, depth: 0.25 * (top - y) + (index < 10 ? 0 : 0.1) };
  });
  return heights.picture.paint(320, 200, (across, up) => {
    const x = across + 0.07 * (billows(9 * across + salt, 7 * up, 4) - 0.5);
    const y = up + 0.1 * (billows(9 * across, 7 * up + salt, 4) - 0.5);
    let [weights, light, cover] = [1e-9, 0, 0];
    for (const puff of puffs) {
      const [dx, dy] = [(x - puff.x) / puff.radius, (y - puff.y) / (1.6 * puff.radius)];
      const inside = 1 - dx * dx - dy * dy;
      if (inside <= 0) continue;
      const weight = inside * Math.exp(16 * (puff.depth + puff.radius * Math.sqrt(inside)));
      weights += weight;
      light += weight * (0.5 + 0.25 * dx + 0.45 * dy);
      cover += inside;
    }
    const lit = clamp(
      0.62 * (light / weights) +
        0.38 * smoothStep(-0.8, 0.6, up + 0.3 * across) +
        0.2 * smoothStep(0.8, 0, cover),
    );
    return [
      ramp([[0.42, 0.44, 0.76], [0.68, 0.65, 0.86], [0.96, 0.9, 0.93], WHITE], lit),
      smoothStep(0, 0.45, cover) * smoothStep(-0.9, -0.3, up),
    ];
  });
}

export function addCloudSea(heights: Heights): void {
  const sprites = times(6, (index) => paintCumulus(heights, 17 * index));
  const banks = times(270, (index) => {
    const distance = 12 + 370 * heights.random() ** 1.9;
    const width = 17 + 0.2 * distance * heights.between(0.7, 1.3);
    const bearing = heights.between(-180, 180) * (index % 4 === 0 ? 0.33 : 1);
    return {
      at: sited(bearing, distance, CLOUD_FLOOR + heights.between(3, 7)),
      width,
      height: 0.5 * Math.min(width, 50),
    };
  });
  const towers = [
    [-41, 230, 95],
    [-54, 150, 70],
    [-24, 280, 60],
    [52, 220, 90],
    [95, 200, 120],
    [-110, 220, 130],
    [170, 240, 120],
  ];
  for (const [bearing, distance, size] of towers) {
    for (let tier = 0; tier < 4; tier++) {
      const width = size * (1 - 0.17 * tier);
      banks.push({
        at: sited(
          bearing + heights.between(-3, 3),
          distance + 4 * tier,
          CLOUD_FLOOR + size * (0.16 + 0.16 * tier),
        ),
        width,
        height: 0.65 * width,
      });
    }
  }
  const farness = ({ at }: { at: Vec3 }): number => Math.hypot(at[0], at[2]);
  for (const { at, width, height } of banks.sort((a, b) => farness(b) - farness(a))) {
    const [sprite, isSunOnLeft] = [heights.anyOf(sprites), at[0] * SUN.way[2] > at[2] * SUN.way[0]];
    heights.thing('clouds', { at }, () =>
      heights.add(rectangle(width, height), ({ u, v }) =>
        hazed(
          {
            colour: mix(scaled(LILAC, 0.62), mix(ROSE, LILAC, 0.3), v),
            peak: mix([0.26, 0.24, 0.58], [1.25, 0.95, 0.68], v),
            sprite,
            uv: [isSunOnLeft ? 1 - u : u, v],
          },
          at,
        ),
      ),
    );
  }
  for (let cloud = 0; cloud < 16; cloud++) {
    const at = aloft(cloud < 8 ? 16 * cloud - 56 : 30 * cloud - 165, heights.between(12, 30), 120);
    heights.dot('storm', { at, scale: [1, -0.5, 1] }, 110, {
      colour: [0.3, 0.3, 0.4],
      alpha: 0.9,
      sprite: heights.anyOf(sprites),
    });
  }
  heights.thing('floor', {}, () =>
    heights.add(
      floorRing(32, 10, (part) => 430 * part * part, CLOUD_FLOOR - 6),
      ({ world }) =>
        hazed(
          {
            colour: DUSK,
            peak: MAUVE,
            shine: 1 / (1 + Math.hypot(...world) / 150),
            grain: [world[0] / 130, world[2] / 130],
          },
          scaled(world, 2),
        ),
    ),
  );
  addSky(heights, 'sky', skyAt);
}
