import type { Rgb } from '../../../render/colour.ts';
import { DECK_GRIPS } from '../../../floor-plan/furnishing.ts';
import { pool } from '../../../render/mesh/halos.ts';
import { FLAT, shining } from '../../../render/mesh/model.ts';
import {
  ball,
  block,
  disc,
  lathe,
  plate,
  points,
  rectangle,
  patch,
  stroke,
} from '../../../render/mesh/shapes.ts';
import {
  arc,
  lerp,
  mix,
  roundedOutline,
  scaled,
  smoothStep,
  type Vec3,
} from '../../../render/mesh/vectors.ts';
import { addRelief, uniformly } from '../ornaments.ts';
import { BRASS, CREAM, MIDNIGHT, LAMPLIGHT, WHITE } from '../../../render/mesh/colours.ts';
import type { SceneryModel } from '../scenery-model.ts';
import { BACK, DECK, FRONT_EDGE, INNER, SHELL, STEEL } from './measures.ts';

export function addDeck({ solid, glow }: SceneryModel, accent: Rgb): void {
  const depth = FRONT_EDGE - 0.02;
  solid.add(
    block([2 * INNER + 0.04, 0.14, depth + 0.04], 0.03, 2),
    { colour: SHELL },
    { at: [0, DECK - 0.07, 0.02 - depth / 2] },
  );
  solid.add(rectangle(2 * INNER, 0.018), shining(mix(accent, WHITE, 0.4)), {
    at: [0, DECK - 0.07, -depth - 0.002],
  });
  solid.within({ at: [0, DECK + 0.002, -0.21], pitch: FLAT }, () => {
    const inlay = ([x]: Vec3): Rgb => mix(scaled(accent, 0.75), MIDNIGHT, 0.25 + Math.abs(x) * 0.8);
    solid.add(plate(roundedOutline(1.08, 0.32, 0.05)), { colour: inlay, glow: 0.6 });
    solid.add(stroke(roundedOutline(1.08, 0.32, 0.05), 0.008), shining(accent), { at: [0, 0, -0.001] });
  });
  solid.within({ at: [DECK_GRIPS.left, DECK, -0.25] }, () => {
    solid.add(lathe(points(0.05, 0, 0.045, 0.008, 0.008, 0.012), 16), { colour: MIDNIGHT });
    solid.add(lathe(points(0.007, 0, 0.007, 0.07), 5), { colour: WHITE });
    const shine = ([, y]: Vec3): Rgb => mix(accent, WHITE, smoothStep(0.015, 0.034, y));
    solid.add(ball(0.028, 10), { colour: shine, glow: 0.4 }, { at: [0, 0.085, 0] });
  });
  const button = lathe(points(0.031, 0, 0.026, 0.008, 0.022, 0.018, 0, 0.021), 12);
  for (let index = 0; index < 6; index++) {
    const column = index % 3;
    const cap = index < 3 ? accent : CREAM;
    const colour = ([, y]: Vec3): Rgb =>
      y < 0.01 ? scaled(cap, 0.3 + y * 30) : mix(cap, WHITE, (y - 0.018) * 150);
    const z = (index < 3 ? -0.28 : -0.2) + (column === 1 ? 0.02 : 0);
    solid.add(button, { colour, glow: 0.8 }, { at: [0.12 + column * 0.085, DECK, z] });
  }
  glow.add(pool(1.5, 0.7), shining(scaled(accent, 0.45)), { at: [0, DECK - 0.35, -0.205] });
}

export function addBase(scenery: SceneryModel, accent: Rgb, cabinet: number): void {
  const { solid } = scenery;
  solid.add(rectangle(2 * INNER, 0.7, 2, 3), { colour: SHELL }, { at: [0, 0.35, -0.2] });
  solid.add(rectangle(2 * INNER, 0.02), shining(accent), { at: [0, 0.05, -0.204] });
  solid.add(block([0.34, 0.42, 0.04], 0.015), { colour: STEEL }, { at: [0, 0.38, -0.2] });
  solid.add(rectangle(0.29, 0.37), { colour: MIDNIGHT }, { at: [0, 0.38, -0.222] });
  solid.add(disc(0.014, 8), { colour: BRASS }, { at: [0.11, 0.37, -0.225] });
  for (const side of [-1, 1]) {
    solid.add(rectangle(0.06, 0.08), shining(LAMPLIGHT), { at: [side * 0.06, 0.48, -0.225] });
    solid.add(rectangle(0.008, 0.05), shining(MIDNIGHT), { at: [side * 0.06, 0.48, -0.228] });
    solid.add(rectangle(0.06, 0.05), { colour: STEEL }, { at: [side * 0.06, 0.28, -0.225] });
    addRelief(solid, cabinet + side + 1, accent, 0.6, {
      at: [side * 0.385, 0.36, -0.202],
      roll: FLAT,
      scale: uniformly(0.085),
    });
  }
  solid.within({ at: [0, 0, BACK - 0.02], yaw: Math.PI }, () => {
    solid.add(
      patch(2, 5, (u, v) => [lerp(-INNER, INNER, u), v * 2.2, 0]),
      { colour: SHELL },
    );
    solid.add(stroke(arc([0, 1.45], 0.4, 0, 1, 20), 0.02), shining(accent), { at: [0, 0, -0.004] });
    addRelief(solid, cabinet, accent, 0.8, { at: [0, 1.45, -0.004], scale: uniformly(0.16) });
    for (let vent = 0; vent < 5; vent++) {
      solid.add(
        rectangle(0.7, 0.02),
        { colour: scaled(MIDNIGHT, 0.4) },
        { at: [0, 0.35 + vent * 0.06, -0.004] },
      );
    }
  });
}
