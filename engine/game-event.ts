import type { Piece, PieceType } from './piece.ts';
import type { Clear } from './scoring.ts';
import type { Spin } from './spin.ts';

export interface LockEvent {
  readonly kind: 'lock';
  readonly piece: Piece;
  /** How far a hard drop took it, or null if it locked by itself. */
  readonly dropped: number | null;
  readonly spin: Spin;
  /** A soft drop or a step took it down a row at least. */
  readonly softDropped: boolean;
}

export interface ClearEvent {
  readonly kind: 'clear';
  readonly clear: Clear;
  /** Where the lines were, lowest first. */
  readonly rows: readonly number[];
  /** It emptied the field. */
  readonly perfect: boolean;
  /** The piece that made it. */
  readonly type: PieceType;
  /** The lines that it is worth, before any handicap or cancelling. */
  readonly attack: number;
  /** Of those, the lines that the chain which it ended had stored up. */
  readonly surge: number;
}

/** What happens in a game, for sound, effects and sync. */
export type GameEvent =
  | { readonly kind: 'move' | 'turn' | 'hold' | 'holdRefused' | 'undo' | 'lost' | 'finished' }
  | LockEvent
  | ClearEvent
  /** An endless game's stack starts to sink by this many rows. */
  | { readonly kind: 'makingRoom'; readonly lines: number }
  /** `attack` is what is left to send after the handicap and cancelling. */
  | { readonly kind: 'attack' | 'garbageArrived' | 'garbageRose'; readonly lines: number };
