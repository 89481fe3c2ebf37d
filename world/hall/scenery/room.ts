import { rgbOf, type Rgb } from '../../render/colour.ts';
import { HALL_RADIUS } from '../../floor-plan/layout.ts';
import { pool } from '../../render/mesh/halos.ts';
import { FLAT, shining } from '../../render/mesh/model.ts';
import { block, disc, lathe, moulding, points, rectangle, patch, stroke } from '../../render/mesh/shapes.ts';
import {
  arc,
  lerp,
  mix,
  polar,
  scaled,
  smoothStep,
  TURN,
  type Vec2,
  type Vec3,
} from '../../render/mesh/vectors.ts';
import { ACCENTS, addGlobe, addNeon, addRelief, uniformly } from './ornaments.ts';
import { BRASS, INDIGO, MIDNIGHT, LAMPLIGHT } from '../../render/mesh/colours.ts';
import type { SceneryModel } from './scenery-model.ts';

// The wall is a ring of flat bays, each measured from the foot of its middle, with z outwards.

export const BAYS = 16;
export const WALL_HEIGHT = 7.2;
const HALF_BAY = HALL_RADIUS * Math.tan(TURN / BAYS / 2);
const SILL = 0.75;
const ARCH = { radius: 1.5, spring: 5.1 };
const WINDOW_BAYS = [0, 1, 2, 3, 10, 13, 14, 15];
/** The main stage stands in place of these, and of the pillars between them. */
const STAGE_BAYS = [7, 8, 9];
/** A pillar has the number of the bay before it. */
export const hasPillar = (bay: number): boolean =>
  !(STAGE_BAYS.includes(bay) && STAGE_BAYS.includes(bay + 1));
const PANELLING = rgbOf('#3d3768');
const TRIM = rgbOf('#6c6399');

/** Anticlockwise from the right end of the sill. */
const OPENING: Vec2[] = [
  ...[SILL, 2, 3, 4].map((y): Vec2 => [ARCH.radius, y]),
  ...arc([0, ARCH.spring], ARCH.radius, 0, 0.5, 14),
  ...[4, 3, 2, SILL].map((y): Vec2 => [-ARCH.radius, y]),
];

function plaster([, y]: Vec3): Rgb {
  return mix(INDIGO, rgbOf('#342e6a'), smoothStep(2, WALL_HEIGHT, y));
}

function addWindow({ solid }: SceneryModel): void {
  for (const side of [-1, 1]) {
    const pier = patch(1, 8, (u, v) => [
      side * lerp(ARCH.radius, HALF_BAY, u),
      lerp(SILL, WALL_HEIGHT, v),
      0,
    ]);
    solid.add(pier, { colour: plaster });
  }
  const spandrel = patch(14, 1, (u, v) => [
    Math.cos(u * Math.PI) * ARCH.radius,
    lerp(ARCH.spring + Math.sin(u * Math.PI) * ARCH.radius, WALL_HEIGHT, v),
    0,
  ]);
  solid.add(spandrel, { colour: plaster });
  solid.add(block([2 * ARCH.radius + 0.3, 0.08, 0.56], 0.025), { colour: TRIM }, { at: [0, SILL, 0.1] });

  const fan = (turns: number, radius: number): Vec2 => arc([0, ARCH.spring], radius, turns, turns, 1)[0];
  const bars = [
    ...[-0.5, 0.5].map((x) => points(x, SILL, x, ARCH.spring)),
    ...[2.9, ARCH.spring].map((y) => points(-ARCH.radius, y, ARCH.radius, y)),
    ...[1, 2, 3].map((eighths) => [fan(eighths / 8, 0.5), fan(eighths / 8, ARCH.radius)]),
    arc([0, ARCH.spring], 0.5, 0, 0.5, 8),
  ];
  const section = points(-0.03, 0.26, 0, 0.2, 0.03, 0.26);
  for (const bar of bars) solid.add(moulding(bar, section), { colour: PANELLING });
}

function addBlindArch(scenery: SceneryModel, bay: number): void {
  const wall = patch(6, 9, (u, v) => [lerp(-HALF_BAY, HALF_BAY, u), lerp(SILL, WALL_HEIGHT, v), 0]);
  scenery.solid.add(wall, { colour: plaster });
  const accent = ACCENTS[(bay * 3) % ACCENTS.length];
  const at: Vec3 = [0, ARCH.spring + 0.2, -0.02];
  scenery.solid.add(disc(0.85, 24), { colour: MIDNIGHT }, { at });
  addNeon(scenery, arc([0, 0], 0.85, 0, 1, 48), accent, 0.02, { at: [0, at[1], -0.05] });
  addRelief(scenery.solid, bay, accent, 0.9, {
    at: [0, at[1], -0.03],
    roll: bay - 0.3,
    scale: uniformly(0.32),
  });
  scenery.light([0, at[1], -0.8], accent, 1.5, 3);
}

