import { WHITE } from '../../../../render/mesh/colours.ts';
import { ball, patch } from '../../../../render/mesh/shapes.ts';
import { mix, polar, scaled, smoothStep, TURN } from '../../../../render/mesh/vectors.ts';
import { billows, noise } from '../../models/noise.ts';
import { addSky, addStars, lighting, ramp } from '../../models/props.ts';
import { aloft, dot, plus, unit } from '../../models/space.ts';
import { colours } from '../realm.ts';
import type { Orbit } from './hardware.ts';

const NEBULA = colours('#1848c0', '#6a28c0', '#d83090', '#ff8850');
const starlit = lighting([-0.9, 0.25, -0.4], [1.15, 1.05, 0.95], [0.03, 0.03, 0.1]);

function addGalaxy(orbit: Orbit): void {
  const sprite = orbit.picture.paint(224, 224, (x, y) => {
    const out = Math.hypot(x, y);
    const arms = (0.5 + 0.5 * Math.cos(2 * Math.atan2(y, x) - 5 * Math.log(out + 0.06))) ** 2;
    const light =
      arms * 1.5 * billows(14 * x + 20, 14 * y + 20, 3) * smoothStep(1, 0.2, out) + 1.3 * Math.exp(-7 * out);
    return [ramp(colours('#fff0d0', '#f0a0d0', '#8090ff', '#4060e0'), 1.3 * out), light];
  });
  orbit.dot('stars', { at: aloft(-9, 37, 400), rank: 0, roll: 0.35, scale: [1, 0.42, 1] }, 150, {
    colour: WHITE,
    sprite,
  });
}

/** Adds the stars, and gives what adds the space behind them, which must be the last solid thing. */
export function addFirmament(orbit: Orbit): () => void {
  addStars(orbit, 'stars', 1500, -30, colours('#ffffff', '#a8c8ff', '#ffd8b0'));
  addGalaxy(orbit);
  const across = unit([0.3, 1, -0.36]);
  return () =>
    addSky(orbit, 'space', (way) => {
      const [x, y, z] = way;
      const cloud = billows(2.5 * x + z + 7, 2.5 * y + 3, 3);
      const band = Math.exp(-((dot(way, across) / 0.5) ** 2)) * smoothStep(0.15, 0.7, cloud);
      const tint = ramp(NEBULA, 0.9 * band * (0.4 + noise(2 * x + 5, 2 * z + y)));
      return {
        colour: scaled(mix(tint, NEBULA[0], 0.6), 0.04 + 0.13 * band),
        peak: scaled(tint, 0.06 + 0.225 * band),
        shine: 2,
        grain: [0.4 * (x + 0.4 * z), 0.45 * (y + 0.3 * z)],
      };
    });
}

/** A banded giant with rings, and a moon. */
export function addGiant(orbit: Orbit): void {
  const belts = colours('#8a4a3c', '#d89860', '#f4dcb0', '#c87850', '#f0c890');
  const sprite = orbit.picture.paint(256, 256, (x, y) => [
    ramp(belts, 1.7 * billows(3, 7 * y + 20 + 0.5 * billows(9 * x + 20, 14 * y + 20, 3), 3) - 0.35),
    1,
  ]);
  const grooves = orbit.picture.paint(16, 256, (_, y) => {
    const dust = billows(1, 14 * y + 30, 3);
    return [
      mix(belts[1], belts[2], dust),
      (0.25 + dust) * smoothStep(1, 0.9, Math.abs(y)) * smoothStep(0.02, 0.07, Math.abs(y - 0.3)) * 0.85,
    ];
  });
  const place = { at: aloft(-34, 15, 330), yaw: -0.6, pitch: -0.55, roll: 0.35 };
  orbit.thing('bodies', place, () =>
    orbit.add(ball(30, 36), ({ normal }) => ({ colour: starlit(WHITE, normal), sprite })),
  );
  orbit.thing('rings', place, () =>
    orbit.add(
      patch(72, 1, (u, v) => polar(u * TURN, 38 + 28 * v, 0)),
      ({ at: [x, , z] }) => ({
        colour: scaled(WHITE, 1 - 0.8 * smoothStep(34, 24, Math.abs(z - 0.3 * x)) * smoothStep(0, 9, x)),
        sprite: grooves,
      }),
    ),
  );
  for (const [bearing, rise, radius] of [
    [-25, 25, 4],
    [17, 36, 9],
    [120, 20, 22],
  ])
    orbit.thing('bodies', { at: aloft(bearing, rise, 300) }, () =>
      orbit.add(ball(radius, 24), ({ normal }) => ({
        colour: starlit(
          scaled([0.8, 0.85, 1], 0.4 + 0.8 * billows(4 * normal[0] + 9, 4 * normal[1] + 9, 3)),
          normal,
        ),
      })),
    );
}

export function addMeteors(orbit: Orbit): void {
  const tints = colours('#80e0ff', '#ffc880', '#e0a0ff');
  const sprite = orbit.picture.paint(
    128,
    16,
    (x, y) =>
      smoothStep(0.7, 0, Math.abs(y)) * smoothStep(1, -0.9, x) ** 2 * smoothStep(-1, -0.94, x) +
      smoothStep(1, 0, Math.hypot(14 * (x + 0.9), y)),
  );
  for (let meteor = 0; meteor < 60; meteor++) {
    const [length, colour] = [orbit.between(12, 30), orbit.anyOf(tints)];
    const at = plus(aloft(orbit.between(-65, 65), orbit.between(0, 42), orbit.between(80, 130)), [35, 25, 0]);
    orbit.thing('meteors', { at, roll: Math.atan2(50, 70) }, () =>
      orbit.add(
        patch(1, 1, (u, v) => [u * length, (v - 0.5) * 0.9, 0]),
        ({ u }) => ({ colour: mix(WHITE, colour, 0.3 + 0.7 * u), sprite }),
      ),
    );
  }
}
