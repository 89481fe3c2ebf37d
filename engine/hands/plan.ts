import type { Game } from '../game.ts';
import { cellsOf, moved, spawned, type Piece, type PieceType } from '../piece.ts';
import type { Move } from '../position.ts';
import { identityOf, moveAfter, routesFrom, type Route, type RouteOptions } from '../routes.ts';

/** A route, which starts from the hold if its piece is not the one in play. */
export interface Plan extends Route {
  readonly holds: boolean;
}

/** Where one piece can go. It searches only as far as it is asked about, and nowhere twice. */
class Reach {
  private readonly found = new Map<number, Route>();

  constructor(private readonly search: Iterator<Route>) {}

  routeTo(move: Move): Route | undefined {
    const wanted = identityOf(move);
    while (!this.found.has(wanted) && this.findAnother());
    return this.found.get(wanted);
  }

  all(): Route[] {
    while (this.findAnother());
    return [...this.found.values()];
  }

  private findAnother(): boolean {
    const next = this.search.next();
    if (!next.done) this.found.set(identityOf(next.value), next.value);
    return !next.done;
  }
}

/** The piece that the hold would bring, where it would be by the next press. */
function fromHold(game: Game, fall: number): Piece | null {
  const { hold, holdUsed, next } = game.snapshot();
  const piece = spawned(hold ?? next[0]);
  if (holdUsed || !game.field.fits(piece)) return null;
  return moved(piece, 0, -Math.min(Math.floor(fall), game.field.dropDistance(piece)));
}

/** Lowest, and with the least air under it. */
function awkwardnessOf({ field }: Game, { piece }: Move): number {
  const cells = cellsOf(piece);
  const isOpen = (x: number, y: number): boolean =>
    !field.blocks(x, y) && !cells.some((cell) => cell[0] === x && cell[1] === y);
  return cells.reduce((sum, [x, y]) => sum + y + (isOpen(x, y - 1) ? 8 : 0), 0);
}

/** Whether what is left of a route still makes its move, from where the piece has really got to. */
export function stillLeadsThere(route: Route, game: Game, piece: Piece, options: RouteOptions): boolean {
  // With no presses left, any spin has been made already.
  const spun = route.presses.length === 0 ? route.spin : 'none';
  return identityOf(moveAfter(game, piece, route.presses, { ...options, spun })) === identityOf(route);
}

/** For the first of `moves` that can still be made. If none can, for a place that does little harm. */
export function planFor(game: Game, piece: Piece, moves: readonly Move[], options: RouteOptions): Plan {
  const inPlay = new Reach(routesFrom(game, piece, options));
  const reaches = new Map<PieceType, Reach>();
  const held = fromHold(game, options.fall ?? 0);
  if (held) reaches.set(held.type, new Reach(routesFrom(game, held, { ...options, spun: 'none' })));
  reaches.set(piece.type, inPlay);
  for (const move of moves) {
    const route = game.field.fits(move.piece) && reaches.get(move.piece.type)?.routeTo(move);
    if (route) return { ...route, holds: move.piece.type !== piece.type };
  }
  const harmless = inPlay
    .all()
    .reduce((best, route) => (awkwardnessOf(game, route) < awkwardnessOf(game, best) ? route : best));
  return { ...harmless, holds: false };
}
