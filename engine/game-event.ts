import type { Piece } from './piece.ts';
import type { Clear } from './scoring.ts';

export interface LockEvent {
  readonly kind: 'lock';
  readonly piece: Piece;
  /** How far a hard drop took it, or null if it locked by itself. */
  readonly dropped: number | null;
}

export interface ClearEvent {
  readonly kind: 'clear';
  readonly clear: Clear;
  /** Where the lines were, lowest first. */
  readonly rows: readonly number[];
  /** It emptied the field. */
  readonly perfect: boolean;
}

/** What happens in a game, for sound, effects and sync. */
export type GameEvent =
  | { readonly kind: 'move' | 'turn' | 'hold' | 'holdRefused' | 'undo' | 'lost' | 'finished' }
  | LockEvent
  | ClearEvent
  /** An endless game's stack starts to sink by this many rows. */
  | { readonly kind: 'makingRoom'; readonly lines: number }
  /** `attack` is what is left to send after cancelling. */
  | { readonly kind: 'attack' | 'garbageArrived' | 'garbageRose'; readonly lines: number };
