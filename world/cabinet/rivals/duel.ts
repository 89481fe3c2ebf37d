import { CABINET_LAYOUTS } from '../../floor-plan/layout.ts';
import { pointOn } from '../../geometry/frame.ts';
import type { Box, SignFrame } from '../../render/sign.ts';
import { flatWell } from '../readouts/flat-well.ts';
import { SCREEN_READOUT, WELL_ON_SCREEN } from '../readouts/screen.ts';
import { FLOAT, type Arrangement, type Panel, type Rivalry } from './panel.ts';

const { screen: SCREEN, playerSpot } = CABINET_LAYOUTS[0];
const PLAYER_DISTANCE = Math.hypot(playerSpot.x - SCREEN.centre.x, playerSpot.z - SCREEN.centre.z);
const GAP = 0.03;
const BESIDE: Box = { x: -SCREEN.width - GAP, y: 0, width: SCREEN.width, height: SCREEN.height };
/** Turned to face the player, its near edge is clear of the cabinet's side at this size. */
const TURNED_ZOOM = 0.86;

/** The frame, floating before the screen, that from the camera seems to be this box on it. */
export function seeming({ own, eye }: Rivalry, { x, y, width, height }: Box): SignFrame {
  const { screen } = CABINET_LAYOUTS[own];
  const { centre, yaw } = screen;
  const size = { yaw, width, height };
  if (!eye) return { ...size, centre: pointOn(screen, x, y, FLOAT) };
  const distance = (centre.x - eye.x) * Math.sin(yaw) + (centre.z - eye.z) * Math.cos(yaw);
  const zoom = 1 - FLOAT / Math.max(distance, 2 * FLOAT);
  const seen = pointOn(screen, x, y);
  const towards = (axis: 'x' | 'y' | 'z'): number => eye[axis] + zoom * (seen[axis] - eye[axis]);
  return { ...size, zoom, centre: { x: towards('x'), y: towards('y'), z: towards('z') } };
}

/** In a headset the eyes turn, so it stands as the screen would if they had. */
function turnedToPlayer({ own }: Rivalry): SignFrame {
  const { screen } = CABINET_LAYOUTS[own];
  const angle = 2 * Math.atan((screen.width + GAP) / 2 / PLAYER_DISTANCE);
  const distance = TURNED_ZOOM * PLAYER_DISTANCE;
  const centre = pointOn(
    screen,
    -distance * Math.sin(angle),
    0,
    PLAYER_DISTANCE - distance * Math.cos(angle),
  );
  return { ...screen, centre, yaw: screen.yaw - angle, zoom: TURNED_ZOOM };
}

const drawWell = flatWell(WELL_ON_SCREEN);

/** One rival, on a screen like the cabinet's own and as large to the eye. */
export const DUEL: Arrangement = {
  reachOf: () => ({ left: SCREEN.width + GAP, top: 0 }),
  panelsOf(rivalry) {
    const [rival] = rivalry.rivals;
    const draw: Panel['draw'] = (sign, viewOf) => {
      drawWell(sign, viewOf(rival));
      for (const layer of Object.values(SCREEN_READOUT)) layer(sign, viewOf(rival));
    };
    const frame = rivalry.isSeated && !rivalry.eye ? turnedToPlayer(rivalry) : seeming(rivalry, BESIDE);
    return [{ frame, tint: rival, wells: [{ cabinet: rival, box: WELL_ON_SCREEN }], draw }];
  },
};
