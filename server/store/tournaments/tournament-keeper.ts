import type { Effort } from '../../../engine/effort.ts';
import type { Attack } from '../../../engine/match-replay.ts';
import type { PastTournament } from '../../protocol/tournaments.ts';
import type { Device } from '../../protocol/vocabulary.ts';
import type { Entry, TournamentRecord } from '../../tournament/record.ts';
import type { FinishedSet, RecordedGame } from '../score-keeper.ts';

/** A finished round of a set that is under way: all that its replay and its players' records will need. */
export interface KeptRound {
  readonly replayId: string;
  /** From 1. */
  readonly number: number;
  readonly attacks: readonly Attack[];
  /** In the order of the fixture's sides. */
  readonly boards: readonly {
    readonly place: number;
    readonly replay: RecordedGame;
    readonly effort: Effort;
    readonly lines: number;
    readonly device: Device;
    /** Null for a bot. */
    readonly deviceHash: string | null;
  }[];
}

export type NewReplay = { readonly id: string } & (
  { readonly set: FinishedSet } | { readonly game: RecordedGame; readonly competitor: number }
);

/** It is stored whole or not at all, and offering it twice does no harm. */
export interface TournamentChange {
  readonly record: TournamentRecord;
  readonly rounds: readonly KeptRound[];
  readonly replays: readonly NewReplay[];
}

export interface Champion {
  readonly entry: Entry;
  readonly tournament: PastTournament;
}

/** What a private hall opens with. */
export interface Shelf {
  readonly latest: TournamentRecord | null;
  /** Of its sets that are under way. */
  readonly rounds: readonly KeptRound[];
  /** Those before it that were started, the latest first; and the last of their champions. */
  readonly past: readonly PastTournament[];
  readonly champion: Champion | null;
}

export const EMPTY_SHELF: Shelf = { latest: null, rounds: [], past: [], champion: null };
export const PAST_SHOWN = 20;

/** Each of these rejects within seconds if the database is unusable. */
export interface TournamentKeeper {
  shelfOf(hallId: string): Promise<Shelf>;
  keep(hallId: string, change: TournamentChange): Promise<void>;
  /** Null for a player who has none. */
  ratingOf(playerHash: string): Promise<number | null>;
}
