import type { Frame } from '../geometry/frame.ts';
import type { Point } from '../geometry/space.ts';

/** Of a bare head, over its eyes and to either side. */
const HEAD_REACH = 0.34;
/** Nobody is drawn with their eyes lower than this. */
export const LOWEST_DUCK = 0.65;

/**
 * How far a head must come down for that eye to see over it a frame that lies across the hall. The floor is level, so
 * this does what tiers would, and does it for a viewer of any height.
 */
export function duckFor(
  eye: Point,
  { head, hatHeight }: { readonly head: Point; readonly hatHeight: number },
  { centre, width, height }: Frame,
): number {
  const along = (eye.z - head.z) / (eye.z - centre.z);
  if (along <= 0) return 0;
  const aside = Math.abs(head.x - eye.x - (centre.x - eye.x) * along);
  if (aside > (width / 2) * along + HEAD_REACH) return 0;
  const sightLine = eye.y + (centre.y - height / 2 - eye.y) * along;
  return Math.max(0, head.y + Math.max(HEAD_REACH, hatHeight) - sightLine);
}
