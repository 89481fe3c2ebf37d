import type { Rgb } from '../../../../render/colour.ts';
import { WHITE } from '../../../../render/mesh/colours.ts';
import { patch, rectangle, type Shape } from '../../../../render/mesh/shapes.ts';
import { mix, scaled, smoothStep, TURN, type Vec3 } from '../../../../render/mesh/vectors.ts';
import { billows, noise } from '../../models/noise.ts';
import { ramp } from '../../models/props.ts';
import { DEGREE, dot, EYE, minus, plus, turned } from '../../models/space.ts';
import { colours } from '../realm.ts';
import type { Orbit } from './hardware.ts';

// The planet is laid out as the player sees it, so that its picture is as sharp at the limb as underfoot.
// `round` is the turn about its middle, 0 straight ahead, and `out` runs from 0 there to 1 at the limb.

const DISTANCE = 250;
const SPREAD = 56 * DEGREE;
const DIP = 57 * DEGREE;
const RADIUS = DISTANCE * Math.sin(SPREAD);
const CENTRE = plus(EYE, turned([0, 0, DISTANCE], { pitch: DIP }));
const SUNRISE = -0.112;

const TERRAIN = colours(
  '#06245e',
  '#08327a',
  '#0c4a98',
  '#1fa0b8',
  '#c8bc84',
  '#4c8a48',
  '#2f6a44',
  '#8a7a54',
  '#e8e8f0',
);
const [AIR, DAWN, SODIUM] = colours('#3c96ff', '#ff9a50', '#ffc070');

function wayTo(round: number, out: number): Vec3 {
  const sin = Math.sin(out * SPREAD);
  return turned([sin * Math.sin(round * TURN), sin * Math.cos(round * TURN), Math.cos(out * SPREAD)], {
    pitch: DIP,
  });
}

/** On the surface, or `lift` metres nearer. Past the limb it is in the air, as far off as the limb is. */
function pointAt(round: number, out: number, lift = 0): Vec3 {
  const angle = Math.min(1, out) * SPREAD;
  const far =
    DISTANCE * Math.cos(angle) - Math.sqrt(Math.max(0, RADIUS ** 2 - (DISTANCE * Math.sin(angle)) ** 2));
  return plus(EYE, scaled(wayTo(round, out), far - lift));
}

function mapOf(round: number, out: number): [number, number] {
  const [x, y] = turned(minus(pointAt(round, out), CENTRE), { pitch: -DIP });
  return [x, y];
}

function heightAt(round: number, out: number): number {
  const [x, y] = mapOf(round, out);
  return 0.4 + 2 * (billows(x / 13 + 40, y / 13 + 23, 6) - 0.52);
}

const sunwardOf = (round: number, out: number): number => dot(wayTo(round, out), wayTo(SUNRISE, 1));

/** The light on it: night while calm, and at the height day on the sun's side. */
function daylightAt(round: number, out: number): { colour: Rgb; peak: Rgb } {
  const [sunward, day] = [sunwardOf(round, out), colours('#1c2858', '#4a5c9c', '#c8d4f0', '#fff4e0')];
  return {
    colour: ramp(day, 0.08 + 0.5 * smoothStep(0.45, 1, sunward)),
    peak: ramp(day, 0.2 + 0.6 * smoothStep(0, 1, sunward)),
  };
}

