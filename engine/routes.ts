import { FIELD_ROWS, type Field } from './field.ts';
import { moved, type Piece } from './piece.ts';
import type { Move } from './position.ts';
import { tryTurn } from './rotation.ts';
import { COLUMNS } from './row.ts';
import type { RuleSet } from './rule-sets.ts';
import { shapeOf } from './shape.ts';
import { SPINS, type Spin } from './spin.ts';

/** A tap, except that a `Wall` is a direction held until the piece stops, and `softDrop` is held until it rests. */
export type Press =
  'cw' | 'ccw' | 'flip' | 'left' | 'right' | 'leftWall' | 'rightWall' | 'softDrop' | 'stepDown';

/** Where pieces move. A `Game` is one. */
interface Ground {
  readonly field: Field;
  readonly rules: RuleSet;
}

export interface RouteOptions {
  readonly holdsToWall?: boolean;
  /** False leaves out soft drops and steps down, and so most tucks and spins. */
  readonly lowers?: boolean;
  /** Half turns may be used. */
  readonly flips?: boolean;
  /** The rows, whole or not, that gravity takes between one press and the next. Infinity is instant gravity. */
  readonly fall?: number;
  /** The spin that the piece would lock with as it stands, having just turned. */
  readonly spun?: Spin;
}

/** The presses, and the move that a hard drop after them makes. */
export interface Route extends Move {
  readonly presses: readonly Press[];
}

/** A piece on its way, with the spin that it would have if it locked there. */
interface Step extends Move {
  readonly presses: number;
  readonly last: readonly [from: Step, press: Press] | null;
}

/** The same number for the same four cells, whichever rotation fills them. */
export function footprintOf(piece: Piece): number {
  const { left, bottom, masks } = shapeOf(piece);
  const corner = (piece.y + bottom) * COLUMNS + piece.x + left;
  return masks.reduce((footprint, mask) => footprint * 16 + mask, 0) * FIELD_ROWS * COLUMNS + corner;
}

/** The same number for the same cells and the same spin. */
export const identityOf = ({ piece, spin }: Move): number =>
  footprintOf(piece) * SPINS.length + SPINS.indexOf(spin);

function sunk(field: Field, move: Move, rows: number): Move {
  let fallen = 0;
  while (fallen < rows && field.fits(move.piece, 0, -fallen - 1)) fallen++;
  return fallen === 0 ? move : { piece: moved(move.piece, 0, -fallen), spin: 'none' };
}

function shifted(field: Field, move: Move, dx: number): Move {
  return field.fits(move.piece, dx, 0) ? { piece: moved(move.piece, dx, 0), spin: 'none' } : move;
}

/** The first cell comes with the press, and the others once the piece has fallen `rows`. */
function slid(field: Field, move: Move, dx: number, rows: number): Move {
  let here = sunk(field, shifted(field, move, dx), rows);
  while (field.fits(here.piece, dx, 0)) {
    here = sunk(field, shifted(field, here, dx), rows === Infinity ? rows : 0);
  }
  return here;
}

/** Where a press leaves a piece, by the time that gravity has taken `rows` more. */
function pressed({ field, rules }: Ground, move: Move, press: Press, rows: number): Move {
  switch (press) {
    case 'left':
    case 'right':
      return sunk(field, shifted(field, move, press === 'left' ? -1 : 1), rows);
    case 'leftWall':
    case 'rightWall':
      return sunk(field, slid(field, move, press === 'leftWall' ? -1 : 1, rows), rows);
    case 'softDrop':
      return sunk(field, move, Infinity);
    case 'stepDown':
      return sunk(field, move, rows + 1);
    default: {
      const turned = tryTurn(field, move.piece, press, rules.kicks);
      if (!turned) return move;
      const spin = field.fits(turned.piece, 0, -1) ? 'none' : rules.spinOf(field, turned);
      return sunk(field, { piece: turned.piece, spin }, rows);
    }
  }
}

const keyOf = ({ piece: { rotation, x, y }, spin }: Move): number =>
  ((y * COLUMNS + x) * 4 + rotation) * SPINS.length + SPINS.indexOf(spin);

/** The rows that gravity takes after the press with this index. */
const rowsAfter = (press: number, fall: number): number =>
  fall === Infinity ? fall : Math.floor((press + 1) * fall) - Math.floor(press * fall);

/** The move that a hard drop makes after these presses. */
export function moveAfter(
  ground: Ground,
  from: Piece,
  presses: readonly Press[],
  { fall = 0, spun = 'none' }: RouteOptions = {},
): Move {
  let move: Move = { piece: from, spin: spun };
  presses.forEach((press, index) => (move = pressed(ground, move, press, rowsAfter(index, fall))));
  return sunk(ground.field, move, Infinity);
}

function pressesTo({ last }: Step): Press[] {
  return last ? [...pressesTo(last[0]), last[1]] : [];
}

/** Each move that `from` can make, once, by its shortest route; the shortest come first. */
export function* routesFrom(ground: Ground, from: Piece, options: RouteOptions = {}): Generator<Route> {
  const { holdsToWall = false, lowers = true, flips = false, fall = 0, spun = 'none' } = options;
  // Of equally short routes the one found first wins, so the plainest presses lead.
  const choices: Press[] = ['left', 'right', 'cw', 'ccw'];
  if (holdsToWall) choices.push('leftWall', 'rightWall');
  if (flips) choices.push('flip');
  if (lowers) choices.push('softDrop', 'stepDown');

  const steps: Step[] = [{ piece: from, spin: spun, presses: 0, last: null }];
  const reached = new Set([keyOf(steps[0])]);
  const landed = new Set<number>();
  // Breadth first: the loop also reaches what it appends.
  for (const step of steps) {
    const { piece, spin } = sunk(ground.field, step, Infinity);
    const landing = identityOf({ piece, spin });
    if (!landed.has(landing)) yield { piece, spin, presses: pressesTo(step) };
    landed.add(landing);

    const [presses, rows] = [step.presses + 1, rowsAfter(step.presses, fall)];
    for (const press of choices) {
      const next = pressed(ground, step, press, rows);
      if (reached.has(keyOf(next))) continue;
      reached.add(keyOf(next));
      steps.push({ piece: next.piece, spin: next.spin, presses, last: [step, press] });
    }
  }
}

/**
 * The fewest presses after which a hard drop fills the move's cells with the move's spin, or with any if it names
 * none. Null if there are none.
 */
export function routeTo(
  ground: Ground,
  from: Piece,
  { piece, spin }: { readonly piece: Piece; readonly spin?: Spin },
  options: RouteOptions = {},
): readonly Press[] | null {
  if (piece.type !== from.type || !ground.field.fits(piece)) return null;
  const footprint = footprintOf(piece);
  for (const route of routesFrom(ground, from, options)) {
    if (footprintOf(route.piece) === footprint && (spin ?? route.spin) === route.spin) return route.presses;
  }
  return null;
}
