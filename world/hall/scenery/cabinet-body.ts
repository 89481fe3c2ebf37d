import { rgbOf, type Rgb } from '../../render/colour.ts';
import { CABINET_BODY } from '../furnishing.ts';
import type { CabinetLayout, Frame } from '../layout.ts';
import { pool } from '../modelling/halos.ts';
import { FLAT, placeBelow, shining } from '../modelling/model.ts';
import {
  ball,
  block,
  disc,
  lathe,
  moulding,
  plate,
  points,
  rectangle,
  sheet,
  stroke,
  tube,
} from '../modelling/shapes.ts';
import { arc, lerp, mix, roundedOutline, scaled, smoothStep, type Vec3 } from '../modelling/vectors.ts';
import { addNeon, addRelief, uniformly } from './ornaments.ts';
import { BRASS, CREAM, INK, LAMPLIGHT, WHITE, type Stage } from './stage.ts';

// Measured from the floor below the middle of the screen: x to the player's right, z away from them.

const { width: WIDTH, front: FRONT_EDGE, back: BACK, deckHeight: DECK } = CABINET_BODY;
const SIDE = 0.05;
const INNER = WIDTH / 2 - SIDE;
const TOP = 2.5;
const SHELL = rgbOf('#2e2866');
const STEEL = rgbOf('#9c9ac4');
/** The front edge of a side panel as (z, y), from the floor up and over the top. */
const PROFILE = points(
  ...[-0.24, 0, -0.24, 0.25, -0.25, 0.48, -0.3, 0.6, -0.4, 0.68, -0.44, 0.75, -0.44, 0.82, -0.4, 0.88],
  ...[-0.24, 0.93, -0.14, 1.02, -0.09, 1.2, -0.08, 1.5, -0.08, 1.85, -0.11, 2.03, -0.18, 2.14, -0.21, 2.26],
  ...[-0.22, 2.42, -0.2, 2.5, -0.13, 2.54, 0.2, 2.54, BACK, 2.46],
);

/** Where a player's hands go, from the middle of the screen. */
export const DECK_GRIPS = { left: -0.24, right: 0.2, out: 0.3, y: DECK + 0.07 };

function addSide(stage: Stage, side: number, accent: Rgb, cabinet: number): void {
  const { solid } = stage;
  const art = ([, y]: Vec3): Rgb => mix(SHELL, accent, smoothStep(0.9, 2.6, y) * 0.9);
  const face = (x: number, towards: number): ReturnType<typeof sheet> =>
    PROFILE.slice(0, -2).map(([z, y]) =>
      [z, (z + BACK) / 2, BACK].map((depth) => ({
        at: [x, depth === BACK ? Math.min(y, 2.46) : y, depth],
        normal: [towards, 0, 0],
      })),
    );
  solid.add(face((side * WIDTH) / 2, side), { colour: art, glow: 0.45 });
  solid.add(
    face(side * INNER, -side),
    shining(([, , z]) => mix(INK, accent, 0.45 * smoothStep(0.1, -0.3, z))),
  );

  // In this place the profile's z is x.
  const edge = { at: [side * (INNER + SIDE / 2), 0, 0], yaw: -Math.PI / 2 } as const;
  const trim = points(0, SIDE / 2, -0.012, SIDE / 4, -0.012, -SIDE / 4, 0, -SIDE / 2);
  solid.add(
    moulding([...PROFILE, [BACK, 2.46], [BACK, 0]], trim),
    { colour: scaled(accent, 0.7), glow: 0.7 },
    edge,
  );
  const strip = points(-0.015, 0.012, -0.015, -0.012);
  solid.add(moulding(PROFILE, strip), shining(mix(accent, WHITE, 0.35)), edge);

  stage.within({ at: [side * (WIDTH / 2 + 0.002), 0, 0.22], yaw: (-side * Math.PI) / 2 }, () => {
    [0.35, 0.85, 1.3].forEach((y, index) => {
      addRelief(solid, cabinet + index * 2, mix(accent, WHITE, index * 0.2), 0.8, {
        at: [(index % 2 ? 0.05 : -0.04) * side, y, -0.002],
        roll: index * 1.1 + 0.4,
        scale: uniformly(0.125 - index * 0.012),
      });
    });
    // Racing stripes, which cut the colour into bands as it fades.
    for (let band = 0; band < 5; band++) {
      const stripe = sheet(1, 1, (u, v) => [
        lerp(-0.29, 0.32, u) * -side,
        1.58 + band * 0.14 + u * 0.2 + v * (0.085 - band * 0.017),
        0,
      ]);
      solid.add(stripe, shining(scaled(SHELL, 0.75)));
    }
  });
}

