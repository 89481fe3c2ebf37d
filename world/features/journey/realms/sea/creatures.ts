import type { Rgb } from '../../../../render/colour.ts';
import type { Transform } from '../../../../render/mesh/model.ts';
import { lathe, patch, points } from '../../../../render/mesh/shapes.ts';
import { mix, polar, scaled, smoothStep, TURN, type Vec3 } from '../../../../render/mesh/vectors.ts';
import type { Dab, Spot } from '../../models/diorama.ts';
import { noise } from '../../models/noise.ts';
import { rimOf } from '../../models/props.ts';
import { aloft, DEGREE, evenly, plus, surface } from '../../models/space.ts';
import { colours, SCREEN_CENTRE } from '../realm.ts';
import { litByWater, type Sea } from './reef.ts';
import { HUBS } from './sea.ts';

// Each swimmer is about 1 long, and heads along x.

const [SILVER, BLUE, GOLD, AMBER, AQUA, ROSE] = colours(
  '#e0faff',
  '#2f86c8',
  '#ffe680',
  '#ff8a20',
  '#50ffe8',
  '#ff70d0',
);
const [SLATE, PALE] = colours('#1c3c68', '#b5dbe8');

/** Where it is along the fish, and half its height there. */
const FISH = points(0.5, 0, 0.32, 0.13, 0.02, 0.16, -0.32, 0.03, -0.52, 0.16);

function addFish(sea: Sea, back: Rgb, belly: Rgb, night: Rgb): void {
  const body = patch(1, FISH.length - 1, (u, v) => {
    const [x, half] = FISH[Math.round(v * (FISH.length - 1))];
    return [x, (2 * u - 1) * half, 0];
  });
  const light = sea.between(0.7, 1.1);
  sea.add(body, ({ u, v }) => ({
    ...{
      colour: scaled(mix(belly, back, 0.7 * u + 0.3 * v), light),
      peak: scaled(mix(night, back, 0.6 * u), light),
    },
    ...{ bend: [0, 0, 0.16 * v * v], lag: 2.5 * v },
  }));
}

function addShoals(sea: Sea): void {
  for (let fish = 0; fish < 440; fish++) {
    const isLeft = fish % 2 === 0;
    const [part, around] = [sea.random(), sea.random()];
    // Wound like a rope, so that the shoal has a shape as it turns.
    const bearing = (1.6 * part + 0.4 * around) * TURN;
    const at = plus(
      isLeft ? HUBS.left : HUBS.right,
      polar(bearing, 0.9 + 1.6 * part + 0.8 * sea.random(), 1.8 + 4.6 * part),
    );
    sea.thing(
      isLeft ? 'leftShoal' : 'rightShoal',
      { at, yaw: bearing + (isLeft ? 0 : Math.PI), scale: evenly(sea.between(0.24, 0.36)) },
      () =>
        isLeft
          ? addFish(sea, BLUE, SILVER, AQUA)
          : addFish(sea, mix(BLUE, ROSE, 0.3), mix(SILVER, GOLD, 0.6), ROSE),
    );
  }
  for (let fish = 0; fish < 220; fish++) {
    const [angle, rank] = [sea.random() * TURN, sea.random()];
    const z = 2.2 + 2.6 * rank;
    const radius = (z + 1.1) * (0.66 + 0.16 * rank + 0.06 * sea.random());
    const at = plus(SCREEN_CENTRE, [Math.cos(angle) * radius, Math.sin(angle) * radius, z]);
    sea.thing('wheel', { at, rank, roll: angle + TURN / 4, scale: evenly(0.045 * (z + 1.1)) }, () =>
      addFish(sea, AMBER, GOLD, GOLD),
    );
  }
}

function addRay(sea: Sea): void {
  const wings = patch(12, 4, (u, v) => {
    const out = Math.abs(2 * u - 1);
    return [
      0.3 - 0.42 * out ** 1.3 - v * 0.62 * (1 - out) ** 1.4,
      0.06 * Math.sin(v * Math.PI) * (1 - out),
      1.3 * (u - 0.5),
    ];
  });
  sea.add(wings, ({ u, v }) => {
    const out = Math.abs(2 * u - 1);
    return {
      colour: mix(PALE, SLATE, 0.35 + out),
      peak: mix(SLATE, AQUA, v === 0 ? 0.9 : 0.1),
      bend: [0, 0.22 * out * out, 0],
      lag: 1.4 * out + v,
    };
  });
  sea.add(
    patch(1, 4, (u, v) => [-0.3 - 0.6 * v, 0.02 * u * (1 - v), 0]),
    ({ v }) => ({ colour: SLATE, bend: [0, 0.06 * v, 0], lag: 2 + 3 * v }),
  );
}

