import type { Model } from '../modelling/model.ts';
import { clamp } from '../modelling/vectors.ts';

// Light adds up linearly; a display's values are taken to be its square root.

export interface Light {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly red: number;
  readonly green: number;
  readonly blue: number;
  /** Nothing is lit beyond it. */
  readonly range: number;
}

const AMBIENT = [0.2, 0.18, 0.34];
/** A soft, warm light from high in the middle of the hall, which gives every shape its form. */
const KEY = [0.42, 0.33, 0.3];
const KEY_HEIGHT = 7;
/** Lets light reach a little way round a shape, as bounced light does. */
const WRAP = 0.25;

/** Writes the light that falls on a point with a normal into `sum`. */
export function gatherLight(
  lights: readonly Light[],
  at: ArrayLike<number>,
  normal: ArrayLike<number>,
  start: number,
  sum: Float64Array,
): void {
  const x = at[start];
  const y = at[start + 1];
  const z = at[start + 2];
  const nx = normal[start];
  const ny = normal[start + 1];
  const nz = normal[start + 2];
  const rise = KEY_HEIGHT - y;
  const key = Math.max(0, (rise * ny - x * nx - z * nz) / Math.sqrt(x * x + rise * rise + z * z + 9));
  for (let channel = 0; channel < 3; channel++) {
    sum[channel] = AMBIENT[channel] * (0.8 + 0.2 * ny) + KEY[channel] * key;
  }
  for (const light of lights) {
    const dx = light.x - x;
    const dy = light.y - y;
    const dz = light.z - z;
    const squared = dx * dx + dy * dy + dz * dz;
    const near = 1 - squared / (light.range * light.range);
    if (near <= 0) continue;
    const facing = (dx * nx + dy * ny + dz * nz) / Math.sqrt(squared + 0.01) + WRAP;
    if (facing <= 0) continue;
    const strength = (near * near * facing) / (1 + 0.5 * squared);
    sum[0] += light.red * strength;
    sum[1] += light.green * strength;
    sum[2] += light.blue * strength;
  }
}

/** Replaces a model's colours with how they look under the lights. */
export function bake({ positions, normals, colours }: Model, lights: readonly Light[]): void {
  const sum = new Float64Array(3);
  for (let vertex = 0; vertex < positions.length / 3; vertex++) {
    const glow = colours[4 * vertex + 3];
    if (glow === 1) continue;
    gatherLight(lights, positions, normals, 3 * vertex, sum);
    const openness = 0.45 + 0.55 * clamp(positions[3 * vertex + 1] / 0.45 + normals[3 * vertex + 1]);
    for (let channel = 0; channel < 3; channel++) {
      const lit = colours[4 * vertex + channel] * Math.sqrt(sum[channel] * openness);
      // Bright light rolls off instead of clipping.
      const shown = lit < 0.7 ? lit : 0.7 + 0.3 * Math.tanh((lit - 0.7) / 0.3);
      colours[4 * vertex + channel] = shown * (1 - glow) + colours[4 * vertex + channel] * glow;
    }
  }
}
