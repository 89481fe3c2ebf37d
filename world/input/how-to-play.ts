import { t } from '../text/translate.ts';
import type { Action } from './actions.ts';
import type { Equipment } from './equipment.ts';
import { partName } from './labels.ts';

const WAYS = { left: 'Left', right: 'Right', softDrop: 'Down' } as const;
const MOVES = ['left', 'right', 'softDrop'] as const;
const OTHERS = ['cw', 'ccw', 'hardDrop', 'hold', 'pause'] as const;

/** How to play with what is in hand, a line at a time. Controllers are taught as they are bound. */
export function howToPlay(scheme: 'stick' | 'ray' | 'hands' | 'gaze', equipment: Equipment): string[] {
  if (scheme === 'hands' || scheme === 'gaze') return t(`teach.${scheme}`).split('\n');
  const codesOf = (action: Action): readonly string[] => equipment.codesOf('controller', action);
  const linesOf = (action: (typeof MOVES | typeof OTHERS)[number]): string[] => {
    const code = codesOf(action).find((bound) => bound.startsWith('Main')) ?? codesOf(action)[0];
    if (!code) return action === 'pause' ? [t('teach.pauseButton')] : [];
    return [t('teach.line', { keys: equipment.labelOf('controller', code), does: t(`teach.${action}`) })];
  };
  const asUsual = MOVES.every((action) => codesOf(action).includes(`MainStick${WAYS[action]}`));
  const byThumb = asUsual ? [t(`teach.${equipment.main.ways}`)] : MOVES.flatMap(linesOf);
  const moving = scheme === 'ray' ? [t('teach.ray'), ...linesOf('softDrop')] : byThumb;
  return [...moving, ...OTHERS.flatMap(linesOf)];
}

/** How to get about the hall with the controller in hand. */
export function controllerHint({ main }: Equipment, locomotion: 'teleport' | 'smooth'): string {
  const opener = (['Upper', 'Grip'] as const).find((part) => main.buttons[part]);
  const keys = opener && partName(main, opener);
  return t('hint.controllers', {
    select: partName(main, 'Trigger'),
    teleport: t(`hint.${locomotion === 'smooth' ? 'walk' : 'teleport'}.${main.ways}`),
    menu: keys
      ? t(keys.length === 1 ? 'hint.menu.button' : 'hint.menu.named', { keys })
      : t('hint.menu.ceiling'),
  });
}