function addPanelling({ solid }: SceneryModel): void {
  solid.add(rectangle(2 * HALF_BAY, SILL, 4, 1), { colour: PANELLING }, { at: [0, SILL / 2, -0.04] });
  const rail = points(-0.04, -0.04, 0, -0.09, 0.04, -0.04);
  for (const y of [0.04, SILL - 0.02]) {
    solid.add(moulding(points(-HALF_BAY, y, 0, y, HALF_BAY, y), rail), { colour: TRIM });
  }
  for (const x of [-1.1, 0, 1.1]) {
    const inset = points(
      -0.45,
      0.2,
      0.45,
      0.2,
      0.45,
      0.2,
      0.45,
      0.58,
      0.45,
      0.58,
      -0.45,
      0.58,
      -0.45,
      0.58,
      -0.45,
      0.2,
    );
    solid.add(stroke(inset, 0.02), { colour: BRASS }, { at: [x, 0, -0.045] });
  }
}

function addPillar(scenery: SceneryModel): void {
  const { solid, glow } = scenery;
  const shaft = [1.8, 3.2, 4.5, 5.6, 6.6].map((y): Vec2 => [0.24, y]);
  solid.add(lathe([...points(0.34, 0, 0.34, 0.8, 0.26, 0.9), ...shaft, ...points(0.3, 6.8, 0.44, 7.05)], 8), {
    colour: TRIM,
  });
  for (const y of [0.9, 6.6]) {
    solid.add(
      lathe(points(0.25, -0.06, 0.3, 0, 0.25, 0.06), 8),
      { colour: BRASS, glow: 0.3 },
      { at: [0, y, 0] },
    );
  }
  solid.add(
    lathe(points(0, -0.42, 0.04, -0.22, 0.12, -0.1), 6),
    { colour: BRASS, glow: 0.4 },
    { at: [0, 4.5, -0.3] },
  );
  addGlobe(scenery, 0.15, [0, 4.52, -0.32]);
  glow.add(pool(0.8, 3.6), shining(scaled(LAMPLIGHT, 0.16)), { at: [0, 4.5, -0.27] });
  scenery.light([0, 4.5, -0.8], LAMPLIGHT, 4.5, 3.4);
}

function addCornice({ solid }: SceneryModel): void {
  const section = points(0, 0, 0, 0.12, 0.1, 0.16, 0.16, 0.36, 0.3, 0.42, 0.3, 0).map(([up, out]): Vec2 => [
    HALL_RADIUS + (out === 0 ? 0.25 : -out),
    WALL_HEIGHT - 0.2 + up,
  ]);
  // It stops either side of the stage, whose corners it would cut.
  const open = lathe(section.reverse(), 48).map((ring) => ring.slice(4, -4));
  solid.add(open, { colour: TRIM }, { yaw: TURN / 4 });
  const rim = stroke(arc([0, 0], HALL_RADIUS - 0.2, 0, 1, 48), 0.05);
  solid.add(rim, shining(LAMPLIGHT), { at: [0, WALL_HEIGHT - 0.13, 0], pitch: -FLAT });
}

export function addRoom(scenery: SceneryModel): void {
  for (let bay = 0; bay < BAYS; bay++) {
    const yaw = (bay / BAYS) * TURN;
    scenery.within({ at: polar(yaw, HALL_RADIUS, 0), yaw }, () => {
      if (STAGE_BAYS.includes(bay)) return;
      if (WINDOW_BAYS.includes(bay)) addWindow(scenery);
      else addBlindArch(scenery, bay);
      addPanelling(scenery);
      const architrave = points(0, 0.3, 0, -0.04, 0.1, -0.07, 0.17, 0);
      scenery.solid.add(moulding(OPENING, architrave), { colour: TRIM });
    });
    if (!hasPillar(bay)) continue;
    const corner = yaw + TURN / BAYS / 2;
    scenery.within({ at: polar(corner, HALL_RADIUS + 0.12, 0), yaw: corner }, () => addPillar(scenery));
  }
  addCornice(scenery);
}
