import type { Rgb } from '../../../../render/colour.ts';
import { FLAT } from '../../../../render/mesh/model.ts';
import { lathe, patch, plate, points, starOutline } from '../../../../render/mesh/shapes.ts';
import { lerp, mix, scaled, smoothStep, TURN, type Vec3 } from '../../../../render/mesh/vectors.ts';
import type { Dab, Diorama, Spot } from '../../models/diorama.ts';
import { billows, noise, ripples } from '../../models/noise.ts';
import type { Sprite } from '../../models/picture.ts';
import { FLOOR, lighting } from '../../models/props.ts';
import { DEGREE, evenly, limb, lump, plus, sited, surface, turned } from '../../models/space.ts';
import { colours, type LayerOf } from '../realm.ts';
import type { SEA } from './sea.ts';

export type Sea = Diorama<LayerOf<typeof SEA>>;

export const litByWater = lighting([-0.3, 1, -0.25], [1.1, 1.15, 1.1], [0.16, 0.3, 0.5]);

const [SAND, NIGHT_SAND, ROCK, MOSS, NIGHT_ROCK] = colours(
  '#94cfc4',
  '#22388c',
  '#3f6488',
  '#8a78a8',
  '#1c2160',
);
const CORALS = colours('#ff7088', '#ffa050', '#d070e8', '#ffd870', '#58e0c0', '#ff5fa8');
const NEONS = colours('#ff3fc0', '#ff9a3f', '#a060ff', '#d8ff60', '#20ffe0', '#40b0ff');

/** Bearing, distance, radius and height of each rock that corals grow on, near first. */
const OUTCROPS = [
  [-41, 5.2, 0.75, 0.45],
  [39, 5.5, 0.8, 0.55],
  [-27, 7, 0.8, 0.6],
  [27, 8, 1, 0.6],
  [-68, 5.6, 1.3, 1.6],
  [66, 6, 1.4, 1.4],
  [-51, 10.5, 1.9, 3.4],
  [52, 12, 2, 2.6],
  [100, 6.5, 1.5, 1.8],
  [-105, 6.5, 1.5, 1.2],
  [150, 7, 1.6, 1.4],
  [-155, 7.5, 1.8, 2],
];

function groundAt(x: number, z: number): number {
  const out = Math.hypot(x, z - FLOOR.centre[2]);
  return smoothStep(FLOOR.radius + 2, 26, out) * 5 * (billows(x / 11, z / 11, 3) - 0.55);
}

export function addSand(sea: Sea): void {
  const bed = surface(
    64,
    30,
    (u, v) => {
      const out = 5 * v + 110 * v ** 4;
      const [x, z] = [Math.sin(u * TURN) * out, Math.cos(u * TURN) * out];
      return [x, groundAt(x, z), z];
    },
    [0, -1e4, 0],
  );
  sea.thing('sand', {}, () =>
    sea.add(bed, ({ at: [x, , z], normal }) => {
      const shade = OUTCROPS.reduce(
        (light, [bearing, distance, radius]) => {
          const [atX, , atZ] = sited(bearing, distance);
          return light * lerp(0.3, 1, smoothStep(0.7 * radius, 1.9 * radius, Math.hypot(x - atX, z - atZ)));
        },
        0.5 + 0.35 * billows(x, z, 2),
      );
      const [colour, peak] = [SAND, NIGHT_SAND].map((sand) => scaled(litByWater(sand, normal), shade));
      return { colour, peak, shine: 0.85, grain: [x / 2.6, z / 2.6] };
    }),
  );
}

function rockAt({ world: [x, y, z], normal }: Spot): Dab {
  const mottle = billows(2 * x + y, 2 * z - y, 3);
  const shade = (0.5 + mottle) * lerp(0.5, 1, smoothStep(0, 0.6, y));
  const colour = litByWater(mix(ROCK, MOSS, smoothStep(0.4, 0.7, mottle) * Math.max(0, normal[1])), normal);
  return {
    ...{ colour: scaled(colour, shade), peak: scaled(litByWater(NIGHT_ROCK, normal), shade) },
    ...{
      shine: 1.6 * Math.max(0, normal[1]) * smoothStep(22, 6, Math.hypot(x, z)),
      grain: [(x + 0.4 * y) / 3.6, (z + 0.6 * y) / 3.6],
    },
  };
}

/** Dark at the foot. At night its tips shine. */
function coralAt(hue: number, part: number, normal: Vec3): Dab {
  const colour = litByWater(mix(scaled(CORALS[hue], 0.55), CORALS[hue], part), plus(normal, [0, 0.5, 0]));
  return { colour, peak: mix(scaled(NIGHT_ROCK, 0.9), scaled(NEONS[hue], 1.15), part ** 1.5) };
}

