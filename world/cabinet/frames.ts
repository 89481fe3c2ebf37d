import { CABINETS } from '../../server/protocol/limits.ts';
import { CABINET_LAYOUTS, PANELS } from '../floor-plan/layout.ts';
import { pointOn, type Frame } from '../geometry/frame.ts';
import type { Box, SignFrame } from '../render/sign.ts';
import { OVERHEAD_READOUT, WALL_READOUT } from './readouts/copies.ts';
import type { Readout } from './readouts/readout.ts';
import { MARKER_READOUT } from './readouts/marker.ts';
import { MARQUEE_READOUT } from './readouts/marquee.ts';
import { SCREEN_READOUT } from './readouts/screen.ts';

/** Everywhere that one cabinet's game shows. */
export interface CabinetFrames {
  readonly well: Frame;
  /** The wells of its flat copies. */
  readonly copies: readonly Frame[];
  readonly readouts: readonly (readonly [Readout, Frame])[];
}

export function within(frame: SignFrame, { x, y, width, height }: Box): Frame {
  const { yaw, zoom = 1 } = frame;
  return { centre: pointOn(frame, zoom * x, zoom * y), yaw, width: zoom * width, height: zoom * height };
}

export function framesInHall(cabinet: number): CabinetFrames {
  const { screen, well, marquee, overhead } = CABINET_LAYOUTS[cabinet];
  const width = PANELS.wall.width / CABINETS;
  const x = (cabinet - (CABINETS - 1) / 2) * width;
  const tile = within(PANELS.wall, { x, y: 0, width, height: PANELS.wall.height });
  return {
    well,
    copies: [within(overhead, OVERHEAD_READOUT.well), within(tile, WALL_READOUT.well)],
    readouts: [
      [SCREEN_READOUT, screen],
      [MARKER_READOUT, well],
      [MARQUEE_READOUT, marquee],
      [OVERHEAD_READOUT, overhead],
      [WALL_READOUT, tile],
    ],
  };
}
