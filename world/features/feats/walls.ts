import { offsetsOf, type Piece } from '../../../engine/piece.ts';
import { COLUMNS } from '../../../engine/row.ts';

/** -1 for a piece against the left wall, 1 against the right, and otherwise 0. */
export function wallTouchedBy({ type, rotation, x }: Piece): number {
  const offsets = offsetsOf(type, rotation);
  for (let cell = 0; cell < offsets.length; cell++) {
    const column = x + offsets[cell][0];
    if (column === 0) return -1;
    if (column === COLUMNS - 1) return 1;
  }
  return 0;
}
