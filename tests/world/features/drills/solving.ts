import { routeTo } from '../../../../engine/routes.ts';

/** The buttons that make a move in this game: a hold if its piece is not the one in play, a route, and the drop. */
export function* buttonsFor(game, { piece, spin }) {
  if (game.piece.type !== piece.type) yield 'hold';
  const route = routeTo(game, game.piece, { piece, ...(spin !== 'none' && { spin }) });
  if (!route) throw new Error(`No route to ${JSON.stringify(piece)} over ${game.field.format().join(' ')}`);
  yield* route;
  yield 'hardDrop';
}
