import { ICONS, type IconName } from '../../page/icons.ts';
import { ACCENT, type Drawing, type Shape } from '../../ui/drawing.ts';

const PITCH = 44;

/** Icons in a line, each in a ring, with the one in the middle lit. */
export function chainOf(...names: IconName[]): Drawing {
  const shapes = names.flatMap((name, index): Shape[] => {
    const x = index * PITCH;
    const isLit = index === names.length >> 1;
    const ring = `M${x - 5} 12a17 17 0 1 0 34 0a17 17 0 1 0-34 0`;
    return [
      { path: ring, fill: ACCENT, opacity: isLit ? 0.45 : 0.14 },
      { path: index > 0 ? `${ring}h-10` : ring, stroke: ACCENT, width: 1.2 },
      { path: ICONS[name], stroke: isLit ? '#ffd45e' : '#fff', width: 1.8, x },
    ];
  });
  return { width: 24 + PITCH * (names.length - 1), height: 24, margin: 10, shapes };
}