function addAntlers(sea: Sea, hue: number, depth = 0): void {
  const [length, width] = [0.3 * 0.8 ** depth, 0.036 * 0.72 ** depth];
  const branch = limb(
    1,
    4,
    (part) => [0, part * length * 1.05, 0],
    (part) => width * (1 - (depth === 3 ? 0.6 : 0.28) * part),
  );
  sea.add(branch, ({ v, normal }) => coralAt(hue, (depth + v) / 4, normal));
  for (let fork = 0, forks = [3, 2, 2, 0][depth]; fork < forks; fork++) {
    const yaw = (fork / forks) * TURN + sea.random();
    sea.within({ at: [0, length, 0], yaw, roll: sea.between(0.35, 0.7) }, () =>
      addAntlers(sea, hue, depth + 1),
    );
  }
}

function addSponges(sea: Sea, hue: number): void {
  const pipe = lathe(points(0.04, 0, 0.075, 0.5, 0.07, 0.9, 0.085, 1, 0.03, 0.9), 6);
  for (let count = 0; count < 4; count++)
    sea.add(pipe, ({ v, normal }) => coralAt(hue, v === 1 ? 0 : v / 0.75, normal), {
      yaw: 1.6 * count,
      roll: sea.between(0.1, 0.4),
      scale: [1, sea.between(0.3, 0.75), 1],
    });
}

function addShelves(sea: Sea, hue: number): void {
  for (let shelf = 0; shelf < 3; shelf++) {
    const leaf = surface(
      25,
      2,
      (u, v) =>
        turned([0, 0.12 * v + 0.012 * v * Math.sin(5 * u * TURN), v * (0.26 - 0.06 * shelf)], {
          yaw: u * TURN,
        }),
      [0, -9, 0],
    );
    sea.add(leaf, ({ v, normal }) => coralAt(hue, v * v, normal), {
      at: [0.06 * shelf, 0.1 * shelf, 0],
      yaw: shelf,
      pitch: -0.25,
    });
  }
}

function addAnemone(sea: Sea, hue: number): void {
  for (let arm = 0; arm < 22; arm++) {
    const reach = sea.between(0.05, 0.3);
    const tentacle = patch(1, 2, (u, v) => [
      (u - 0.5) * 0.035 * (1.3 - v),
      0.34 * v - 0.3 * reach * v * v,
      reach * v ** 1.5,
    ]);
    sea.add(
      tentacle,
      ({ v }) => ({ ...coralAt(hue, v, [0, 1, 0]), bend: [0.05 * v * v, 0, 0.03 * v], lag: 2 * v + arm / 9 }),
      { yaw: 2.4 * arm },
    );
  }
}

function addGrowth(sea: Sea, at: Vec3, size: number, fan: Sprite): void {
  const [hue, kind] = [Math.floor(sea.random() * CORALS.length), sea.random()];
  const yaw = Math.atan2(at[0], at[2]) + sea.between(-0.5, 0.5);
  const place = { at, yaw, scale: evenly(size) };
  if (kind < 0.15) {
    const blade = patch(1, 2, (u, v) => [1.1 * (u - 0.5), v - 0.05, 0]);
    sea.thing('fans', place, () =>
      sea.add(blade, ({ v }) => ({
        ...coralAt(hue, 0.3 + 0.7 * v, [0, 1, 0]),
        sprite: fan,
        bend: [0.03 * v, 0, 0.08 * v * v],
      })),
    );
  } else if (kind < 0.38) sea.thing('weed', place, () => addAnemone(sea, hue));
  else
    sea.thing('reef', place, () =>
      (kind < 0.62 ? addAntlers : kind < 0.86 ? addSponges : addShelves)(sea, hue),
    );
  sea.dot('polyps', { at: plus(at, [0, 0.4 * size, 0]) }, 1.3 * size, {
    colour: scaled(NEONS[hue], 0.2),
    sprite: sea.picture.halo,
  });
}

function addKelp(sea: Sea, at: Vec3, height: number, [foot, tip]: readonly Rgb[]): void {
  const paint = ({ world }: Spot): Dab => {
    const part = (world[1] - at[1]) / height;
    return {
      colour: mix(foot, tip, part),
      peak: mix(scaled(NIGHT_ROCK, 0.6), scaled(NEONS[4], 0.6), part ** 2),
      lag: 4 * part,
    };
  };
  const swayed = (spot: Spot): Dab => ({ ...paint(spot), bend: [0.05 * (spot.world[1] - at[1]), 0, 0] });
  sea.thing('weed', { at, yaw: Math.atan2(at[0], at[2]) }, () => {
    sea.add(
      patch(1, 8, (u, v) => [0.04 * u, v * height, 0]),
      swayed,
    );
    for (let y = 0.3, side = 1; y < height; y += 0.28, side = -side) {
      const [length, deep] = [sea.between(0.6, 1), sea.between(-0.3, 0.3)];
      sea.add(
        patch(1, 3, (u, v) => [
          side * (0.4 * length * v ** 0.7 + (u - 0.5) * 0.17 * Math.sin(v * Math.PI)),
          y + length * v * v * 0.9,
          deep * v,
        ]),
        swayed,
      );
    }
  });
}

