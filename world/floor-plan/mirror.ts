import { pointOn, type Frame } from '../geometry/frame.ts';
import type { Point } from '../geometry/space.ts';
import { MIRROR } from './layout.ts';

/** Nobody stands nearer to the glass than this and their own radius. Reflections are drawn into that room. */
export const MIRROR_CLEARANCE = 0.3;

const standing = (y: number, width: number, height: number, out = 0): Frame => ({
  ...MIRROR,
  centre: pointOn(MIRROR, 0, y - MIRROR.centre.y, out),
  width,
  height,
});

export const MIRROR_SIGN = standing(3.12, 1.7, 0.36, 0.04);
/** What a view keeps of the mirror: all of it, or in a small window only a person's reflection. */
export const MIRROR_VIEWS = { whole: standing(1.65, 2.3, 3.2), close: standing(1.17, 1.7, 2.15) };
/** Where a wearer's reflection is, which their menu and their captions stand either side of. */
export const MIRROR_MIDDLE: Frame = { ...MIRROR, centre: pointOn(MIRROR, -0.23, 0), width: 0.56 };

const [SIN, COS] = [Math.sin(MIRROR.yaw), Math.cos(MIRROR.yaw)];

/** Below 0 behind it. */
export function outFromMirror({ x, z }: Point): number {
  return (MIRROR.centre.x - x) * SIN + (MIRROR.centre.z - z) * COS;
}

/** From its middle, to the right of somebody who faces it. */
export function acrossMirror({ x, z }: Point): number {
  return (x - MIRROR.centre.x) * COS - (z - MIRROR.centre.z) * SIN;
}

export function reflectInto(image: { x: number; y: number; z: number }, point: Point): void {
  const twice = 2 * outFromMirror(point);
  image.x = point.x + twice * SIN;
  image.y = point.y;
  image.z = point.z + twice * COS;
}
