import { CHEER_LIFE } from '../../server/protocol/entities.ts';
import { CABINET_LAYOUTS, pointOn, type Point } from '../hall/layout.ts';
import { clamp, lerp, smoothStep } from '../hall/modelling/vectors.ts';

/** At its largest, a cheer fits in a ball of this radius. */
export const CHEER_RADIUS = 0.17;
export const FLIGHT_TIME = 900;
const VANISH_TIME = 300;
/** How far out from the cabinets people stand to play or watch one. */
const VIEWING_DEPTH = 3;

/** Where a cheer is along its arc to the end of a marquee. Reused from throw to throw. */
export class CheerFlight {
  x = 0;
  y = 0;
  z = 0;
  /** 0 while it is not to be seen. */
  radius = 0;
  /** Radians about the line of sight. */
  tilt = 0;
  private from: Point = this;
  private to: Point = this;
  private cabinet = 0;
  private thrownAt = 0;

  /** `turn` counts the cheers at this cabinet, and keeps them from landing on each other. */
  start(from: Point, cabinet: number, turn: number, now: number): void {
    const { marquee } = CABINET_LAYOUTS[cabinet];
    const side = turn % 2 ? -1 : 1;
    const tier = Math.floor(turn / 2) % 4;
    this.from = { x: from.x, y: from.y, z: from.z };
    this.to = pointOn(marquee, side * (0.8 + (tier % 2) * 0.13), 0.05 + tier * 0.24, 0.2 + tier * 0.03);
    this.cabinet = cabinet;
    this.thrownAt = now;
  }

  /** With `still`, it only appears at the marquee and goes again. */
  advanceTo(now: number, still: boolean): void {
    const { from, to } = this;
    const age = now - this.thrownAt;
    const part = still ? 1 : clamp(age / FLIGHT_TIME);
    const landed = still ? 0 : Math.max(0, age - FLIGHT_TIME) / 1000;
    const lift = 0.5 + 0.1 * Math.sqrt((to.x - from.x) ** 2 + (to.z - from.z) ** 2);
    this.x = lerp(from.x, to.x, part);
    this.y = lerp(from.y, to.y, part) + 4 * lift * part * (1 - part) + 0.08 * landed;
    this.z = lerp(from.z, to.z, part);
    const wobble = Math.sin(landed * 12) * Math.exp(-landed * 2.5);
    this.tilt = part < 1 ? (1 - part) * 4 : wobble * 0.35;
    const life = smoothStep(0, 120, age) * smoothStep(CHEER_LIFE, CHEER_LIFE - VANISH_TIME, age);
    this.radius = CHEER_RADIUS * life * this.clearance();
  }

  /** Near the cabinets it shows only once it is above the screens, where it covers no player's well. */
  private clearance(): number {
    const { centre, height } = CABINET_LAYOUTS[this.cabinet].screen;
    const out = Math.sqrt(centre.x ** 2 + centre.z ** 2) - Math.sqrt(this.x ** 2 + this.z ** 2);
    const above = clamp((this.y - centre.y - height / 2) / CHEER_RADIUS);
    return Math.max(above, smoothStep(VIEWING_DEPTH, VIEWING_DEPTH + 0.5, out));
  }
}
