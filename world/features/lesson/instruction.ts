import type { Button } from '../../../engine/input.ts';
import type { Controls } from '../../input/controls.ts';
import type { Equipment } from '../../input/equipment.ts';
import { partName } from '../../input/labels.ts';
import { t } from '../../text/translate.ts';
import type { Vr } from '../../xr/vr.ts';
import type { Need } from './need.ts';
import './lit-button.css';

/** Those that would do, the plainest first. */
const BUTTONS_FOR: Record<Need, readonly Button[]> = {
  left: ['left'],
  right: ['right'],
  turn: ['cw', 'ccw'],
  drop: ['hardDrop', 'softDrop'],
  hold: ['hold'],
};

export interface Instruction {
  readonly words: string;
  /** The touch button that the words speak of. */
  readonly icon?: Button;
}

function byBinding(need: Need, family: Controls['family'], equipment: Equipment): string {
  const codes = BUTTONS_FOR[need]
    .map((button) => equipment.codesOf(family, button))
    .find(({ length }) => length);
  if (!codes) return t('lesson.how.unbound');
  const code = codes.find((bound) => bound.startsWith('Main')) ?? codes[0];
  const way = /Stick\d?(Left|Right|Up|Down)$/.exec(code)?.[1];
  // "Right stick ←" reads as two directions, and either stick will do.
  const isEither = way && codes.includes(`MainStick${way}`) && codes.includes(`OffStick${way}`);
  const keys = isEither ? partName(equipment.main, `Stick${way}`) : equipment.labelOf(family, code);
  return way ? keys : t('lesson.how.press', { keys });
}

/** How to do what is needed with the device that was last used, as it is bound. */
export function instructionFor(
  need: Need,
  { device, equipment }: Pick<Controls, 'device' | 'equipment'>,
  scheme: Vr['scheme'],
): Instruction {
  const line = (how: string): string => t('lesson.how', { does: t(`lesson.do.${need}`), how });
  const moves = need === 'left' || need === 'right';
  if (device === 'touch') return { words: line(t('lesson.how.touch')), icon: BUTTONS_FOR[need][0] };
  if (device !== 'headset') return { words: line(byBinding(need, device, equipment)) };
  if (moves && scheme !== 'stick') return { words: line(t(`lesson.how.${scheme ?? 'hands'}`)) };
  if (moves || scheme === 'stick' || scheme === 'ray')
    return { words: line(byBinding(need, 'controller', equipment)) };
  return { words: line(t(`lesson.pinch.${need}`)) };
}

export function lightTouchButton(need: Need | null): void {
  document.body.dataset.lit = need ? BUTTONS_FOR[need][0] : '';
}
