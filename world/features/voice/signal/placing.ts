import type { Player, Stage } from '../../../../server/protocol/entities.ts';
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
  const x = head.x - ear.x;
  const z = head.z - ear.z;
  const bearing = Math.atan2(x, z) - yaw;
  const distance = Math.sqrt(x * x + z * z);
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

/** Hosts commentate, so they lead. The stage's players come from their sides, and the rest are a crowd behind them. */
const ON_STREAM = { host: 1, stage: 0.8, crowd: 0.45, side: 0.4 };

/** A stream's cameras cut from place to place, and the voices must not jump with them. */
export function placingOnStream(
  { host, cabinet }: Pick<Player, 'host' | 'cabinet'>,
  stage: Pick<Stage, 'left' | 'right'> | null,
  volume: number,
): Placing {
  const well = stage && cabinet >= 0 ? [stage.left, stage.right].indexOf(cabinet) : -1;
  const reach = ON_STREAM[host ? 'host' : well < 0 ? 'crowd' : 'stage'];
  const side = well < 0 || stage!.right < 0 ? 0 : (2 * well - 1) * ON_STREAM.side;
  return { volume, reach, side, behind: 0 };
}
