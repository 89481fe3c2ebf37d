import type { Point } from '../hall/layout.ts';

/** In the hall's space. `direction` has length 1. */
export interface Ray {
  readonly origin: Point;
  readonly direction: Point;
}

/** Gets the mouse, fingers, rays and pinches before the world does. */
export interface Pointable {
  /** The distance to it, if it takes the ray. A null ray means that the pointer has gone. */
  point(pointer: string, ray: Ray | null, pressed: boolean): number | null;
}
