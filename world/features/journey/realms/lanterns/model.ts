import { WHITE } from '../../../../render/mesh/colours.ts';
import { FLAT } from '../../../../render/mesh/model.ts';
import { patch, plate, rectangle, type Shape } from '../../../../render/mesh/shapes.ts';
import { arc, mix, polar, scaled, smoothStep, TURN, type Vec3 } from '../../../../render/mesh/vectors.ts';
import type { Built } from '../../models/built.ts';
import { Diorama, type Dab, type Spot } from '../../models/diorama.ts';
import { billows, noise } from '../../models/noise.ts';
import { addHousing, addHush, addSky, addStars, FLOOR, floorRing, ramp } from '../../models/props.ts';
import { aloft, box, evenly, limb, plus, sited } from '../../models/space.ts';
import { colours } from '../realm.ts';
import { KOI_HUB, LANTERNS, WATER } from './lanterns.ts';
import { addDragons, addFireworks, addFloats, addRisers, addStrings } from './lights.ts';
import { addShore, lamplit, VERMILION, type Lake } from './shore.ts';

const [WOOD, LACQUER, GILT, LEAF, LOTUS, PAPER] = colours(
  '#7a4632',
  '#2a0f18',
  '#ffc266',
  '#1f5a50',
  '#ff9ec8',
  '#fff0d0',
);
const NIGHT = colours('#6a4a86', '#33307a', '#191c58', '#0d103a', '#070824');
const FESTIVAL = colours('#f0703c', '#6a2458', '#281454', '#140e40', '#0c0a2c');
/** The deck ends here behind the screen, so that an upright phone sees water under it. */
const DECK_END = 0.3;

/** A gate holds the screen. */
function addGate(lake: Lake): void {
  const red = ({ normal }: Spot): Dab => ({ colour: scaled(lamplit(VERMILION, normal), 0.6) });
  lake.thing('land', {}, () => {
    addHousing(lake, LACQUER, GILT);
    for (const side of [-1, 1]) {
      lake.add(
        limb(
          1,
          10,
          (part) => [side * (0.65 - 0.02 * part), 2.4 * part, 0.22],
          () => 0.032,
        ),
        red,
      );
      lake.add(
        limb(
          1,
          10,
          (part) => [side * 0.65, 0.22 * part, 0.22],
          () => 0.042,
        ),
        { colour: LACQUER },
      );
    }
    for (const y of [0.78, 2.21]) lake.add(box([1.5, 0.05, 0.04]), red, { at: [0, y, 0.22] });
    const lintel = (y: number, half: number, radius: number): Shape =>
      limb(
        10,
        4,
        (part) => [half * (2 * part - 1), y + 0.09 * (2 * part - 1) ** 2, 0.22],
        () => radius,
      );
    lake.add(lintel(2.36, 0.82, 0.036), red);
    lake.add(lintel(2.405, 0.9, 0.03), { colour: LACQUER });
  });
}

/** Round the three sides of the deck that are not the screen's, with a lamp on each post. */
function addRail(lake: Lake): void {
  const [out, back] = [FLOOR.radius - 0.05, FLOOR.centre[2] - FLOOR.radius + 0.1];
  const corners: Vec3[] = [
    [-out, 0, DECK_END - 0.1],
    [-out, 0, back],
    [out, 0, back],
    [out, 0, DECK_END - 0.1],
  ];
  const red = ({ normal }: Spot): Dab => ({ colour: scaled(VERMILION, 0.5 + 0.25 * normal[1]) });
  corners.slice(1).forEach((to, side) => {
    const along = (part: number, y: number): Vec3 => plus(mix(corners[side], to, part), [0, y, 0]);
    for (const y of [0.35, 0.7])
      lake.add(
        limb(
          1,
          5,
          (part) => along(part, y),
          () => 0.03,
        ),
        red,
      );
    for (let post = side ? 1 : 0; post <= 4; post++) {
      lake.add(box([0.08, 0.8, 0.08]), red, { at: along(post / 4, 0.4) });
      lake.add(box([0.11, 0.14, 0.11]), ({ v }) => ({ colour: mix(PAPER, GILT, 1.4 * v) }), {
        at: along(post / 4, 0.87),
      });
    }
  });
}

function addDeck(lake: Lake): void {
  const { radius, centre } = FLOOR;
  lake.thing('land', {}, () => {
    for (let z = DECK_END - 0.1; z > centre[2] - radius; z -= 0.2) {
      const tone = lake.between(0.75, 1.1);
      lake.add(
        rectangle(2 * radius, 0.19, 12, 1),
        ({ world: [x] }) => {
          const colour = scaled(
            WOOD,
            tone * (0.3 + 0.6 * Math.exp(-(x * x + z * z) / 3)) * (0.8 + 0.4 * noise(2 * x, 9 * z)),
          );
          return { colour, peak: scaled(colour, 1.3) };
        },
        { at: [0, 0, z], pitch: FLAT },
      );
    }
    addRail(lake);
    const depth = DECK_END - centre[2] + radius;
    lake.add(
      box([2 * radius, 0.3, depth]),
      { colour: scaled(LACQUER, 0.5) },
      { at: [0, -0.16, DECK_END - depth / 2] },
    );
  });
}

