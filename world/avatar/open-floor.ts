import { HALL_RADIUS } from '../floor-plan/layout.ts';
import { clearance } from '../floor-plan/walkable.ts';

const CELL = 0.125;
const ACROSS = Math.ceil((2 * HALL_RADIUS) / CELL);
const [UNKNOWN, OPEN, NEAR_SOMETHING] = [0, 1, 2];
const cells = new Uint8Array(ACROSS * ACROSS);

/**
 * Whether somebody there is surely clear of walls and furniture. Each patch of floor is measured once, when it is
 * first stood on: to measure for every pose would be most of the cost of taking it.
 */
export function isOpenFloor({ x, z }: { readonly x: number; readonly z: number }): boolean {
  if (!(Math.abs(x) < HALL_RADIUS && Math.abs(z) < HALL_RADIUS)) return false;
  const column = Math.floor((x + HALL_RADIUS) / CELL);
  const row = Math.floor((z + HALL_RADIUS) / CELL);
  const cell = row * ACROSS + column;
  if (cells[cell] === UNKNOWN) {
    const room = clearance((column + 0.5) * CELL - HALL_RADIUS, (row + 0.5) * CELL - HALL_RADIUS);
    cells[cell] = room > CELL * Math.SQRT1_2 ? OPEN : NEAR_SOMETHING;
  }
  return cells[cell] === OPEN;
}
