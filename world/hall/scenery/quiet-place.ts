import { CABINET_LAYOUTS } from '../../floor-plan/layout.ts';
import { rgbOf, type Rgb } from '../../render/colour.ts';
import type { Shader } from '../../render/mesh/drawing.ts';
import { FLAT, Model, type Paint, type Transform } from '../../render/mesh/model.ts';
import { PLAIN_FRAGMENT } from '../../render/mesh/shader-parts.ts';
import { block, lathe, patch, rectangle, stroke, tube } from '../../render/mesh/shapes.ts';
import {
  arc,
  clamp,
  mix,
  polar,
  roundedOutline,
  scaled,
  smoothStep,
  sweep,
  TURN,
} from '../../render/mesh/vectors.ts';
import { seededRandom } from './chance.ts';
import { ACCENTS } from './ornaments.ts';

// Measured from the floor under the screen. A tag is the share of the cabinet's accent that is added to a paint.

const { screen } = CABINET_LAYOUTS[0];
const HORIZON = 60;
const [ZENITH, DUSK, GLOW, EMBER, MOON] = ['#090624', '#20145e', '#55309a', '#c2579c', '#ffe6c8'].map(rgbOf);
const [GROUND, SHELL] = ['#0f0a32', '#171240'].map(rgbOf);

const RANGES = [
  { distance: 42, cell: 0.9, haze: 0.2 },
  { distance: 53, cell: 1.4, haze: 0.62 },
];

const lit = (colour: Paint['colour'], accent = 0): Paint => ({ colour, tag: [accent] });

function skyAt(height: number): Rgb {
  const low = mix(EMBER, GLOW, smoothStep(0, 11, height));
  return mix(mix(low, DUSK, smoothStep(5, 22, height)), ZENITH, smoothStep(14, 48, height));
}

const groundAt = (distance: number): Rgb =>
  mix(GROUND, scaled(GLOW, 0.55), smoothStep(2, HORIZON, distance) ** 0.6);

/** The screen's own housing, on a slim stand. */
function addStand(model: Model): void {
  const { width, height, centre } = screen;
  model.within({ at: [0, centre.y, 0] }, () => {
    model.add(tube(roundedOutline(width + 0.006, height + 0.006, 0.01), 0.0045), lit([0.2, 0.2, 0.2], 0.85));
    model.add(block([width + 0.03, height + 0.03, 0.03], 0.01), lit(SHELL), { at: [0, 0, 0.14] });
    for (const side of [-1, 1]) {
      model.add(block([0.014, height, 0.13], 0.002), lit(SHELL, 0.12), {
        at: [side * (width / 2 + 0.008), 0, 0.07],
      });
    }
  });
  const legs = centre.y - height / 2;
  for (const side of [-1, 1])
    model.add(block([0.03, legs, 0.03], 0.008), lit(SHELL, 0.16), { at: [side * 0.3, legs / 2, 0.1] });
}

/** A pool of the screen's light, and rings that give the eyes a floor to stand on. */
function addGround(model: Model): void {
  const radii = [0, 0.4, 0.8, 1.3, 2, 3, 5, 8, 12, 18, 26, 40, HORIZON];
  const ground = lathe(radii.map((radius) => [radius, 0] as const).reverse(), 32).map((ring) =>
    ring.map((vertex) => ({ ...vertex, tag: [0.3 * smoothStep(3, 0, Math.hypot(...vertex.at)) ** 2] })),
  );
  for (const radius of [1.9, 3.2, 5, 7.5, 11, 16]) {
    const ring = stroke(arc([0, 0], radius, 0, 1, 64), 0.004 * radius ** 1.6);
    model.add(ring, lit(mix(groundAt(radius), GLOW, 0.4), 0.4 / radius), { at: [0, 0.01, 0], pitch: FLAT });
  }
  model.add(
    ground,
    lit((at) => groundAt(Math.hypot(...at))),
  );
}

/** Far ranges of stacked blocks, paler with distance. A few of the blocks are lit. */
function addHills(model: Model, random: () => number): void {
  for (const { distance, cell, haze } of RANGES) {
    const columns = Math.round((TURN * distance) / cell);
    for (let column = 0, rows = 2; column < columns; column++) {
      rows = clamp(rows + Math.round(random() * 3.4 - 1.75), 1, 5);
      const [yaw, height] = [(column / columns) * TURN, rows * cell];
      const mistAt = (y: number): Rgb => mix(GROUND, GLOW, haze + 0.25 * smoothStep(3 * cell, 0, y));
      if (random() < 0.14) {
        const y = (Math.floor(random() * rows) + 0.5) * cell;
        const colour = mix(mistAt(y), ACCENTS[column % ACCENTS.length], 0.5 - 0.4 * haze);
        model.add(rectangle(0.6 * cell, 0.6 * cell), lit(colour), { at: polar(yaw, distance - 0.5, y), yaw });
      }
      const paint = lit(([, y]) => mistAt(y + height / 2));
      model.add(rectangle(1.02 * cell, height), paint, { at: polar(yaw, distance, height / 2), yaw });
    }
  }
}

/** Facing the middle from the sky, at a bearing and a rise in radians. */
function inSky(yaw: number, rise: number): Required<Pick<Transform, 'at' | 'yaw' | 'pitch'>> {
  const distance = 0.95 * HORIZON;
  return { at: polar(yaw, distance * Math.cos(rise), distance * Math.sin(rise)), yaw, pitch: -rise };
}

function addSky(model: Model, random: () => number): void {
  const crescent = patch(16, 1, (along, across) => {
    const angle = (along * TURN) / 2;
    return [1.6 * Math.sin(angle) * (0.5 + 0.5 * across), 1.6 * Math.cos(angle), 0];
  });
  model.add(crescent, lit(mix(MOON, EMBER, 0.2)), { ...inSky(0.62, 0.26), roll: -0.6 });
  for (let star = 0; star < 400; star++) {
    const [place, bright] = [inSky(random() * TURN, Math.asin(0.17 + 0.82 * random())), random() ** 2];
    const paint = lit(mix(skyAt(place.at[1]), [0.9, 0.9, 1], 0.3 + 0.6 * bright));
    model.add(rectangle(0.1 + 0.1 * bright, 0.1 + 0.1 * bright), paint, { ...place, roll: TURN / 8 });
  }
  const profile = sweep(18, (part) => arc([0, 0], HORIZON, 0, (1 - part) ** 2 / 4, 1)[1]);
  model.add(
    lathe(profile, 32),
    lit(([, y]) => skyAt(y)),
  );
}

/** What surrounds a board in the focus view: a still plain at dusk. Near things come first. */
export function buildQuietPlace(): Model {
  const [model, random] = [new Model(), seededRandom(7)];
  addStand(model);
  addGround(model);
  addHills(model, random);
  addSky(model, random);
  return model;
}

export const QUIET_PLACE_SHADER: Shader = {
  vertex: `
uniform vec4 place; // the screen's x and z, and the sine and cosine of its yaw
uniform vec3 accent;
varying vec3 colour;
void main() {
  vec2 at = place.xy + mat2(place.w, -place.z, place.z, place.w) * position.xz;
  colour = paint.rgb + accent * tag.x;
  gl_Position = project(vec3(at.x, position.y, at.y));
}`,
  fragment: PLAIN_FRAGMENT,
};
