import { INSTANT_GRAVITY_LEVEL } from '../../../engine/gravity.ts';
import { MODES } from '../../../engine/modes.ts';
import type { Choice } from '../../../server/protocol/vocabulary.ts';
import { INK } from '../../render/inks.ts';
import { t } from '../../text/translate.ts';
import type { CabinetSign } from './cabinet-sign.ts';
import type { CabinetView } from './readout.ts';

const HEADING = { height: 0.03, colour: INK.soft, tracking: 0.2, maxWidth: 0.4 };
const MODE = { height: 0.078, slanted: true, maxWidth: 0.41 };
const LEVEL = { height: 0.12, slanted: true };

function nameOfStartLevel({ startLevel, vm }: Choice): string {
  if (startLevel < INSTANT_GRAVITY_LEVEL) return String(startLevel);
  return vm ? 'VM' : 'M';
}

/** Tells passers-by what the player is choosing. It is light and lettering alone: a plate would look pressable. */
export function drawPoster(sign: CabinetSign, { accent, mascot }: CabinetView, choice: Choice): void {
  const { levelsByLines } = MODES[choice.mode];
  const y = levelsByLines ? 0.02 : -0.06;
  sign.glow({ x: 0, y: y + 0.25, width: 0.45, height: 0.4 }, accent, 0.45);
  sign.piece(mascot, 0, y + 0.25, 0.07);
  sign.text(HEADING, t('screen.choosing'), 0, y + 0.07);
  sign.glow({ x: 0, y: y - 0.02, width: 0.45, height: 0.2 }, accent, 0.3);
  sign.text(MODE, t(`mode.${choice.mode}`), 0, y - 0.02);
  sign.glow({ x: 0, y: y - 0.1, width: 0.45, height: 0.014 }, accent, 1);
  if (!levelsByLines) return;
  sign.text(HEADING, t('screen.startLevel'), 0, y - 0.18);
  sign.text(LEVEL, nameOfStartLevel(choice), 0, y - 0.29, accent);
}
