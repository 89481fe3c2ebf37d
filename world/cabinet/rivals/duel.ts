import type { Box } from '../../render/sign.ts';
import { flatWell } from '../readouts/flat-well.ts';
import { SCREEN_READOUT, WELL_ON_SCREEN } from '../readouts/screen.ts';
import type { Arrangement, Panel } from './panel.ts';
import { GAP, SCREEN, seeming } from './seeming.ts';

const BESIDE: Box = { x: -SCREEN.width - GAP, y: 0, width: SCREEN.width, height: SCREEN.height };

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
    const frame = seeming(rivalry, BESIDE);
    return [{ frame, tint: rival, wells: [{ cabinet: rival, box: WELL_ON_SCREEN }], draw }];
  },
};
