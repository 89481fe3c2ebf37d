import type { Ray } from '../geometry/space.ts';

/** Gets a headset's rays and pinches before the world does. */
export interface Pointable {
  /** The distance to it, if it takes the ray. A null ray means that the pointer has gone. */
  point(pointer: string, ray: Ray | null, pressed: boolean): number | null;
}