function addGlobe(orbit: Orbit): void {
  const sprite = orbit.picture.paint(720, 720, (x, y) => {
    const [round, out] = [Math.atan2(x, y) / TURN, Math.min(1, Math.hypot(x, y))];
    return [ramp(TERRAIN, heightAt(round, out)), 1];
  });
  const outOf = (v: number): number => 1 - (1 - v) ** 1.8;
  const shell = (lift: number): Shape => patch(96, 16, (u, v) => pointAt(u, outOf(v), lift));
  orbit.thing('bodies', {}, () =>
    orbit.add(shell(0), ({ u, v }) => ({
      ...daylightAt(u, outOf(v)),
      sprite,
      uv: [0.5 + 0.497 * outOf(v) * Math.sin(u * TURN), 0.5 + 0.497 * outOf(v) * Math.cos(u * TURN)],
    })),
  );
  orbit.thing('weather', {}, () =>
    orbit.add(shell(3), ({ u, v }) => {
      const [x, y] = mapOf(u, outOf(v));
      return {
        ...daylightAt(u, outOf(v)),
        alpha: 0,
        shine: 1,
        grain: [x / 46 + 0.15 * noise(x / 25, y / 25), y / 36 + 0.15 * noise(x / 25 + 9, y / 25)],
      };
    }),
  );
  for (let town = 0; town < 7000; town++) {
    const [round, out] = [orbit.between(-0.3, 0.3), 0.98 * Math.sqrt(orbit.random())];
    const [height, [x, y]] = [heightAt(round, out), mapOf(round, out)];
    if (height < 0.47 || height > 0.62 || noise(x / 4, y / 4) < 0.45) continue;
    const night = smoothStep(0.75, 0.3, sunwardOf(round, out));
    orbit.dot('cities', { at: pointAt(round, out, 5) }, 0.5 + 1.1 * orbit.random() ** 4, {
      colour: SODIUM,
      peak: scaled(SODIUM, 1.5 * night),
    });
  }
}

function addAir(orbit: Orbit): void {
  const rows = [
    [0.7, 0],
    [0.88, 0.14],
    [0.96, 0.36],
    [0.992, 0.75],
    [1.002, 1],
    [1.012, 0.5],
    [1.035, 0.18],
    [1.1, 0],
  ];
  const rowAt = (v: number): number[] => rows[Math.round(v * (rows.length - 1))];
  orbit.thing('air', {}, () =>
    orbit.add(
      patch(96, rows.length - 1, (u, v) => pointAt(u, rowAt(v)[0], 12)),
      ({ u, v }) => {
        const [sunward, alpha] = [Math.max(0, sunwardOf(u, 1)), rowAt(v)[1]];
        const colour = mix(mix(AIR, WHITE, 0.4 * alpha ** 3), DAWN, sunward ** 30 * alpha);
        return {
          colour: scaled(colour, 0.55 + 0.35 * sunward ** 3),
          peak: scaled(colour, 0.65 + 0.35 * sunward ** 3),
          alpha,
        };
      },
    ),
  );
  const at = pointAt(SUNRISE, 1.012, 16);
  orbit.dot('sun', { at }, 60, { colour: scaled(DAWN, 0.7), sprite: orbit.picture.halo });
  orbit.dot('sun', { at }, 16, { colour: [1.4, 1.3, 1.1] });
  orbit.thing('sun', { at }, () => {
    for (let ray = 0; ray < 6; ray++)
      orbit.add(
        rectangle(ray ? 50 : 130, ray ? 1.6 : 2.6),
        { colour: ray ? [0.8, 0.65, 0.45] : [0.6, 0.8, 1.2], sprite: orbit.picture.halo },
        { roll: 0.52 * ray },
      );
  });
}

/** Curtains that stand on the limb: green at the hem, and violet where they thin out. */
function addAurora(orbit: Orbit): void {
  const tints = colours('#30ff90', '#50ffb0', '#20d0b0', '#6060f0', '#c040d0');
  for (let curtain = 0; curtain < 3; curtain++) {
    const hem = (u: number): number =>
      0.97 + 0.025 * curtain + 0.035 * Math.sin(70 * u + 2 * curtain) * noise(20 * u, curtain);
    const sheet = patch(110, 4, (u, v) => {
      const round = 0.6 * (u - 0.5) + 0.004 * Math.cos(70 * u + 2 * curtain);
      return plus(EYE, scaled(wayTo(round, hem(u) + [0, 0.015, 0.08, 0.18, 0.34][4 * v]), 70 + 8 * curtain));
    });
    orbit.thing('aurora', {}, () =>
      orbit.add(sheet, ({ u, v }) => ({
        ...{
          colour: tints[4 * v],
          alpha: 0,
          grain: [5 * u + 0.3 * curtain, 0.3 * curtain + 0.02 * v],
          bend: [1.2 * v, 0.5, 0],
          lag: 40 * u,
        },
        shine:
          [0, 0.55, 0.32, 0.24, 0][4 * v] * Math.sin(u * Math.PI) ** 0.5 * (0.3 + noise(14 * u, 5 * curtain)),
      })),
    );
  }
}

export function addPlanet(orbit: Orbit): void {
  addGlobe(orbit);
  addAir(orbit);
  addAurora(orbit);
}
