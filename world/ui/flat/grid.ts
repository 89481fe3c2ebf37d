import { h, type ComponentChild } from 'preact';
import { withCursor } from '../drawing.ts';
import { gridCellAt, type Grid } from '../items.ts';
import type { Clicks } from './clicks.ts';
import { svgOf } from './pictures.ts';

export function gridElement(grid: Grid, clicks: Clicks, hasKeys: boolean): ComponentChild {
  const { id, label, drawing, columns, rows, cursor } = grid;
  const paint = ({ currentTarget, clientX, clientY }: PointerEvent, goesOn: boolean): void => {
    // The cells keep their shape, in the middle of the room that they are given.
    const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
    const size = Math.min(width / columns, height / rows);
    const across = 0.5 + (clientX - left - width / 2) / (size * columns);
    const down = 0.5 + (clientY - top - height / 2) / (size * rows);
    if (goesOn || Math.max(Math.abs(across - 0.5), Math.abs(down - 0.5)) <= 0.5) {
      (currentTarget as Element).toggleAttribute('data-stroke', true);
      clicks.drag(id, () => grid.paint(gridCellAt(grid, across, down), goesOn), goesOn);
    }
  };
  return h(
    'div',
    {
      ...{ key: id, class: 'grid', role: 'application', tabIndex: 0 },
      ...{ 'aria-label': label, 'data-control': id, 'data-name': id },
      onPointerDown: (event: PointerEvent) => {
        (event.currentTarget as Element).removeAttribute('data-stroke');
        if (event.button === 0) paint(event, false);
      },
      onPointerMove: (event: PointerEvent) =>
        event.buttons === 1 &&
        (event.currentTarget as Element).hasAttribute('data-stroke') &&
        paint(event, true),
      onPointerUp: ({ currentTarget }: PointerEvent) =>
        (currentTarget as Element).removeAttribute('data-stroke'),
    },
    svgOf(hasKeys ? withCursor(drawing, cursor.column, cursor.row) : drawing),
  );
}
