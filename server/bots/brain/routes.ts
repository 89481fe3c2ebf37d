import { FIELD_ROWS, type Field } from '../../../engine/field.ts';
import type { Game } from '../../../engine/game.ts';
import type { Button } from '../../../engine/input.ts';
import { moved, type Piece } from '../../../engine/piece.ts';
import { tryTurn } from '../../../engine/rotation.ts';
import { COLUMNS } from '../../../engine/row.ts';
import { shapeOf } from '../../../engine/shape.ts';

interface Route {
  readonly taps: readonly Button[];
  readonly piece: Piece;
}

/** How many rows gravity will have pulled a piece by the time of its tap with this index. */
export type Pull = (tap: number) => number;

type Ground = Pick<Game, 'field' | 'rules'>;

const STEERING = ['cw', 'ccw', 'left', 'right'] as const;

function steer({ field, rules }: Ground, piece: Piece, button: (typeof STEERING)[number]): Piece | undefined {
  if (button === 'cw' || button === 'ccw') return tryTurn(field, piece, button, rules.kicks)?.piece;
  const dx = button === 'left' ? -1 : 1;
  return field.fits(piece, dx, 0) ? moved(piece, dx, 0) : undefined;
}

function sunk(field: Field, piece: Piece, rows: number): Piece {
  return rows === 0 ? piece : moved(piece, 0, -Math.min(rows, field.dropDistance(piece)));
}

/** The same number for the same four cells, whichever rotation fills them. */
function footprintOf(piece: Piece): number {
  const { left, bottom, masks } = shapeOf(piece);
  const corner = (piece.y + bottom) * COLUMNS + piece.x + left;
  return masks.reduce((footprint, mask) => footprint * 16 + mask, 0) * FIELD_ROWS * COLUMNS + corner;
}

/** Each place where `start` can land by turns and shifts while it falls, with the fewest taps that take it there. */
export function routesFrom(ground: Ground, start: Piece, pull: Pull): Route[] {
  const { field } = ground;
  const keyOf = ({ rotation, x }: Piece): number => rotation * COLUMNS + x;
  const routes: Route[] = [{ taps: [], piece: sunk(field, start, pull(0)) }];
  const reached = new Set([keyOf(start)]);
  // Breadth first: the loop also reaches what it appends.
  for (const { taps, piece } of routes) {
    const rows = pull(taps.length + 1) - pull(taps.length);
    for (const button of STEERING) {
      const steered = steer(ground, piece, button);
      if (!steered || reached.has(keyOf(steered))) continue;
      reached.add(keyOf(steered));
      routes.push({ taps: [...taps, button], piece: sunk(field, steered, rows) });
    }
  }
  const shortest = new Map<number, Route>();
  for (const { taps, piece } of routes) {
    const landed = sunk(field, piece, Infinity);
    if (!shortest.has(footprintOf(landed))) shortest.set(footprintOf(landed), { taps, piece: landed });
  }
  return [...shortest.values()];
}
