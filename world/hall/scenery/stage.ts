import { DECK, PLINTH, STAGE, STATUE_SPOT } from '../../floor-plan/stage.ts';
import { rgbOf, type Rgb } from '../../render/colour.ts';
import { BRASS, INDIGO, LAMPLIGHT, MIDNIGHT } from '../../render/mesh/colours.ts';
import { placeBelow, shining, type Paint } from '../../render/mesh/model.ts';
import {
  block,
  disc,
  patch,
  plate,
  points,
  rectangle,
  starOutline,
  stroke,
  tube,
} from '../../render/mesh/shapes.ts';
import {
  arc,
  lerp,
  mix,
  roundedOutline,
  scaled,
  smoothStep,
  type Vec2,
  type Vec3,
} from '../../render/mesh/vectors.ts';
import { domeHeight } from './ceiling.ts';
import { ACCENTS, addRelief, uniformly } from './ornaments.ts';
import type { SceneryModel } from './scenery-model.ts';

// Measured from the floor under the screen: x is to the audience's right, and z runs away from them.

const HALF_WALL = 5.65;
const VELVET = rgbOf('#8c2258');
const [FOOT, TOP] = [-1, 1].map((side) => STAGE.centre.y + (side * STAGE.height) / 2);

/** It takes the colour of the light on its side of the stage. */
const LIVE: Paint = { ...shining([0.3, 0.3, 0.36]), tag: [1] };
const GILT: Paint = { colour: BRASS, glow: 0.55 };

const roofAt = (x: number): number => domeHeight(Math.hypot(x, STAGE.centre.z)) + 0.15;

/** Pleated, and drawn back from the screen. */
function addCurtain({ solid }: SceneryModel, side: number): void {
  const folds = patch(10, 5, (u, v) => {
    const x = side * lerp(STAGE.width / 2 + 0.16, HALF_WALL, u);
    return [x, v * roofAt(x), Math.round(u * 10) % 2 ? -0.16 : -0.02];
  });
  const pleats = ([, y, z]: Vec3): Rgb => scaled(VELVET, (z < -0.1 ? 1.15 : 0.5) * lerp(1, 0.6, y / TOP));
  solid.add(folds, { colour: pleats, glow: 0.5 });
}

function addSpeakers({ solid }: SceneryModel, side: number): void {
  solid.within({ at: [side * 4.15, DECK.height, -0.6], yaw: side * 0.3 }, () => {
    solid.add(block([0.7, 0.85, 0.6], 0.04), { colour: MIDNIGHT }, { at: [0, 0.425, 0] });
    for (const [y, radius] of points(0.3, 0.22, 0.68, 0.1)) {
      const cone = ([x, up]: Vec3): Rgb => scaled(INDIGO, Math.hypot(x, up) / radius);
      solid.add(disc(radius, 14), { colour: cone }, { at: [0, y, -0.305] });
      solid.add(stroke(arc([0, y], radius, 0, 1, 14), 0.03), LIVE, { at: [0, 0, -0.31] });
    }
  });
}

function addDeck({ solid }: SceneryModel): void {
  const { width, depth, height } = DECK;
  solid.add(block([width, height, depth], 0.03), { colour: MIDNIGHT }, { at: [0, height / 2, -depth / 2] });
  for (const y of [0.05, height - 0.03])
    solid.add(rectangle(width, 0.04, 12, 1), LIVE, { at: [0, y, -depth - 0.005] });
  for (let shape = 0; shape < 13; shape++) {
    const at: Vec3 = [(shape - 6) * 0.7, height / 2, -depth - 0.004];
    addRelief(solid, shape, ACCENTS[shape % ACCENTS.length], 0.6, { at, scale: uniformly(0.11) });
  }
}

function addPlinth({ solid }: SceneryModel): void {
  const { width, depth } = PLINTH;
  const [foot, top] = [DECK.height, STATUE_SPOT.y];
  solid.within({ at: [0, 0, -PLINTH.out] }, () => {
    solid.add(
      block([width, top - foot, depth], 0.02),
      { colour: MIDNIGHT },
      { at: [0, (top + foot) / 2 - 0.01, 0] },
    );
    for (const y of [foot + 0.03, top - 0.035])
      solid.add(block([width + 0.1, 0.07, depth + 0.1], 0.02), GILT, { at: [0, y, 0] });
  });
}

/** A star between wings, in the gap between the screen and the dome. */
function addCrest({ solid }: SceneryModel): void {
  solid.within({ at: [0, TOP + 0.42, -0.1] }, () => {
    solid.add(
      plate(starOutline(5, 0.4, 0.17)),
      shining(([x, y]) => mix(rgbOf('#fff0b8'), BRASS, Math.hypot(x, y) * 3)),
    );
    for (const side of [-1, 1]) {
      for (const [y, reach] of points(0.14, 1.5, 0, 2.3, -0.14, 3.1))
        solid.add(tube(points(side * 0.5, y, side * reach, y), 0.025), GILT);
    }
  });
}

/** The wall, the frame and the deck of the main stage, and the statue's plinth. Its screen and its lights are drawn apart. */
export function addStage(scenery: SceneryModel): void {
  const { solid } = scenery;
  scenery.within(placeBelow(STAGE), () => {
    addPlinth(scenery);
    addDeck(scenery);
    addCrest(scenery);
    for (const side of [-1, 1]) {
      addCurtain(scenery, side);
      addSpeakers(scenery, side);
      scenery.light([side * 3, 1.6, -2.6], LAMPLIGHT, 3, 4);
    }
    const outline = (margin: number): Vec2[] =>
      roundedOutline(STAGE.width + margin, STAGE.height + margin, 0.1);
    solid.add(tube(outline(0.04), 0.04), LIVE, { at: [0, STAGE.centre.y, -0.02] });
    solid.add(tube(outline(0.3), 0.03), GILT, { at: [0, STAGE.centre.y, -0.02] });
    const wall = patch(14, 8, (u, v) => {
      const x = lerp(-HALF_WALL, HALF_WALL, u);
      return [x, v * roofAt(x), 0.06];
    });
    solid.add(wall, { colour: ([, y]) => mix(MIDNIGHT, scaled(VELVET, 0.6), smoothStep(FOOT, TOP, y)) });
  });
}
