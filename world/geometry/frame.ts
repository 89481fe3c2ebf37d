import type { Point } from './space.ts';

/** An upright rectangle. `yaw` is that of somebody who looks straight at it. */
export interface Frame {
  readonly centre: Point;
  readonly yaw: number;
  readonly width: number;
  readonly height: number;
}

/** The point `right` and `up` from a frame's centre, and `out` towards its viewer. */
export function pointOn(frame: Frame, right: number, up: number, out = 0): Point {
  return moveOnto({ x: 0, y: 0, z: 0 }, frame, right, up, out);
}

/** As `pointOn`, in a point that is used again. */
export function moveOnto(
  point: { x: number; y: number; z: number },
  { centre, yaw }: Frame,
  right: number,
  up: number,
  out: number,
): Point {
  const sin = Math.sin(yaw);
  const cos = Math.cos(yaw);
  point.x = centre.x + right * cos - out * sin;
  point.y = centre.y + up;
  point.z = centre.z - right * sin - out * cos;
  return point;
}

interface FrameHit {
  readonly distance: number;
  readonly right: number;
  readonly up: number;
  readonly inside: boolean;
}

/** Where a ray meets a frame's plane from the front. `direction` has length 1. With `onlyInside`, a miss is null too. */
export function hitFrame(frame: Frame, origin: Point, direction: Point, onlyInside = false): FrameHit | null {
  const { centre, yaw, width, height } = frame;
  const sin = Math.sin(yaw);
  const cos = Math.cos(yaw);
  const approach = direction.x * sin + direction.z * cos;
  const distance = ((centre.x - origin.x) * sin + (centre.z - origin.z) * cos) / approach;
  if (approach <= 0 || distance < 0) return null;
  const x = origin.x + direction.x * distance - centre.x;
  const z = origin.z + direction.z * distance - centre.z;
  const right = x * cos - z * sin;
  const up = origin.y + direction.y * distance - centre.y;
  const inside = Math.abs(right) <= width / 2 && Math.abs(up) <= height / 2;
  return inside || !onlyInside ? { distance, right, up, inside } : null;
}

/** Metres beyond a frame's left and top edges. */
export interface Reach {
  readonly left: number;
  readonly top: number;
}

export const NO_REACH: Reach = { left: 0, top: 0 };