/** Their leaves are the floor of anybody who stands behind the cabinet. */
function addLotuses(lake: Lake): void {
  const petal = patch(2, 2, (u, v) => [
    (u - 0.5) * 0.09 * Math.sin(Math.PI * (0.15 + 0.85 * v)),
    0.1 * v * v,
    0.11 * v,
  ]);
  for (let leaf = 0; leaf < 90; leaf++) {
    const [x, z, size] = [lake.between(-3.6, 3.6), lake.between(0.5, 2.6), lake.between(0.14, 0.3)];
    if (Math.abs(x) < 0.75 && leaf % 4 > 0) continue;
    lake.thing('land', { at: [x, WATER + 0.01 + leaf / 4000, z], yaw: leaf }, () => {
      const tone = lake.between(0.5, 1);
      lake.add(
        plate(arc([0, 0], size, 0.03, 0.97, 12)),
        ({ u, v }) => ({ colour: scaled(LEAF, tone * (1.2 - 0.5 * v + 0.12 * Math.cos(6 * u * TURN))) }),
        { pitch: FLAT },
      );
      for (let count = 0; leaf % 6 === 0 && count < 11; count++)
        lake.add(petal, ({ v }) => ({ colour: mix(PAPER, scaled(LOTUS, 0.85), v) }), {
          yaw: 2.4 * count,
          pitch: -0.07 * count,
        });
    });
  }
}

function addKoi(lake: Lake): void {
  const body = patch(2, 6, (u, v) => [
    0.5 - v,
    0,
    (2 * u - 1) * [0.02, 0.1, 0.125, 0.1, 0.06, 0.02, 0.13][Math.round(6 * v)],
  ]);
  for (let koi = 0; koi < 9; koi++) {
    const bearing = 2.4 * koi;
    const at = plus(KOI_HUB, polar(bearing, lake.between(0.3, 0.75), WATER - 0.05 - 0.01 * koi));
    lake.thing('koi', { at, yaw: bearing, scale: evenly(0.36) }, () =>
      lake.add(body, ({ u, v }) => ({
        colour: scaled(noise(4 * v + 7 * koi, u) > 0.45 ? [1, 0.35, 0.1] : PAPER, u === 0.5 ? 1.7 : 1.1),
        bend: [0, 0, 0.12 * v * v],
        lag: 3 * v,
      })),
    );
  }
}

function addMoon(lake: Lake): void {
  const sprite = lake.picture.paint(192, 192, (x, y) => {
    const seas = smoothStep(0.45, 0.65, billows(2.2 * x + 9, 2.2 * y + 4, 5));
    return [mix([1, 0.96, 0.84], [0.82, 0.76, 0.74], seas), smoothStep(0.98, 0.955, Math.hypot(x, y))];
  });
  const at = aloft(-34, 16, 400);
  lake.dot('moon', { at }, 260, {
    colour: [0.75, 0.7, 1],
    peak: [1, 0.7, 0.6],
    alpha: 0.45,
    sprite: lake.picture.halo,
  });
  lake.dot('moon', { at }, 46, { colour: WHITE, sprite });
  // Ripples draw its reflection out into a path.
  for (let glint = 0; glint < 40; glint++) {
    const place = {
      at: aloft(-34 + lake.between(-2, 2), -5 - 0.5 * glint, 400),
      scale: [lake.between(0.6, 1.4), 0.1, 1] as const,
    };
    lake.dot('moon', place, 60, {
      colour: PAPER,
      alpha: 0.3 + 0.7 * Math.sin((glint / 40) * Math.PI),
      sprite: lake.picture.halo,
    });
  }
}

/** It darkens what is mirrored under it, and catches the light in ripples. */
function addWater(lake: Lake): void {
  lake.thing('water', {}, () =>
    lake.add(
      floorRing(40, 18, (part) => 8 * part + 400 * part ** 5, WATER),
      ({ at: [x, , z] }) => {
        const near = Math.exp(-Math.hypot(x, z) / 7);
        return {
          colour: [0.05, 0.06, 0.2],
          peak: [0.11, 0.04, 0.16],
          alpha: 0.36 + 0.25 * near,
          shine: 0.8,
          grain: [x / 9, z / 2.2],
        };
      },
    ),
  );
}

function addPetals(lake: Lake): void {
  const sprite = lake.picture.paint(32, 32, (x, y) =>
    smoothStep(0.9, 0.7, Math.hypot(x * (1.5 - 0.5 * y), y)),
  );
  for (let petal = 0; petal < 700; petal++) {
    const distance = lake.between(2.2, 11);
    const at = plus(
      sited(lake.between(-180, 180) * (petal % 3 ? 0.3 : 1), distance, lake.between(2, 3 + distance / 2)),
      [-2, 0, 0],
    );
    lake.thing('petals', { at, roll: petal }, () =>
      lake.add(rectangle(0.03 + 0.005 * distance, 0.04 + 0.005 * distance), ({ at: [x] }) => ({
        colour: LOTUS,
        sprite,
        bend: [0.6 * x, x, 0],
      })),
    );
  }
}

export function buildLanterns(): Built {
  const lake = new Diorama(LANTERNS);
  addGate(lake);
  addDeck(lake);
  addLotuses(lake);
  addKoi(lake);
  addStars(lake, 'stars', 500, 12, [WHITE, PAPER]);
  addMoon(lake);
  addFireworks(lake);
  const addRisersAbove = addRisers(lake);
  addWater(lake);
  addShore(lake);
  addRisersAbove();
  addDragons(lake);
  addFloats(lake);
  addStrings(lake);
  addPetals(lake);
  addHush(lake, 'hush');
  // Its lower half is the lake's reflection of it.
  addSky(lake, 'sky', ([, y]) => ({
    colour: ramp(NIGHT, Math.abs(y) ** 0.7 * 1.2),
    peak: ramp(FESTIVAL, Math.abs(y) ** 0.7 * 1.2),
  }));
  return lake.finish();
}
