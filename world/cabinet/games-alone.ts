import { CABINETS } from '../../server/protocol/limits.ts';
import { CABINET_LAYOUTS } from '../floor-plan/layout.ts';
import { pointOn, type Frame } from '../geometry/frame.ts';
import { INK } from '../render/inks.ts';
import { Sign, type Box } from '../render/sign.ts';
import type { Signage } from '../render/signage.ts';
import { within, type CabinetFrames } from './frames.ts';
import { MARQUEE_READOUT } from './readouts/marquee.ts';
import { SCREEN_READOUT } from './readouts/screen.ts';

const RIM = 0.012;
/** Enough for a window of any shape. */
const BACKDROP_SIZE = 14;

/** Where the games stand by themselves: a 16:9 frame, far enough over the hall to see none of it. */
export const GAMES_ALONE: Frame = {
  centre: { x: 0, y: 60, z: 0 },
  yaw: 0,
  width: (3.08 * 16) / 9,
  height: 3.08,
};

/** The screen and its marquee together. */
function boxAlone(cabinet: number): Box {
  const { screen, marquee } = CABINET_LAYOUTS[cabinet];
  const columns = CABINETS / 2;
  const x = ((cabinet % columns) - (columns - 1) / 2) * 1.24;
  return {
    x,
    y: cabinet < columns ? 0.76 : -0.76,
    width: screen.width,
    height: screen.height + marquee.height,
  };
}

export function framesAlone(cabinet: number): CabinetFrames {
  const { screen, well, marquee } = CABINET_LAYOUTS[cabinet];
  const { x, y: middle } = boxAlone(cabinet);
  const y = middle - marquee.height / 2;
  const moved = (frame: Frame, up: number): Frame => within(GAMES_ALONE, { ...frame, x, y: y + up });
  return {
    well: moved(well, well.centre.y - screen.centre.y),
    copies: [],
    readouts: [
      [SCREEN_READOUT, moved(screen, 0)],
      [MARQUEE_READOUT, moved(marquee, (screen.height + marquee.height) / 2)],
    ],
  };
}

/** What surrounds the games when they are shown without the hall. */
export function drawAloneBackdrop(signage: Signage, isTransparent: boolean): void {
  const centre = pointOn(GAMES_ALONE, 0, 0, -0.15);
  const behind = new Sign(signage, {
    ...GAMES_ALONE,
    centre,
    width: BACKDROP_SIZE,
    height: BACKDROP_SIZE,
  });
  const front = new Sign(signage, GAMES_ALONE);
  behind.setVisible(!isTransparent);
  behind.backdrop(INK.card, 0.3);
  CABINET_LAYOUTS.forEach(({ accent }, cabinet) => {
    behind.glow({ ...boxAlone(cabinet), width: 2, height: 2.6 }, accent, 0.6);
  });
  CABINET_LAYOUTS.forEach(({ accent }, cabinet) => {
    const box = boxAlone(cabinet);
    const rim = { ...box, width: box.width + 2 * RIM, height: box.height + 2 * RIM };
    front.plate(rim, { fill: accent, alpha: 0, radius: 2.5 * RIM, edge: accent, edgeWidth: RIM });
  });
}
