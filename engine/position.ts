import type { Game } from './game.ts';
import type { Piece, PieceType } from './piece.ts';
import type { Row } from './row.ts';
import type { RuleSetName } from './rule-sets.ts';
import type { Spin } from './spin.ts';

/** All that a player sees of a game with a piece in play, and no more. Plain data, so that a worker can be sent it. */
export interface Position {
  readonly rules: RuleSetName;
  /** From the floor up. */
  readonly rows: readonly Row[];
  /** Where it is now, which limits where it can go. */
  readonly piece: Piece;
  readonly hold: PieceType | null;
  readonly holdUsed: boolean;
  readonly next: readonly PieceType[];
  readonly clearsInARow: number;
  /** The clears of the present back-to-back chain. */
  readonly chain: number;
  readonly pendingGarbage: number;
  /** The level whose gravity pulls the pieces. Without it, they do not fall. */
  readonly gravityLevel?: number;
}

/** Where a piece comes to rest. One of another type than the piece in play comes by the hold. */
export interface Move {
  readonly piece: Piece;
  readonly spin: Spin;
}

/** Null while no piece is in play. */
export function positionOf(game: Game): Position | null {
  const { piece, hold, holdUsed, next, pendingGarbage } = game.snapshot();
  if (!piece) return null;
  const { rules = 'classic' } = game.options;
  const { clearsInARow, chain, level } = game.tally;
  const gravity = game.mode.gravity && game.options.gravity !== false ? { gravityLevel: level } : {};
  return {
    rules,
    rows: game.field.save(),
    piece,
    hold,
    holdUsed,
    next,
    clearsInARow,
    chain,
    pendingGarbage,
    ...gravity,
  };
}
