import { clamp, lerp, times } from '../../../render/mesh/vectors.ts';
import type { Bitmap } from './built.ts';

const GRAIN_SIZE = 256;

function hash(x: number, y: number): number {
  let bits = Math.imul(x, 0x2c1b3c6d) ^ Math.imul(y + 71, 0x297a2d39);
  bits = Math.imul(bits ^ (bits >>> 15), 0x6d2b79f5);
  return (Math.imul(bits ^ (bits >>> 13), 0x5bd1e995) >>> 8) / 2 ** 24;
}

const wrapped = (value: number, period: number): number => ((value % period) + period) % period;

/** From 0 to 1, with about one hill in each unit. It repeats after `period` units. */
export function noise(x: number, y: number, period = 4096, salt = 0): number {
  const [left, top] = [Math.floor(x), Math.floor(y)];
  const [u, v] = [x - left, y - top];
  const [x0, x1] = [wrapped(left, period) + salt, wrapped(left + 1, period) + salt];
  const [y0, y1] = [wrapped(top, period), wrapped(top + 1, period)];
  const across = u * u * (3 - 2 * u);
  return lerp(
    lerp(hash(x0, y0), hash(x1, y0), across),
    lerp(hash(x0, y1), hash(x1, y1), across),
    v * v * (3 - 2 * v),
  );
}

/** Noise with ever finer noise on it. */
export function billows(x: number, y: number, octaves = 4, period = 4096, salt = 0): number {
  let [sum, weights] = [0, 0];
  for (let octave = 0, scale = 1, weight = 1; octave < octaves; octave++, scale *= 2, weight *= 0.55) {
    sum += weight * noise(x * scale, y * scale, period * scale, salt + 131 * octave);
    weights += weight;
  }
  return sum / weights;
}

/** Near 1 along the walls of a net of cells, as light is under waves. */
export function ripples(x: number, y: number, period: number, salt = 0): number {
  const u = x + 0.6 * noise(2 * x, 2 * y, 2 * period, salt + 7);
  const v = y + 0.6 * noise(2 * x, 2 * y, 2 * period, salt + 19);
  let [nearest, second] = [9, 9];
  for (let row = Math.floor(v) - 1; row <= v + 1; row++) {
    for (let column = Math.floor(u) - 1; column <= u + 1; column++) {
      const [i, j] = [wrapped(column, period) + salt, wrapped(row, period)];
      const distance = Math.sqrt((column + hash(i, j) - u) ** 2 + (row + hash(i + 53, j) - v) ** 2);
      second = Math.min(second, Math.max(nearest, distance));
      nearest = Math.min(nearest, distance);
    }
  }
  return Math.exp(-5 * (second - nearest));
}

/** A tile with billows in red and green, and ripples in blue and alpha. */
export function paintGrain(): Bitmap {
  const texels = new Uint8Array(4 * GRAIN_SIZE ** 2);
  const spread = (value: number): number => 0.5 + 1.6 * (value - 0.5);
  times(GRAIN_SIZE ** 2, (texel) => {
    const [u, v] = [(texel % GRAIN_SIZE) / GRAIN_SIZE, Math.floor(texel / GRAIN_SIZE) / GRAIN_SIZE];
    const soft = [0, 900].map((salt) => spread(billows(6 * u, 6 * v, 5, 6, salt)));
    const sharp = [0, 900].map((salt) => ripples(6 * u, 6 * v, 6, salt));
    texels.set(
      [...soft, ...sharp].map((value) => 255 * clamp(value)),
      4 * texel,
    );
  });
  return { width: GRAIN_SIZE, height: GRAIN_SIZE, texels };
}
