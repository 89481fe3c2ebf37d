import plan from '../../assets/floor-plan.json';
import { CABINETS } from '../../server/protocol/limits.ts';
import { pointOn, type Frame } from '../geometry/frame.ts';
import type { Spot } from '../geometry/space.ts';

export interface CabinetLayout {
  readonly accent: string;
  /** Where its player stands. */
  readonly playerSpot: Spot;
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

/** From left to right, as seen from the entrance. */
export const CABINET_LAYOUTS: readonly CabinetLayout[] = plan.accents.map((accent, cabinet) => {
  const bearing = (cabinet - (CABINETS - 1) / 2) * plan.cabinetSpacing;
  const screen = frameAt(bearing, plan.cabinetRing, plan.screen);
  const { x, z } = pointOn(screen, 0, 0, plan.playerDistance);
  return {
    accent,
    playerSpot: { x, z, yaw: screen.yaw },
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

/** The main stage's screen, across the hall from the cabinets. */
export const STAGE = frameAt(plan.stage.bearing, plan.stage.distance, plan.stage);

/** The glass. Its top is a half circle. */
export const MIRROR = frameAt(plan.mirror.bearing, plan.mirror.distance, plan.mirror);
