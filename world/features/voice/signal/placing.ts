import { EARSHOT } from '../../../../server/protocol/voice.ts';
import type { Point } from '../../../geometry/space.ts';

/** How one voice reaches the listener. */
export interface Placing {
  /** What the listener has set for this person. */
  readonly volume: number;
  /** What the distance leaves of it. */
  readonly reach: number;
  /** From -1, left, to 1, right. */
  readonly side: number;
  /** From 0, anywhere in front, to 1, straight behind. */
  readonly behind: number;
}

/** Metres within which a voice gets no louder, and beyond which it fades faster than in the open air. */
const [NEAR, FADING] = [2.5, 6];

export function placingOf(head: Point, ear: Point, yaw: number, volume: number): Placing {
  const [x, z] = [head.x - ear.x, head.z - ear.z];
  const bearing = Math.atan2(x, z) - yaw;
  const distance = Math.hypot(x, z);
  const fade = Math.min(1, Math.max(0, (EARSHOT - distance) / (EARSHOT - FADING)));
  // Cheek to cheek, a small step would otherwise swing the voice from ear to ear.
  const apart = Math.min(1, distance);
  return {
    volume,
    reach: (fade * NEAR) / Math.max(NEAR, distance),
    side: Math.sin(bearing) * apart,
    behind: Math.max(0, -Math.cos(bearing)) * apart,
  };
}
