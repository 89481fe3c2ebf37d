import { CABINET_LAYOUTS } from '../../floor-plan/layout.ts';
import { pointOn } from '../../geometry/frame.ts';
import type { Box, SignFrame } from '../../render/sign.ts';
import type { Rivalry } from './panel.ts';

export const { screen: SCREEN } = CABINET_LAYOUTS[0];
const { playerSpot } = CABINET_LAYOUTS[0];
const PLAYER_DISTANCE = Math.hypot(playerSpot.x - SCREEN.centre.x, playerSpot.z - SCREEN.centre.z);
/** Between the screen and what is beside it. */
export const GAP = 0.03;
/** Clear of the cabinet's side, which curves out at its head and its foot. */
const FLOAT = 0.34;

/** The frame, floating before the screen, that to the viewer seems to be this box on it. */
export function seeming({ own, eye: camera, isSeated }: Rivalry, { x, y, width, height }: Box): SignFrame {
  const { screen } = CABINET_LAYOUTS[own];
  const { centre, yaw } = screen;
  const size = { yaw, width, height };
  const eye = camera ?? (isSeated ? pointOn(screen, 0, 0, PLAYER_DISTANCE) : null);
  // A spectator in a headset may stand anywhere.
  if (!eye) return { ...size, centre: pointOn(screen, x, y, FLOAT) };
  const distance = (centre.x - eye.x) * Math.sin(yaw) + (centre.z - eye.z) * Math.cos(yaw);
  const zoom = 1 - FLOAT / Math.max(distance, 2 * FLOAT);
  const seen = pointOn(screen, x, y);
  const towards = (axis: 'x' | 'y' | 'z'): number => eye[axis] + zoom * (seen[axis] - eye[axis]);
  return { ...size, zoom, centre: { x: towards('x'), y: towards('y'), z: towards('z') } };
}

/** At this size, and that much nearer, it is clear of the cabinet's side. */
const TURNED_ZOOM = 0.8;

/** Left of the screen, and turned to face its player in a headset. */
export function turnedBeside({ own }: Rivalry, { y, width, height }: Box): SignFrame {
  const { screen } = CABINET_LAYOUTS[own];
  const turn =
    Math.atan((SCREEN.width / 2 + 2 * GAP) / PLAYER_DISTANCE) + Math.atan(width / 2 / PLAYER_DISTANCE);
  const distance = TURNED_ZOOM * PLAYER_DISTANCE;
  const centre = pointOn(
    screen,
    -distance * Math.sin(turn),
    TURNED_ZOOM * y,
    PLAYER_DISTANCE - distance * Math.cos(turn),
  );
  return { centre, yaw: screen.yaw - turn, width, height, zoom: TURNED_ZOOM };
}
