import plan from '../../assets/floor-plan.json';
import { CABINETS } from '../../server/protocol/limits.ts';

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

/** An upright rectangle. `yaw` is that of somebody who looks straight at it. */
export interface Frame {
  readonly centre: Point;
  readonly yaw: number;
  readonly width: number;
  readonly height: number;
}

export interface CabinetLayout {
  readonly accent: string;
  readonly seat: Spot;
  /** The glass: well, hold, next, counters and announcement. */
  readonly screen: Frame;
  /** The 10 by 20 cells of the well, within the screen. */
  readonly well: Frame;
  readonly marquee: Frame;
  readonly overhead: Frame;
}

export const HALL_RADIUS = plan.radius;
export const ENTRANCE: Spot = plan.entrance;
export const CELL_SIZE = 0.045;

/** Faces the middle of the hall, from `bearing` degrees clockwise of the cabinets' centre line. */
function frameAt(bearing: number, distance: number, { y, width, height }: typeof plan.screen): Frame {
  const yaw = (bearing * Math.PI) / 180;
  return { centre: { x: Math.sin(yaw) * distance, y, z: Math.cos(yaw) * distance }, yaw, width, height };
}

/** The point `right` and `up` from a frame's centre, and `out` towards its viewer. */
export function pointOn({ centre, yaw }: Frame, right: number, up: number, out = 0): Point {
  const sin = Math.sin(yaw);
  const cos = Math.cos(yaw);
  return { x: centre.x + right * cos - out * sin, y: centre.y + up, z: centre.z - right * sin - out * cos };
}

export interface FrameHit {
  readonly distance: number;
  readonly right: number;
  readonly up: number;
  readonly inside: boolean;
}

/** Where a ray meets a frame's plane from the front. `direction` has length 1. */
export function hitFrame(frame: Frame, origin: Point, direction: Point): FrameHit | null {
  const { centre, yaw, width, height } = frame;
  const sin = Math.sin(yaw);
  const cos = Math.cos(yaw);
  const approach = direction.x * sin + direction.z * cos;
  const distance = ((centre.x - origin.x) * sin + (centre.z - origin.z) * cos) / approach;
  if (approach <= 0 || distance < 0) return null;
  const x = origin.x + direction.x * distance - centre.x;
  const z = origin.z + direction.z * distance - centre.z;
  const right = x * cos - z * sin;
  const up = origin.y + direction.y * distance - centre.y;
  return { distance, right, up, inside: Math.abs(right) <= width / 2 && Math.abs(up) <= height / 2 };
}

/** From left to right, as seen from the entrance. */
export const CABINET_LAYOUTS: readonly CabinetLayout[] = plan.accents.map((accent, cabinet) => {
  const bearing = (cabinet - (CABINETS - 1) / 2) * plan.cabinetSpacing;
  const screen = frameAt(bearing, plan.cabinetRing, plan.screen);
  const { x, z } = pointOn(screen, 0, 0, plan.seatDistance);
  return {
    accent,
    seat: { x, z, yaw: screen.yaw },
    screen,
    well: {
      centre: pointOn(screen, 0, -0.01),
      yaw: screen.yaw,
      width: 10 * CELL_SIZE,
      height: 20 * CELL_SIZE,
    },
    marquee: frameAt(bearing, plan.cabinetRing - 0.1, plan.marquee),
    overhead: frameAt(bearing, plan.cabinetRing, plan.overhead),
  };
});

export const PANELS = Object.fromEntries(
  Object.entries(plan.panels).map(([name, panel]) => [name, frameAt(panel.bearing, panel.distance, panel)]),
) as Record<keyof typeof plan.panels, Frame>;

export interface Target {
  /** `board` is a cabinet's overhead copy or its place on the wall. */
  readonly kind: 'cabinet' | 'board' | 'scores';
  /** -1 for the scores. */
  readonly cabinet: number;
  readonly distance: number;
}

const CABINET_FRONTS: readonly Frame[] = CABINET_LAYOUTS.map(({ screen }) => ({
  ...screen,
  centre: { ...screen.centre, y: 1.25 },
  width: 1.3,
  height: 2.5,
}));

/** What a click or a pointing ray lands on. */
export function targetOf(origin: Point, direction: Point): Target | null {
  const targets: Target[] = [];
  const consider = (frame: Frame, kind: Target['kind'], cabinetAt: (right: number) => number): void => {
    const hit = hitFrame(frame, origin, direction);
    if (hit?.inside) targets.push({ kind, cabinet: cabinetAt(hit.right), distance: hit.distance });
  };
  CABINET_LAYOUTS.forEach(({ overhead }, cabinet) => {
    consider(CABINET_FRONTS[cabinet], 'cabinet', () => cabinet);
    consider(overhead, 'board', () => cabinet);
  });
  const { wall, scores } = PANELS;
  consider(wall, 'board', (right) =>
    Math.min(CABINETS - 1, Math.floor((right / wall.width + 0.5) * CABINETS)),
  );
  consider(scores, 'scores', () => -1);
  return targets.sort((a, b) => a.distance - b.distance)[0] ?? null;
}
