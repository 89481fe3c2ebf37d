import { withCursor } from '../drawing.ts';
import { gridCellAt, type Grid } from '../items.ts';
import type { Block } from './boxes.ts';

/** About two and a half degrees, which a ray can hold. */
const CELL = 44;
const RIM = 6;

export function gridBlock(grid: Grid, width: number): Block {
  const { id, drawing, columns, rows, cursor } = grid;
  const cells = { x: (width - columns * CELL) / 2, y: RIM, width: columns * CELL, height: rows * CELL };
  const frame = { x: cells.x - RIM, y: 0, width: cells.width + 2 * RIM, height: cells.height + 2 * RIM };
  const press = (across: number, down: number, goesOn: boolean): void =>
    grid.paint(gridCellAt(grid, across, down), goesOn);
  return {
    height: frame.height,
    boxes: [
      { ...frame, fill: 'groove', owner: id },
      { ...cells, drawing: withCursor(drawing, cursor.column, cursor.row) },
    ],
    hotspots: [{ ...cells, name: id, owner: id, drags: true, press }],
  };
}
