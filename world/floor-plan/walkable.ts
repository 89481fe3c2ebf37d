import type { Spot } from '../geometry/space.ts';
import { distanceTo, FOOTPRINTS } from './furnishing.ts';
import { HALL_RADIUS } from './layout.ts';

interface FloorPoint {
  x: number;
  z: number;
}

export const BODY_RADIUS = 0.25;
/** Pillars and sills stand proud of the wall. */
const REACH = HALL_RADIUS - 0.25 - BODY_RADIUS;
const HAIR = 1e-4;
const PUSHES = 6;
const SEARCH_DIRECTIONS = 32;
/** Shorter than any furniture is thick, so that a slow frame cannot step through it. */
const LONGEST_STEP = 0.1;

/** How far somebody at a point is from touching anything; negative if they overlap it. */
export function clearance(x: number, z: number): number {
  let least = REACH - Math.sqrt(x * x + z * z);
  for (const footprint of FOOTPRINTS) least = Math.min(least, distanceTo(footprint, x, z) - BODY_RADIUS);
  return least;
}

/** Straight out of whatever is overlapped most, which is what makes a walker slide along it. */
function pushedOut(x: number, z: number): FloorPoint | null {
  for (let push = 0; push < PUSHES; push++) {
    const gap = clearance(x, z);
    if (gap >= 0) return { x, z };
    const slopeX = clearance(x + HAIR, z) - gap;
    const slopeZ = clearance(x, z + HAIR) - gap;
    const step = (HAIR - gap) / Math.hypot(slopeX, slopeZ);
    x += slopeX * step;
    z += slopeZ * step;
  }
  return null;
}

/** For gaps too narrow to stand in, where each side pushes into the other. */
function searchedOut(x: number, z: number): FloorPoint {
  for (let distance = 0.005; ; distance *= 1.2) {
    for (let direction = 0; direction < SEARCH_DIRECTIONS; direction++) {
      const angle = (direction / SEARCH_DIRECTIONS) * 2 * Math.PI;
      const point = { x: x + Math.sin(angle) * distance, z: z + Math.cos(angle) * distance };
      if (clearance(point.x, point.z) >= 0) return point;
    }
  }
}

/** The nearest point outside walls, cabinets and furniture. */
export function keepWalkable(x: number, z: number): FloorPoint {
  if (!Number.isFinite(x + z)) return { x: 0, z: 0 };
  const inwards = Math.min(1, (REACH - HAIR) / Math.hypot(x, z));
  return pushedOut(x * inwards, z * inwards) ?? searchedOut(x * inwards, z * inwards);
}

/** Where a walk of so many metres ends, sliding along whatever is in the way. */
export function stride(from: Spot, forward: number, right: number): FloorPoint {
  const steps = Math.ceil(Math.hypot(forward, right) / LONGEST_STEP);
  const [sin, cos] = [Math.sin(from.yaw) / steps, Math.cos(from.yaw) / steps];
  let at = { x: from.x, z: from.z };
  for (let step = 0; step < steps; step++)
    at = keepWalkable(at.x + forward * sin + right * cos, at.z + forward * cos - right * sin);
  return at;
}
