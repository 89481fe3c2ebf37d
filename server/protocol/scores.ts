import type { ModeName } from '../../engine/modes.ts';
import type { HumanDevice } from './vocabulary.ts';

/** The answer to `GET /api/replays/:id/player`. */
export interface ReplayPlayer {
  readonly name: string;
  readonly device: HumanDevice;
}

export interface PublicPlayer {
  /** For `GET /api/players/:id`. */
  readonly playerId: string;
  /** The start of it, which stands for them in a hall. */
  readonly tag: string;
  readonly name: string;
}

export interface ScoreRow extends PublicPlayer, ReplayPlayer {
  /** For `GET /api/replays/:id`. */
  readonly replayId: string;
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

export const TABLE_LENGTH = 10;
export const PERIODS = ['allTime', 'week', 'today'] as const;
export type Period = (typeof PERIODS)[number];

export interface Place {
  /** The first is 1. */
  readonly place: number;
  /** How long the whole table is. */
  readonly players: number;
}

/** Which of a mode's tables: everybody's unless narrowed. */
export interface TableScope {
  readonly device?: HumanDevice;
  /** A private hall's id. */
  readonly hall?: string;
}

/** The answer to `GET /api/scores?mode=`: each player's best, best first. */
export interface ScoreTables extends Record<Period, readonly ScoreRow[]> {
  readonly mode: ModeName;
  /** For a request that bears a secret, wherever that player has a row. */
  readonly own?: Partial<Record<Period, ScoreRow & Place>>;
}

/** Once a ranked game is saved: where its player's best, which need not be that game, stands of all time. */
export interface Standing extends Place {
  /** Their best score or time before this game. */
  readonly previousBest: number | null;
}

/** A player's best score or time, whichever ranks the mode. */
export type Bests = Partial<Record<ModeName, number>>;