function addBezel({ solid, glow }: Stage, screen: Frame, accent: Rgb): void {
  const { width, height, centre } = screen;
  const surround = (INNER - width / 2) / 2;
  const wash = ([, y]: Vec3): Rgb =>
    mix(rgbOf('#131033'), mix(SHELL, accent, 0.12), smoothStep(0.7, -0.7, y));
  solid.add(
    moulding(
      roundedOutline(width + 0.004, height + 0.004, 0.002, 2),
      points(0, 0.13, 0, -0.004, 0.008, -0.012, 0.022, -0.001),
    ),
    shining(([, y, z]) => (z < -0.01 ? mix(STEEL, accent, 0.4 - y / 2) : scaled(SHELL, 0.6))),
    { at: [0, centre.y, 0] },
  );
  solid.add(rectangle(2 * INNER, height + 0.2), shining(scaled(INK, 0.4)), { at: [0, centre.y, 0.135] });
  for (const side of [-1, 1]) {
    const x = side * (INNER - surround);
    solid.add(rectangle(2 * surround, height, 1, 3), shining(wash), { at: [x, centre.y, 0] });
    solid.add(rectangle(2 * INNER, 0.1), shining(wash([0, side, 0])), {
      at: [0, centre.y + side * (height / 2 + 0.05), 0],
    });
    solid.within({ at: [x + side * 0.012, 1.88, -0.003] }, () => {
      solid.add(plate(roundedOutline(0.064, 0.36, 0.03)), shining(scaled(INK, 0.5)));
      for (let slat = -5; slat <= 5; slat++) {
        solid.add(rectangle(0.044, 0.008), shining(mix(SHELL, STEEL, 0.35)), {
          at: [0, slat * 0.028, -0.002],
        });
      }
    });
    for (let pip = 0; pip < 6; pip++) {
      solid.add(rectangle(0.026, 0.026), shining(mix(accent, INK, 0.1 + pip * 0.13)), {
        at: [x + side * 0.012, 1.02 + pip * 0.075, -0.003],
        roll: Math.PI / 4,
      });
    }
    glow.add(pool(0.3, 3), shining(scaled(accent, 0.3)), { at: [side * (WIDTH / 2 - 0.01), 1.45, -0.12] });
  }
}

function addMarquee(stage: Stage, { centre, width, height }: Frame, accent: Rgb): void {
  const { solid } = stage;
  solid.add(
    block([2 * INNER, 0.35, BACK + 0.072], 0.02),
    { colour: SHELL },
    { at: [0, TOP - 0.175, (BACK - 0.072) / 2] },
  );
  const lit = ([, y]: Vec3): Rgb => mix(accent, WHITE, 0.15 + y);
  solid.add(rectangle(2 * INNER, 0.32), shining(lit), { at: [0, centre.y + 0.015, -0.076] });
  solid.add(
    moulding(
      roundedOutline(width + 0.004, height + 0.004, 0.002, 2),
      points(0, 0.004, 0.004, -0.006, 0.016, -0.006, 0.02, 0.02),
    ),
    { colour: INK },
    { at: [0, centre.y, -0.1] },
  );
  solid.add(rectangle(width + 0.03, height + 0.03), shining(INK), { at: [0, centre.y, -0.08] });
  stage.glow.add(pool(2.2, 1), shining(scaled(accent, 0.35)), { at: [0, centre.y + 0.05, 0.02] });
}

function addDeck({ solid, glow }: Stage, accent: Rgb): void {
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
    const inlay = ([x]: Vec3): Rgb => mix(scaled(accent, 0.75), INK, 0.25 + Math.abs(x) * 0.8);
    solid.add(plate(roundedOutline(1.08, 0.32, 0.05)), { colour: inlay, glow: 0.6 });
    solid.add(stroke(roundedOutline(1.08, 0.32, 0.05), 0.008), shining(accent), { at: [0, 0, -0.001] });
  });
  solid.within({ at: [DECK_GRIPS.left, DECK, -0.25] }, () => {
    solid.add(lathe(points(0.05, 0, 0.045, 0.008, 0.008, 0.012), 10), { colour: INK });
    solid.add(lathe(points(0.007, 0, 0.007, 0.07), 5), { colour: WHITE });
    const shine = ([, y]: Vec3): Rgb => mix(accent, WHITE, smoothStep(0.015, 0.034, y));
    solid.add(ball(0.028, 10), { colour: shine, glow: 0.4 }, { at: [0, 0.085, 0] });
  });
  const button = lathe(points(0.031, 0, 0.028, 0.008, 0.024, 0.008, 0.022, 0.018, 0, 0.021), 8);
  for (let index = 0; index < 6; index++) {
    const column = index % 3;
    const cap = index < 3 ? accent : CREAM;
    const colour = ([, y]: Vec3): Rgb =>
      y < 0.01 ? scaled(cap, 0.3 + y * 30) : mix(cap, WHITE, (y - 0.018) * 150);
    const z = (index < 3 ? -0.28 : -0.2) + (column === 1 ? 0.02 : 0);
    solid.add(button, { colour, glow: 0.8 }, { at: [0.12 + column * 0.085, DECK, z] });
  }
  glow.add(pool(1.5, 0.9), shining(scaled(accent, 0.45)), { at: [0, DECK - 0.2, -0.205] });
}

