import type { Analyst } from '../../engine/analyst.ts';
import type { BotLevel } from '../../engine/brain/ladder.ts';
import type { Effort } from '../../engine/effort.ts';
import type { PackedInput } from '../../engine/input.ts';
import type { MatchReplay } from '../../engine/match-replay.ts';
import type { ModeName } from '../../engine/modes.ts';
import type { GameOptions } from '../../engine/replay.ts';
import type { RuleSetName } from '../../engine/rule-sets.ts';
import type { RatingChange } from '../protocol/ratings.ts';
import type { Bests, Standing } from '../protocol/scores.ts';
import type { Device, HumanDevice } from '../protocol/vocabulary.ts';
import type { HallKeeper } from './hall-keeper.ts';

export interface RecordedGame {
  readonly options: GameOptions;
  /** It is read over many turns of the event loop, so it must not change any more. */
  readonly log: readonly PackedInput[];
  readonly time: number;
}

export type RecordedMatch = MatchReplay<RecordedGame>;

/** The player whom a device stands for. */
export interface Identity {
  readonly playerHash: string;
  readonly deviceHashes: readonly string[];
  /** Players who have been merged into this one, the latest last. */
  readonly formerHashes: readonly string[];
}

/** What a game's figures need besides its time and its pieces. */
export interface Workings extends Omit<Effort, 'time' | 'pieces'> {
  readonly splits: readonly number[];
}

export function workingsOf({ effort, splits }: Analyst): Workings {
  const { attack, dug, keys, judged, faults } = effort;
  return { attack, dug, keys, judged, faults, splits };
}

/** A person's ranked game as the referee saw it. It goes to whichever player its device stands for by then. */
export interface FinishedGame extends RecordedGame {
  readonly deviceHash: string;
  /** The player whom the hall took them for. If that one has been deleted, the game is `Declined`. */
  readonly knownAs?: string;
  readonly workings: Workings;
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

export interface FinishedContender {
  /** Null for a bot. */
  readonly deviceHash: string | null;
  /** As a game's. A rated set stays theirs even if the device is unlinked, which would otherwise dodge a loss. */
  readonly knownAs?: string;
  readonly name: string;
  readonly device: Device;
  readonly team: number;
  readonly place: number;
  readonly wins: number;
  readonly lines: number;
  readonly effort: Effort;
}

export interface FinishedSet {
  /** A rated set counts even where there is no room for its replay. */
  readonly replay: RecordedMatch | null;
  readonly rules: RuleSetName;
  readonly firstTo: number;
  readonly rated: boolean;
  readonly contenders: readonly FinishedContender[];
  /** The rung of the bots' ladder that its one person has beaten, where that counts. */
  readonly beaten?: BotLevel;
}

export interface SavedSet {
  readonly replayId: string | null;
  /** In the contenders' order. */
  readonly ratings: readonly RatingChange[] | null;
  /** `beaten`, if they had not beaten it before. */
  readonly firstWin?: BotLevel;
}

export interface GivenName {
  readonly deviceHash: string;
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
  /** As `save`. The set, its replay and its changes of rating are stored together, and once. */
  saveSet(set: FinishedSet, watcher?: SaveWatcher): Promise<SavedSet>;
  // These two reject within seconds if the database is unusable.
  bestsOf(deviceHash: string): Promise<Bests>;
  playersOn(deviceHashes: readonly string[]): Promise<string[]>;
  /** Shows all of a player's games under this name, later ones too. Gives the modes whose tables may have changed, with versus for the ratings. */
  rename(given: GivenName): Promise<ModeName[]>;
}
