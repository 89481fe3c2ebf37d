import { COLUMNS } from '../../../engine/row.ts';
import { INK } from '../../render/inks.ts';
import type { Box } from '../../render/sign.ts';
import type { Layer } from './readout.ts';

/** The rows over the well in which a piece spawns. */
export const SPAWN_ROWS = 2;

/** Draws the board and its rim. */
export function flatWell(well: Box): Layer {
  const cell = well.width / COLUMNS;
  const board = { ...well, y: well.y + (SPAWN_ROWS * cell) / 2, height: well.height + SPAWN_ROWS * cell };
  const rim = { ...well, width: well.width + 0.36 * cell, height: well.height + 0.36 * cell };
  const style = { fill: '', alpha: 0, radius: 0.3 * cell, edge: '', edgeAlpha: 0.85, edgeWidth: 0.15 * cell };
  return (sign, view) => {
    const { cabinet, accent, display, danger } = view;
    const edge = danger > 0 ? INK.danger : accent;
    sign.flatBoard(cabinet, board, edge, display ? 0.13 + 0.2 * danger : 0.5);
    style.fill = style.edge = edge;
    sign.plate(rim, style);
  };
}
