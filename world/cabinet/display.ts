import { MODES } from '../../engine/modes.ts';
import type { Offset, Piece } from '../../engine/piece.ts';
import type { Snapshot } from '../../engine/snapshot.ts';
import type { Footing } from '../../server/protocol/terms.ts';
import type { BoardPhase, Choice, CutOff, Device, Unranked } from '../../server/protocol/vocabulary.ts';

/** Where the piece should go. Like a display, it is the same object for as long as it says the same. */
export interface Marker {
  readonly piece: Piece;
  /** Those that it would fill. */
  readonly rows: readonly number[];
  /** A drop would put it there. */
  readonly isLinedUp: boolean;
}

/** What helpers draw over a well. Only its player sees them. */
export interface Marks {
  readonly marker?: Marker | null;
  /** Places to fill, each in its piece's colour. */
  readonly outlines?: readonly Piece[] | null;
  /** The cell that a friend points at. */
  readonly spot?: Offset | null;
}

/** A board's part in a match. `speedCap` is the one that counts, whether the match's or the player's own. */
export interface Versus extends Footing {
  /** The same on all the boards of one match. */
  readonly match: number;
  readonly ready: boolean;
  /** It plays in a set that is on. */
  readonly isInSet: boolean;
  /** That set's, or 0. */
  readonly round: number;
  /** 0 until it is settled. */
  readonly place: number;
  readonly wins: number;
  readonly firstTo: number;
  /** Who would take the set with one more round, if anybody. */
  readonly setPoint: 'own' | 'rival' | null;
  /** The cabinet that its next attack goes to, or -1. */
  readonly target: number;
}

/**
 * What one cabinet shows, whether it comes from your own game, a synced board or a replay.
 * It is never changed in place: the same object means that there is nothing new to draw.
 */
export interface CabinetDisplay extends Marks {
  readonly player: { readonly name: string; readonly device: Device; readonly isGuestBot?: boolean };
  /** `own` is the local person's game. */
  readonly source: 'own' | 'live' | 'replay';
  readonly phase: BoardPhase;
  readonly choice: Choice;
  /** Also never changed in place. The ghost, the line glow and the grey-out are derived from it. */
  readonly snapshot: Snapshot;
  /** Game time now, negative in a countdown. A function, so that a running clock is no change. */
  readonly clock: () => number;
  /** The game time at which a countdown ends, where that is not 0: a game that is picked up again has one too. */
  readonly countsDownTo?: number;
  /** A ghost's: how far its racer is ahead of it, with a sign. */
  readonly lead?: string;
  readonly unranked: Unranked | CutOff | null;
  /** The player has dropped, and the seat is being held. */
  readonly away: boolean;
  readonly versus: Versus | null;
}

/** The figure that a countdown shows at game time `clock`. */
export function countOf({ countsDownTo = 0 }: CabinetDisplay, clock: number): number {
  return Math.max(1, Math.ceil((countsDownTo - clock) / 1000));
}

/** A game is on, or is about to go on. */
export function isUnderWay(display: CabinetDisplay | null): boolean {
  return display?.phase === 'playing' || display?.phase === 'countdown' || display?.phase === 'paused';
}

/** A pause must not buy time to think, except in a game that never ranks. */
export function isHiddenByPause({ phase, choice }: CabinetDisplay): boolean {
  return phase === 'paused' && MODES[choice.mode].rankedBy !== null;
}
