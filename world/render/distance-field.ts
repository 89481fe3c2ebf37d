import type { Vec2 } from './mesh/vectors.ts';

/** All within `reach` of a line, and with `filled` all that it encloses too. */
export interface Blot {
  readonly line: readonly Vec2[];
  readonly reach: number;
  readonly filled?: boolean;
}

function distanceTo({ line, reach, filled }: Blot, x: number, y: number): number {
  let [least, inside] = [Infinity, false];
  for (let index = 0; index < line.length; index++) {
    const from = line[index];
    const to = line[index + 1] ?? (filled ? line[0] : from);
    const alongX = to[0] - from[0];
    const alongY = to[1] - from[1];
    const offX = x - from[0];
    const offY = y - from[1];
    const part = Math.max(0, Math.min(1, (offX * alongX + offY * alongY) / (alongX ** 2 + alongY ** 2) || 0));
    least = Math.min(least, (offX - alongX * part) ** 2 + (offY - alongY * part) ** 2);
    if (filled && from[1] > y !== to[1] > y && offX < (alongX * offY) / alongY) inside = !inside;
  }
  return Math.sqrt(least) * (inside ? -1 : 1) - reach;
}

/** A square from -1 to 1, bottom row first. Bytes run from 0 at `spread` inside the blots to 255 as far outside. */
export function paintDistances(blots: readonly Blot[], size: number, spread: number): Uint8Array {
  const bytes = new Uint8ClampedArray(size * size);
  for (let texel = 0; texel < bytes.length; texel++) {
    const x = (((texel % size) + 0.5) / size) * 2 - 1;
    const y = ((Math.floor(texel / size) + 0.5) / size) * 2 - 1;
    let least = spread;
    for (let blot = 0; blot < blots.length; blot++) least = Math.min(least, distanceTo(blots[blot], x, y));
    bytes[texel] = (least / spread + 1) * 127.5;
  }
  return new Uint8Array(bytes.buffer);
}
