// Metres in Babylon's left-handed space, with the origin at the middle of the floor and y up.
// Somebody with a yaw faces (sin yaw, 0, cos yaw), and has (cos yaw, 0, -sin yaw) on their right.

export interface Point {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** A place to stand, and the way to face. */
export interface Spot {
  readonly x: number;
  readonly z: number;
  readonly yaw: number;
}

/** `direction` has length 1. */
export interface Ray {
  readonly origin: Point;
  readonly direction: Point;
}

/** The yaw of somebody at `from` who faces `to`. */
export function bearing(from: Point, to: Point): number {
  return Math.atan2(to.x - from.x, to.z - from.z);
}