function addFarRocks(sea: Sea): void {
  const arch = limb(
    22,
    9,
    (part) => [5.5 * Math.cos(part * Math.PI), 10 * Math.sin(part * Math.PI) ** 0.8 - 2 || -2, 0],
    (part) => 0.7 + 1.2 * noise(9 * part, 3) + 4 * (part - 0.5) ** 2,
  );
  sea.thing('reef', { at: sited(35, 27), yaw: 25 * DEGREE }, () => sea.add(arch, rockAt));
  for (let spire = 0; spire < 20; spire++) {
    const [radius, bearing] = [sea.between(2.2, 4.5), spire * 18 + 8];
    sea.thing('reef', { at: sited(bearing, sea.between(bearing < 50 ? 40 : 22, 52), -1) }, () =>
      sea.add(lump(12, 0.6, 9 * spire), rockAt, { scale: [radius, sea.between(4, 13), radius] }),
    );
  }
}

export function addReef(sea: Sea): void {
  const fan = sea.picture.paint(256, 256, (x, y) => {
    const [angle, out] = [Math.atan2(x, y + 1), Math.hypot(x, y + 1)];
    const edge = (1.75 + 0.25 * noise(5 * angle + 20, 1)) * Math.cos(angle) ** 0.9;
    const ribs = smoothStep(0.75, 1, Math.cos(17 * angle + 3 * noise(3 * out, 4 * angle + 9)));
    return (
      smoothStep(edge, edge - 0.06, out) *
        smoothStep(1, 0.94, Math.abs(x)) *
        (ribs + smoothStep(0.3, 0.6, ripples(16 * angle, 9 * out, 99)) * 0.85) || 0
    );
  });
  // Small things at the foot of the stand, which is all the floor that an upright phone shows.
  for (const [x, z, size] of [
    [-0.55, 0.55, 0.5],
    [0.6, 0.7, 0.55],
    [-0.2, 0.75, 0.55],
    [0.2, 0.5, 0.5],
    [-0.9, 1.1, 0.7],
    [0.95, 1.3, 0.7],
    [0.05, 1, 0.7],
    [0.4, 0.95, 0.6],
    [-0.5, 0.9, 0.6],
  ])
    addGrowth(sea, [x, 0, z], size, fan);
  for (let star = 0; star < 14; star++) {
    const [hue, at] = [star % CORALS.length, sited(sea.between(-70, 70), sea.between(1.3, 4.5), 0.012)];
    sea.thing('reef', { at, yaw: star }, () =>
      sea.add(plate(starOutline(5, 0.09, 0.033)), ({ v }) => coralAt(hue, 1 - 0.4 * v, [0, 1, 0]), {
        pitch: FLAT,
      }),
    );
  }
  OUTCROPS.forEach(([bearing, distance, radius, height], index) => {
    const [at, scale] = [sited(bearing, distance), [radius, height, radius] as const];
    const rock = lump(index < 8 ? 20 : 12, 0.45, 7 * index);
    sea.thing('reef', { at }, () => sea.add(rock, rockAt, { scale }));
    const tops = rock.flat().filter((vertex) => vertex.at[1] > 0 && vertex.normal[1] > 0.1);
    for (let growth = 0; growth < (index < 4 ? 17 : index < 8 ? 10 : 6); growth++)
      addGrowth(
        sea,
        plus(at, turned(scaled(sea.anyOf(tops).at, 0.95), { scale })),
        sea.between(0.6, 1) * (0.5 + distance / 11),
        fan,
      );
  });
  for (let polyp = 0; polyp < 500; polyp++) {
    const at = sited(sea.between(-180, 180) * (polyp % 2 ? 1 : 0.3), sea.between(1.6, 7), 0.03);
    sea.dot('polyps', { at }, sea.between(0.025, 0.06), { colour: [0, 0, 0], peak: sea.anyOf(NEONS) });
  }
  const greens = colours('#0a3f48', '#7fc850');
  for (let stalk = 0; stalk < 30; stalk++) {
    const [x, , z] = sited(
      stalk < 14 ? (stalk % 2 ? 1 : -1) * sea.between(45, 66) : sea.between(65, 295),
      sea.between(8, 15),
    );
    addKelp(sea, [x, groundAt(x, z), z], sea.between(4, 8.5), greens);
  }
  addFarRocks(sea);
}
