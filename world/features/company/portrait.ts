import type { Player } from '../../../server/protocol/entities.ts';
import type { Device } from '../../../server/protocol/vocabulary.ts';
import { AVATAR_HUES } from '../../avatar/colours.ts';
import { ICONS } from '../../page/icons.ts';
import type { Drawing } from '../../ui/drawing.ts';

const DEVICE_ICONS = {
  keyboard: 'keys',
  pad: 'pad',
  touch: 'phone',
  headset: 'headset',
  bot: 'bot',
} as const;

/** Round the middle of an icon. */
const circle = (radius: number): string =>
  `M${12 - radius} 12a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

/** A person's device on their colour: ringed while they speak, and grey while they are not to be seen. */
export function portraitOf({ colour, device }: Player, state: 'speaking' | 'present' | 'absent'): Drawing {
  const shapes = [
    { path: circle(18), fill: state === 'absent' ? '#7d77a8' : AVATAR_HUES[colour] },
    { path: 'M-4 10a16.1 16.1 0 0 1 32 0q-16-7-32 0', fill: '#fff', opacity: 0.3 },
    { path: ICONS[DEVICE_ICONS[device as Device]], stroke: '#0d0a26', width: 2.2 },
    ...(state === 'speaking' ? [{ path: circle(21.5), stroke: '#6df5a4', width: 3 }] : []),
  ];
  return { width: 24, height: 24, margin: 11.5, shapes };
}
