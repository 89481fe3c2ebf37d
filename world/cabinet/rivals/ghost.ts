import { NO_REACH } from '../../geometry/frame.ts';
import { INK } from '../../render/inks.ts';
import type { Box, SignFrame } from '../../render/sign.ts';
import { t } from '../../text/translate.ts';
import { SPARE_BOARD } from '../cells/flat-cells.ts';
import { flatWell } from '../readouts/flat-well.ts';
import type { Arrangement, Panel, Rivalry } from './panel.ts';
import { GAP, SCREEN, seeming, turnedBeside } from './seeming.ts';

/** What a panel shows, and where. */
interface Face {
  readonly box: Box;
  readonly well: Box;
  readonly lines: readonly {
    readonly says: 'name' | 'caption' | 'lead';
    readonly y: number;
    readonly height: number;
  }[];
}

const WIDTH = 0.44;
const BESIDE: Face = {
  box: { x: -(SCREEN.width + WIDTH) / 2 - GAP, y: 0, width: WIDTH, height: SCREEN.height },
  well: { x: 0, y: -0.105, width: 0.39, height: 0.78 },
  lines: [
    { says: 'caption', y: 0.55, height: 0.028 },
    { says: 'lead', y: 0.46, height: 0.095 },
    { says: 'name', y: -0.55, height: 0.036 },
  ],
};
/** Over the records, so that an upright phone's own well is no smaller for it. */
const INSET: Face = {
  box: { x: 0.362, y: -0.325, width: 0.21, height: 0.45 },
  well: { x: 0, y: -0.055, width: 0.155, height: 0.31 },
  lines: [{ says: 'lead', y: 0.18, height: 0.056 }],
};

function panelOf({ own }: Rivalry, { box, well, lines }: Face, frame: SignFrame): Panel {
  const drawWell = flatWell(well);
  const draw: Panel['draw'] = (sign, viewOf) => {
    const view = viewOf(SPARE_BOARD);
    drawWell(sign, view);
    const { lead, player } = view.display ?? {};
    const words = {
      name: t('screen.ghost', { name: player?.name ?? '' }),
      caption: t('screen.lead'),
      lead: lead ?? '',
    };
    const leadInk = words.lead.startsWith('+')
      ? INK.good
      : words.lead.startsWith('−')
        ? INK.warning
        : INK.bright;
    for (const { says, y, height } of lines)
      sign.text(
        { height, maxWidth: box.width - 0.02 },
        words[says],
        0,
        y,
        says === 'lead' ? leadInk : INK.soft,
      );
  };
  return { frame, tint: own, wells: [{ cabinet: SPARE_BOARD, box: well }], draw };
}

export const GHOST: Arrangement = {
  reachOf: () => ({ left: WIDTH + GAP, top: 0 }),
  panelsOf: (rivalry) => [
    panelOf(rivalry, BESIDE, rivalry.eye ? seeming(rivalry, BESIDE.box) : turnedBeside(rivalry, BESIDE.box)),
  ],
};

export const NARROW_GHOST: Arrangement = {
  reachOf: () => NO_REACH,
  panelsOf: (rivalry) => [panelOf(rivalry, INSET, seeming(rivalry, INSET.box))],
};