/** A whale beats its tail up and down, and a shark from side to side. */
function addHunter(sea: Sea, kind: 'whale' | 'shark'): void {
  const isWhale = kind === 'whale';
  const girth = (v: number): number =>
    (isWhale ? 0.14 : 0.09) *
      Math.abs(Math.sin(Math.PI * Math.abs(v) ** (isWhale ? 0.58 : 0.72))) ** (isWhale ? 0.8 : 1) +
    0.01 * v;
  const beat = ({ at: [x] }: Spot): Pick<Dab, 'bend' | 'lag'> => {
    const reach = 0.08 * (0.5 - x) ** 2;
    return { bend: isWhale ? [0, reach, 0] : [0, 0, reach], lag: 3 * (0.5 - x) };
  };
  const back = isWhale ? mix(BLUE, PALE, 0.25) : scaled(SLATE, 0.3);
  const body = surface(isWhale ? 20 : 8, isWhale ? 22 : 9, (u, v) => [
    0.5 - v * Math.abs(v) ** 0.3,
    girth(v) * Math.cos(u * TURN),
    0.9 * girth(v) * Math.sin(u * TURN),
  ]);
  sea.add(body, (spot) => {
    const { u, v, normal } = spot;
    const belly =
      smoothStep(-0.25, -0.6, Math.cos(u * TURN)) *
      smoothStep(0.8, 0.4, v) *
      (0.8 + 0.2 * Math.cos(10 * u * TURN));
    const colour = mix(litByWater(back, normal), scaled(PALE, isWhale ? 0.8 : 0.3), belly);
    return {
      colour,
      peak: isWhale
        ? mix(colour, AQUA, 0.5 * rimOf(spot) ** 2 + 0.6 * smoothStep(0.72, 0.85, noise(40 * u, 40 * v)))
        : colour,
      ...beat(spot),
    };
  });
  const addFin = (x: number, chord: number, [dx, dy, dz]: Vec3): void => {
    const fin = patch(1, 4, (u, v) => [x + dx * v ** 1.6 - u * chord * (1 - v * v), dy * v, dz * v]);
    sea.add(fin, (spot) => ({ colour: isWhale ? mix(back, PALE, 0.6 * spot.v) : back, ...beat(spot) }));
  };
  for (const side of [-1, 1]) {
    addFin(0.22, 0.09, isWhale ? [-0.16, -0.22, side * 0.28] : [-0.18, -0.13, side * 0.2]);
    addFin(-0.45, 0.09, isWhale ? [-0.15, 0.04 * side, side * 0.19] : [-0.15, 0.04 + side * 0.15, 0]);
  }
  addFin(isWhale ? -0.1 : 0.1, 0.17, [-0.15, isWhale ? 0.12 : 0.22, 0]);
}

export function addSwimmers(sea: Sea): void {
  addShoals(sea);
  const circling = (bearing: number, distance: number, y: number, size: number, way = 1): Transform => ({
    at: plus(HUBS.wide, polar(bearing * DEGREE, distance, y)),
    yaw: bearing * DEGREE + (way > 0 ? 0 : Math.PI),
    scale: evenly(size),
  });
  for (let shark = 0; shark < 9; shark++)
    sea.thing('sharks', circling(40 * shark, sea.between(6.5, 10), sea.between(2.2, 5), 2.6), () =>
      addHunter(sea, 'shark'),
    );
  for (let ray = 0; ray < 9; ray++)
    sea.thing(
      'rays',
      {
        ...circling(40 * ray + 20, sea.between(9, 13), ray % 2 ? 9.5 : sea.between(4, 7), 2.8),
        pitch: -0.4,
        rank: ((ray * 4) % 9) / 9,
      },
      () => addRay(sea),
    );
  for (let whale = 0; whale < 7; whale++)
    sea.thing(
      'whales',
      { ...circling((360 * whale) / 7 - 22, 16 + 3 * (whale % 2), 6 + 2 * (whale % 2), 9, -1), roll: 0.1 },
      () => addHunter(sea, 'whale'),
    );
}

export function addJellies(sea: Sea): void {
  const tints = colours('#ff7ad8', '#7ad0ff', '#b08cff', '#ffb070');
  const bell = lathe(points(0.46, -0.06, 0.5, 0.02, 0.47, 0.2, 0.36, 0.37, 0.18, 0.47, 0, 0.5), 12);
  for (let jelly = 0; jelly < 26; jelly++) {
    const colour = tints[jelly % tints.length];
    const bearing = jelly % 3 === 2 ? sea.between(-180, 180) : (jelly % 2 ? 1 : -1) * sea.between(26, 50);
    const distance = sea.between(5, 14);
    const at =
      jelly % 12 === 1
        ? aloft([-12, 15, 2][(jelly - 1) / 12], 39, 5.5)
        : aloft(bearing, sea.between(3, 30), distance);
    const [size, rank] = [sea.between(0.3, 0.5) + 0.02 * distance, jelly / 26];
    sea.thing('jellies', { at, rank, roll: sea.between(-0.3, 0.3), scale: evenly(size) }, () => {
      sea.add(bell, (spot) => ({
        colour,
        alpha: spot.v === 0 ? 0.8 : 0.08 + 0.55 * rimOf(spot) ** 2,
        bend: [0.16 * spot.at[0] * (1 - spot.v), -0.04, 0.16 * spot.at[2] * (1 - spot.v)],
        lag: -spot.v,
      }));
      sea.add(
        bell,
        { colour: mix(colour, SILVER, 0.5), alpha: 0.22, bend: [0, -0.04, 0] },
        { at: [0, 0.1, 0], scale: [0.45, 0.4, 0.45] },
      );
      for (let arm = 0; arm < 9; arm++) {
        const [out, width, length] = arm < 3 ? [0.08, 0.09, 1.3] : [0.42, 0.018, sea.between(1.5, 2.3)];
        const [x, , z] = polar(arm * (arm < 3 ? 2.1 : 1.05), out, 0);
        const strand = patch(1, 7, (u, v) => [
          x * (1 - 0.5 * v) + (u - 0.5) * width * (1.2 - v),
          -v * length,
          z + (u - 0.5) * width,
        ]);
        sea.add(strand, ({ v }) => ({
          colour,
          alpha: 0.6 * (1 - v),
          bend: [0.12 * v, -0.03, 0.05 * v],
          lag: 6 * v + arm,
        }));
      }
    });
  }
}