function addBase(stage: Stage, accent: Rgb, cabinet: number): void {
  const { solid } = stage;
  solid.add(rectangle(2 * INNER, 0.7, 2, 3), { colour: SHELL }, { at: [0, 0.35, -0.2] });
  solid.add(rectangle(2 * INNER, 0.02), shining(accent), { at: [0, 0.05, -0.204] });
  solid.add(block([0.34, 0.42, 0.04], 0.015), { colour: STEEL }, { at: [0, 0.38, -0.2] });
  solid.add(rectangle(0.29, 0.37), { colour: INK }, { at: [0, 0.38, -0.222] });
  solid.add(disc(0.014, 8), { colour: BRASS }, { at: [0.11, 0.37, -0.225] });
  for (const side of [-1, 1]) {
    solid.add(rectangle(0.06, 0.08), shining(LAMPLIGHT), { at: [side * 0.06, 0.48, -0.225] });
    solid.add(rectangle(0.008, 0.05), shining(INK), { at: [side * 0.06, 0.48, -0.228] });
    solid.add(rectangle(0.06, 0.05), { colour: STEEL }, { at: [side * 0.06, 0.28, -0.225] });
    addRelief(solid, cabinet + side + 1, accent, 0.6, {
      at: [side * 0.385, 0.36, -0.202],
      roll: FLAT,
      scale: uniformly(0.085),
    });
  }
  solid.within({ at: [0, 0, BACK - 0.02], yaw: Math.PI }, () => {
    solid.add(
      sheet(2, 5, (u, v) => [lerp(-INNER, INNER, u), v * 2.2, 0]),
      { colour: SHELL },
    );
    solid.add(stroke(arc([0, 1.45], 0.4, 0, 1, 20), 0.02), shining(accent), { at: [0, 0, -0.004] });
    addRelief(solid, cabinet, accent, 0.8, { at: [0, 1.45, -0.004], scale: uniformly(0.16) });
    for (let vent = 0; vent < 5; vent++) {
      solid.add(rectangle(0.7, 0.02), { colour: scaled(INK, 0.4) }, { at: [0, 0.35 + vent * 0.06, -0.004] });
    }
  });
}

function addOverheadMount(stage: Stage, { centre, width, height }: Frame, accent: Rgb): void {
  stage.solid.add(
    block([width + 0.12, height + 0.12, 0.1], 0.04, 2),
    { colour: SHELL },
    { at: [0, centre.y, 0.075] },
  );
  addNeon(
    stage,
    roundedOutline(width + 0.07, height + 0.07, 0.05),
    accent,
    0.014,
    { at: [0, centre.y, 0.012] },
    0,
  );
  for (const side of [-1, 1]) {
    const stay = points(-0.45, TOP - 0.05, -0.4, 3, -0.12, 3.7);
    stage.solid.add(tube(stay, 0.025), { colour: STEEL }, { at: [side * 0.4, 0, 0], yaw: Math.PI / 2 });
  }
}

export function addCabinet(stage: Stage, layout: CabinetLayout, cabinet: number): void {
  const accent = rgbOf(layout.accent);
  stage.within(placeBelow(layout.screen), () => {
    addSide(stage, -1, accent, cabinet);
    addSide(stage, 1, accent, cabinet);
    addBezel(stage, layout.screen, accent);
    addMarquee(stage, layout.marquee, accent);
    addDeck(stage, accent);
    addBase(stage, accent, cabinet);
    addOverheadMount(stage, layout.overhead, accent);
    stage.light([0, 0.75, -0.95], accent, 4.5, 2.5);
    stage.light([0, 1.6, 1.3], accent, 1.6, 3);
  });
}
