import type { PackedInput } from '../../engine/input.ts';
import type { MatchReplay } from '../../engine/match-replay.ts';
import type { ModeName } from '../../engine/modes.ts';
import type { GameOptions } from '../../engine/replay.ts';
import type { Bests, Standing } from '../protocol/scores.ts';
import type { HumanDevice } from '../protocol/vocabulary.ts';
import type { HallKeeper } from './hall-keeper.ts';

export interface RecordedGame {
  readonly options: GameOptions;
  /** It is read over many turns of the event loop, so it must not change any more. */
  readonly log: readonly PackedInput[];
  readonly time: number;
}

export type RecordedMatch = MatchReplay<RecordedGame>;

/** A person's ranked game as the referee saw it. */
export interface FinishedGame extends RecordedGame {
  readonly playerHash: string;
  readonly name: string;
  readonly device: HumanDevice;
  readonly score: number;
  readonly lines: number;
  readonly level: number;
  readonly pieces: number;
}

export interface SavedGame {
  readonly replayId: string;
  readonly personalBest: boolean;
  readonly record: boolean;
  /** The game stands in its mode's table of all time or of its day. */
  readonly tableChanged: boolean;
  /** Null if the table could not be counted in time. */
  readonly standing: Standing | null;
}

export interface GivenName {
  readonly playerHash: string;
  readonly name: string;
  /** In milliseconds since 1970. Of a player's names the latest counts, whichever is stored last. */
  readonly at: number;
}

export interface SaveWatcher {
  /** Called once if the save takes more than a moment, with the database's last fault. It goes on. */
  readonly onDelay?: (fault: Error | null) => void;
  /** When this aborts, the save has only seconds left, not minutes. */
  readonly closing?: AbortSignal;
}

/** The store gave up without learning whether the database has the game. */
export class UnconfirmedSave extends Error {}

/** All that a hall knows of the store. No call blocks the event loop. */
export interface ScoreKeeper {
  readonly halls: HallKeeper;
  /**
   * Resolves only once the score and its replay would survive a crash. Any rejection but `UnconfirmedSave`
   * means that they are not stored and never will be.
   */
  save(game: FinishedGame, watcher?: SaveWatcher): Promise<SavedGame>;
  /** As `save`, for a replay that has a place in no table. Gives its id. */
  saveMatch(match: RecordedMatch, watcher?: SaveWatcher): Promise<string>;
  /** Rejects within seconds if the database is unusable. */
  bestsOf(playerHash: string): Promise<Bests>;
  /** Shows all of a player's games under this name, later ones too. Gives the modes whose tables may have changed. */
  rename(given: GivenName): Promise<ModeName[]>;
}
