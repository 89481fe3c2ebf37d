import { INK } from '../../render/inks.ts';
import type { Box, Sign, SignFrame } from '../../render/sign.ts';
import { t } from '../../text/translate.ts';
import { flatWell } from '../readouts/flat-well.ts';
import { overlaysOf } from '../readouts/overlays.ts';
import { DIMMED, type CabinetView } from '../readouts/readout.ts';
import { WELL_ON_SCREEN } from '../readouts/screen.ts';
import { readCounter } from '../words/counters.ts';
import { badgeOf } from '../words/notice.ts';
import { handicapOf, streaksOf } from '../words/versus.ts';
import type { Arrangement, Panel, Rivalry } from './panel.ts';
import { GAP, SCREEN, seeming, turnedBeside } from './seeming.ts';

const [LEFT, RIGHT, TOP] = [-0.77, SCREEN.width / 2, SCREEN.height / 2];

// Each as it seems to lie on the screen. The rival's well hides the hold and the counters, which the others then show.
const RIVAL: Box = { x: LEFT + 0.255, y: 0.055, width: 0.51, height: 1.1 };
const HOLD: Box = { x: 0.362, y: -0.285, width: 0.21, height: 0.37 };
const SCOREBOARD: Box = { x: (LEFT + RIGHT) / 2, y: TOP + 0.18, width: RIGHT - LEFT, height: 0.34 };

const WELL = { ...WELL_ON_SCREEN, x: 0.01, y: WELL_ON_SCREEN.y - RIVAL.y };
const [drawWell, overlays] = [flatWell(WELL), overlaysOf(WELL)];

const NAME = { height: 0.055, slanted: true, maxWidth: 0.42 };
const SCORE = { height: 0.085, slanted: true, colour: INK.gold, maxWidth: 0.3 };
const CAPTION = { height: 0.033, colour: INK.soft, maxWidth: 0.19 };
const NOTE = { height: 0.033, colour: INK.soft, maxWidth: 0.32 };
const FIGURE = { height: 0.048, maxWidth: 0.18 };

/** `side` is -1 for the left half. */
function drawHalf(sign: Sign, { display, accent, clock }: CabinetView, side: -1 | 1): void {
  if (!display?.versus) return;
  const columnAt = (index: number): number => side * 0.32 + (index - 1) * 0.195;
  sign.text(NAME, display.player.name, side * 0.39, 0.125, accent);
  const remarks = [handicapOf(display.versus), display.player.device === 'bot' && badgeOf(display)];
  sign.text(NOTE, remarks.filter(Boolean).join(' · '), side * 0.39, 0.073, INK.warning);
  (['pace', 'attack', 'vs'] as const).forEach((counter, index) => {
    sign.text(CAPTION, t(`screen.short.${counter}`), columnAt(index), 0.02);
    sign.text(FIGURE, readCounter(counter, display, clock), columnAt(index), -0.033);
  });
  streaksOf(display).forEach(({ caption, figure, colour }, index) =>
    sign.text(
      CAPTION,
      colour === INK.faint ? caption : `${caption} ${figure}`,
      columnAt(index),
      -0.115,
      colour,
    ),
  );
}

function drawScoreboard(sign: Sign, rival: CabinetView, own: CabinetView): void {
  drawHalf(sign, rival, -1);
  drawHalf(sign, own, 1);
  sign.plate({ x: 0, y: -0.055, width: 0.003, height: 0.18 }, { fill: INK.soft, alpha: 0.3 });
  const [theirs, ours] = [rival.display?.versus, own.display?.versus];
  if (!theirs || !ours) return;
  sign.text(SCORE, `${theirs.wins} – ${ours.wins}`, 0, 0.122);
  if (ours.setPoint) sign.text(NOTE, t('screen.setPoint'), 0, 0.06, INK.gold);
  else sign.text(NOTE, t('screen.firstTo', { wins: ours.firstTo }), 0, 0.06);
}

function rivalsWell({ rivals: [rival] }: Rivalry, frame: SignFrame): Panel {
  const draw: Panel['draw'] = (sign, viewOf) => {
    for (const layer of [drawWell, overlays.garbageMeter, overlays.notice]) layer(sign, viewOf(rival));
  };
  return { frame, tint: rival, wells: [{ cabinet: rival, box: WELL }], draw };
}

function scoreboard({ own, rivals: [rival] }: Rivalry, frame: SignFrame): Panel {
  return {
    frame,
    tint: own,
    wells: [],
    draw: (sign, viewOf) => drawScoreboard(sign, viewOf(rival), viewOf(own)),
  };
}

function ownHold({ own }: Rivalry, frame: SignFrame): Panel {
  const draw: Panel['draw'] = (sign, viewOf) => {
    const { snapshot, display, clock } = viewOf(own);
    sign.text(CAPTION, t('screen.hold'), 0, 0.14);
    if (snapshot.hold) sign.flatPiece(snapshot.hold, 0, 0.05, 0.042, snapshot.holdUsed ? DIMMED : 1);
    sign.text(CAPTION, t('screen.time'), 0, -0.075);
    if (display) sign.text(FIGURE, readCounter('time', display, clock), 0, -0.13);
  };
  return { frame, tint: own, wells: [], draw };
}

/** One rival in an upright window: the two wells abreast, under one board with the figures of both. */
export const NARROW_DUEL: Arrangement = {
  reachOf: () => ({ left: -LEFT - RIGHT, top: SCOREBOARD.y + SCOREBOARD.height / 2 - TOP }),
  panelsOf: (rivalry) => [
    rivalsWell(rivalry, seeming(rivalry, RIVAL)),
    ownHold(rivalry, seeming(rivalry, HOLD)),
    scoreboard(rivalry, seeming(rivalry, SCOREBOARD)),
  ],
};

/** For a player in a headset, who would have to turn their head to the well of a second whole screen. */
export const HEADSET_DUEL: Arrangement = {
  reachOf: () => ({ left: RIVAL.width, top: 0 }),
  panelsOf: (rivalry) => [
    rivalsWell(rivalry, turnedBeside(rivalry, RIVAL)),
    scoreboard(rivalry, seeming(rivalry, { ...SCOREBOARD, y: SCOREBOARD.y + 2 * GAP })),
  ],
};
