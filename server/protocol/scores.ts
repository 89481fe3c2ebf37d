import type { ModeName } from '../../engine/modes.ts';
import type { HumanDevice } from './vocabulary.ts';

/** The answer to `GET /api/replays/:id/player`. */
export interface ReplayPlayer {
  readonly name: string;
  readonly device: HumanDevice;
}

export interface ScoreRow extends ReplayPlayer {
  /** For `GET /api/replays/:id`. */
  readonly replayId: string;
  /** The same for all of a player's games, and for them in a hall. */
  readonly tag: string;
  readonly score: number;
  /** The game's length in milliseconds. */
  readonly time: number;
  readonly lines: number;
  readonly level: number;
  readonly pieces: number;
  /** ISO 8601. */
  readonly playedAt: string;
}

/** For this many milliseconds a process may answer with tables that another process has since changed. */
export const TABLES_LIFE = 1000;

/** The answer to `GET /api/scores?mode=`: each player's best, best first. */
export interface ScoreTables {
  readonly mode: ModeName;
  readonly allTime: readonly ScoreRow[];
  readonly today: readonly ScoreRow[];
}

/** Where a player stands in a mode's table of all time, once a ranked game of theirs is saved. */
export interface Standing {
  /** Of their best game, which need not be this one. The first is 1. */
  readonly place: number;
  /** How long the whole table is. */
  readonly players: number;
  /** Their best score or time before this game. */
  readonly previousBest: number | null;
}

/** A player's best score or time, whichever ranks the mode. */
export type Bests = Partial<Record<ModeName, number>>;
