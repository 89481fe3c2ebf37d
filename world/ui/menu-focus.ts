import { isComposer, isControl, type Control } from './items.ts';
import { rowsOf, type Menu } from './menu.ts';

export type Heading = 'navUp' | 'navDown' | 'navLeft' | 'navRight';

/** The controls as a view has set them out, line by line. `x` is the middle of each. */
export type Arrangement = readonly (readonly { readonly id: string; readonly x: number }[])[];

const controlsOf = (menu: Menu): Control[] => rowsOf(menu).flat().filter(isControl);

export function withLook(menu: Menu, look: 'primary' | 'selected'): Control | undefined {
  return controlsOf(menu).find((item) => item.kind === 'button' && item.look === look);
}

/** The control with this id; failing that a conversation's field, the primary button, the selected one, or the first below the title. */
export function focused(menu: Menu, id: string | null): Control | undefined {
  const all = controlsOf(menu);
  const named = all.find((item) => item.id === id);
  const first = all.find((item) => !menu.header?.includes(item)) ?? all[0];
  return named ?? all.find(isComposer) ?? withLook(menu, 'primary') ?? withLook(menu, 'selected') ?? first;
}

/** The neighbour that way, wrapping round the edges. */
export function neighbour(lines: Arrangement, from: string, heading: Heading): string {
  const around = <T>(list: readonly T[], index: number): T => list[(index + list.length) % list.length];
  const lineIndex = lines.findIndex((line) => line.some(({ id }) => id === from));
  if (lineIndex < 0) return from;
  const line = lines[lineIndex];
  const index = line.findIndex(({ id }) => id === from);
  if (heading === 'navLeft') return around(line, index - 1).id;
  if (heading === 'navRight') return around(line, index + 1).id;
  const offset = ({ x }: { x: number }): number => Math.abs(x - line[index].x);
  return around(lines, lineIndex + (heading === 'navUp' ? -1 : 1)).reduce((best, place) =>
    offset(place) < offset(best) ? place : best,
  ).id;
}
