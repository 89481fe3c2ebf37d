import type { Frame } from './frame.ts';
import type { Point } from './space.ts';

/** Where the floor of the wearer's room lies in the hall. Below `scale` 1, the hall looks larger. */
export interface RigPlace extends Point {
  readonly yaw: number;
  readonly scale: number;
}

/** Where somebody in a headset sees the hall from, which is what panels are hung by. */
export interface Viewpoint {
  readonly eye: Point;
  readonly yaw: number;
  /** A new one whenever the hall has moved round them: a teleport, a turn, a recentring or a new fit. */
  readonly rig: RigPlace;
  /** The screen that they sit at or watch. */
  readonly game: Frame | null;
  /** At that game's controls, whatever their posture. */
  readonly isPlayer: boolean;
  /** In the wearer's metres: no panel hangs further off, because the game is so near. */
  readonly reach?: number;
}

/** In the wearer's metres. */
const LEASH = 0.45;

/** A panel is read best when it keeps still. It stays by `held` until its reader steps away, or turns by `slack`. */
export function settled(held: Viewpoint | null, now: Viewpoint, slack: number): Viewpoint {
  if (held?.rig !== now.rig || held.game !== now.game || held.isPlayer !== now.isPlayer) return now;
  const stepped = Math.hypot(now.eye.x - held.eye.x, now.eye.y - held.eye.y, now.eye.z - held.eye.z);
  const turned = !now.isPlayer && Math.cos(now.yaw - held.yaw) < Math.cos(slack);
  return turned || stepped > LEASH * now.rig.scale ? now : held;
}
