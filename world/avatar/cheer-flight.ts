import { CHEER_LIFE } from '../../server/protocol/entities.ts';
import { CABINET_LAYOUTS } from '../floor-plan/layout.ts';
import { STAGE_WELLS, type Side } from '../floor-plan/stage.ts';
import { pointOn } from '../geometry/frame.ts';
import type { Point } from '../geometry/space.ts';
import { clamp, lerp, smoothStep } from '../render/mesh/vectors.ts';

/** At its largest, a cheer fits in a ball of this radius. */
const CHEER_RADIUS = 0.17;
export const FLIGHT_TIME = 900;
const SETTLE_TIME = 900;
/** Beside the screen it is close to a player who is busy. */
const RESTING_SIZE = 0.55;
const VANISH_TIME = 300;
const SCREEN = CABINET_LAYOUTS[0].screen;
const RING = Math.hypot(SCREEN.centre.x, SCREEN.centre.z);
/** How far out from the cabinets people stand to play or watch one. */
const VIEWING_DEPTH = 3;
/** On the stage it must be seen from across the hall. */
const STAGE_SIZE = 1.7;

/**
 * A cheer's arc to the end of a marquee. From there it sinks beside the screen, where a player whose view
 * is fitted to the screen sees it too. Reused from throw to throw.
 */
export class CheerFlight {
  x = 0;
  y = 0;
  z = 0;
  /** 0 while it is not to be seen. */
  radius = 0;
  /** Radians about the line of sight. */
  tilt = 0;
  isAtStage = false;
  private from: Point = this;
  private to: Point = this;
  private drop = 0;
  private thrownAt = 0;

  /** `turn` counts the cheers at this cabinet, and keeps them from landing on each other. */
  start(from: Point, cabinet: number, turn: number, now: number): void {
    const side = turn % 2 ? -1 : 1;
    const tier = Math.floor(turn / 2) % 4;
    this.from = { x: from.x, y: from.y, z: from.z };
    this.to = pointOn(
      CABINET_LAYOUTS[cabinet].marquee,
      side * (0.8 + (tier % 2) * 0.04),
      0.05,
      0.05 - tier * 0.04,
    );
    this.drop = 0.45 + tier * 0.23;
    this.thrownAt = now;
    this.isAtStage = false;
  }

  /** It lands on the deck under that side's well. */
  startAtStage(from: Point, side: Side, turn: number, now: number): void {
    const well = STAGE_WELLS[side];
    this.from = { x: from.x, y: from.y, z: from.z };
    this.to = pointOn(well, (((turn * 3) % 7) - 3) * 0.45, -well.height / 2 - 0.45, 1);
    this.drop = 0.4 + (turn % 2) * 0.3;
    this.thrownAt = now;
    this.isAtStage = true;
  }

  hasLanded(now: number): boolean {
    return now - this.thrownAt > FLIGHT_TIME + SETTLE_TIME / 2;
  }

  /** With `still`, it only appears where it would come to rest, and goes again. */
  advanceTo(now: number, still: boolean): void {
    const { from, to } = this;
    const age = now - this.thrownAt;
    const part = still ? 1 : clamp(age / FLIGHT_TIME);
    const landed = still ? SETTLE_TIME : clamp(age - FLIGHT_TIME, 0, SETTLE_TIME);
    const settled = smoothStep(0, SETTLE_TIME, landed);
    const lift = 0.5 + 0.1 * Math.sqrt((to.x - from.x) ** 2 + (to.z - from.z) ** 2);
    this.x = lerp(from.x, to.x, part);
    this.y = lerp(from.y, to.y, part) + 4 * lift * part * (1 - part) - this.drop * settled;
    this.z = lerp(from.z, to.z, part);
    this.tilt = (1 - part) * 4 + Math.sin(landed / 80) * 0.4 * (1 - settled);
    const life = smoothStep(0, 120, age) * smoothStep(CHEER_LIFE, CHEER_LIFE - VANISH_TIME, age);
    const size = this.isAtStage ? lerp(1, STAGE_SIZE, part) : lerp(1, RESTING_SIZE, settled);
    this.radius = CHEER_RADIUS * life * size * (part < 1 ? this.clearance() : 1);
  }

  /** Near the cabinets it flies unseen until it is above the screens, where it covers no player's well. */
  private clearance(): number {
    // The stage is as far out as they are, at the other end.
    if (this.isAtStage && this.z < 0) return 1;
    const out = RING - Math.sqrt(this.x ** 2 + this.z ** 2);
    const above = clamp((this.y - SCREEN.centre.y - SCREEN.height / 2) / CHEER_RADIUS);
    return Math.max(above, smoothStep(VIEWING_DEPTH, VIEWING_DEPTH + 0.5, out));
  }
}
