import type { Transform } from '../../../render/mesh/model.ts';
import type { Shape } from '../../../render/mesh/shapes.ts';
import { scaled, sweep, TURN, type Vec3 } from '../../../render/mesh/vectors.ts';
import { billows } from './noise.ts';

export const DEGREE = Math.PI / 180;
/** Where the player's eyes usually are. */
export const EYE: Vec3 = [0, 1.5, -1.1];

export const plus = (a: Vec3, b: Vec3): Vec3 => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const minus = (a: Vec3, b: Vec3): Vec3 => plus(a, scaled(b, -1));
export const product = (a: Vec3, b: Vec3): Vec3 => [a[0] * b[0], a[1] * b[1], a[2] * b[2]];
export const dot = (a: Vec3, b: Vec3): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const unit = (vector: Vec3): Vec3 => scaled(vector, 1 / (Math.sqrt(dot(vector, vector)) || 1));
export const evenly = (size: number): Vec3 => [size, size, size];

function cross([a, b, c]: Vec3, [x, y, z]: Vec3): Vec3 {
  return [b * z - c * y, c * x - a * z, a * y - b * x];
}

/** All that a transform does but to move. */
export function turned(vector: Vec3, { scale, roll, pitch, yaw }: Transform): Vec3 {
  let [x, y, z] = scale ? product(vector, scale) : vector;
  if (roll) [x, y] = [x * Math.cos(roll) - y * Math.sin(roll), x * Math.sin(roll) + y * Math.cos(roll)];
  if (pitch) [y, z] = [y * Math.cos(pitch) - z * Math.sin(pitch), y * Math.sin(pitch) + z * Math.cos(pitch)];
  if (yaw) [z, x] = [z * Math.cos(yaw) - x * Math.sin(yaw), z * Math.sin(yaw) + x * Math.cos(yaw)];
  return [x, y, z];
}

/** So many degrees to the player's right, and metres away. A wide flat screen shows from 24° to 45° on each side. */
export function sited(bearing: number, distance: number, y = 0): Vec3 {
  return [Math.sin(bearing * DEGREE) * distance, y, EYE[2] + Math.cos(bearing * DEGREE) * distance];
}

/** The same, at so many degrees over the horizon. */
export function aloft(bearing: number, rise: number, distance: number): Vec3 {
  return sited(bearing, distance * Math.cos(rise * DEGREE), EYE[1] + distance * Math.sin(rise * DEGREE));
}

/** Any smooth surface. Its normals point away from `inside`. */
export function surface(
  across: number,
  up: number,
  place: (u: number, v: number) => Vec3,
  inside: Vec3 = [0, 0, 0],
): Shape {
  const [du, dv] = [0.3 / across, 0.3 / up];
  return sweep(up, (v) =>
    sweep(across, (u) => {
      const at = place(u, v);
      const out = minus(at, inside);
      const square = cross(
        minus(place(u + du, v), place(u - du, v)),
        minus(place(u, v + dv), place(u, v - dv)),
      );
      return {
        at,
        normal: unit(dot(square, square) < 1e-18 ? out : scaled(square, Math.sign(dot(square, out)) || 1)),
      };
    }),
  );
}

/** A rough ball of about radius 1. Each `salt` gives another. */
export function lump(sides: number, roughness: number, salt: number): Shape {
  return surface(sides, Math.ceil(0.6 * sides), (u, v) => {
    const ring = Math.sin(v * Math.PI);
    const [x, y, z] = [ring * Math.sin(u * TURN), -Math.cos(v * Math.PI), ring * Math.cos(u * TURN)];
    const height = billows(1.6 * x + y + salt, 1.6 * z - 1.3 * y + salt, 3);
    return scaled([x, y, z], 1 + roughness * (2 * height - 1));
  });
}

/** A round limb along a path, for parts from 0 to 1. */
export function limb(
  steps: number,
  sides: number,
  path: (part: number) => Vec3,
  radius: (part: number) => number,
): Shape {
  return sweep(steps, (part) => {
    const along = unit(minus(path(part + 0.01), path(part - 0.01)));
    const right = unit(cross(along, [0.13, 0.02, 1]));
    return sweep(sides, (round) => {
      const normal = plus(
        scaled(right, Math.cos(round * TURN)),
        scaled(cross(along, right), Math.sin(round * TURN)),
      );
      return { at: plus(path(part), scaled(normal, radius(part))), normal };
    });
  });
}

/** Six flat faces about the origin, in few triangles. */
export function box([width, height, depth]: Vec3): Shape {
  const corners = [
    [1, 1],
    [-1, 1],
    [-1, -1],
    [1, -1],
    [1, 1],
  ];
  const rings = [
    [0, -1],
    [1, -1],
    [1, 1],
    [0, 1],
  ];
  return rings.map(([out, up]) =>
    corners.map(([x, z]) => ({
      at: [(x * out * width) / 2, (up * height) / 2, (z * out * depth) / 2],
      normal: unit([x * out, up * (1 - 0.5 * out), z * out]),
    })),
  );
}
