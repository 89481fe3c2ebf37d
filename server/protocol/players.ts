import type { Analysis } from '../../engine/analyst.ts';
import type { BotLevel } from '../../engine/brain/ladder.ts';
import type { Form } from '../../engine/effort.ts';
import type { ModeName } from '../../engine/modes.ts';
import type { RuleSetName } from '../../engine/rule-sets.ts';
import type { Rating, RatingChange } from './ratings.ts';
import type { Place, PublicPlayer } from './scores.ts';
import type { Device, HumanDevice } from './vocabulary.ts';

/** A request that bears the device's secret in this header is answered as its player. */
export const SECRET_HEADER = 'Minohall-Secret';
export const GAMES_A_PAGE = 20;
export const PROGRESS_LENGTH = 100;

export interface SoloGame {
  readonly kind: 'game';
  readonly replayId: string;
  readonly mode: ModeName;
  /** ISO 8601, as all dates here. */
  readonly playedAt: string;
  readonly device: HumanDevice;
  readonly score: number;
  readonly time: number;
  readonly lines: number;
  readonly level: number;
  readonly pieces: number;
  /** Null while the replay of an earlier release waits to be analysed. */
  readonly figures: Analysis | null;
}

export interface SetPlayer {
  /** Null for a bot, and for a player who has been deleted, whose name is empty. */
  readonly playerId: string | null;
  readonly tag: string;
  readonly name: string;
  readonly device: Device;
  readonly team: number;
  /** 0 if the set was called off. */
  readonly place: number;
  readonly wins: number;
  readonly figures: Form;
  readonly rating: Pick<RatingChange, 'before' | 'after'> | null;
}

export interface PlayedSet {
  readonly kind: 'set';
  /** Null if it was not kept, or has been deleted. */
  readonly replayId: string | null;
  readonly mode: 'versus';
  readonly playedAt: string;
  readonly rules: RuleSetName;
  readonly firstTo: number;
  readonly rated: boolean;
  readonly players: readonly SetPlayer[];
  /** Which of them is the player in question. */
  readonly own: number;
}

export type Played = SoloGame | PlayedSet;

/** The answer to `GET /api/players/:id/games`. */
export interface GamesPage {
  readonly games: readonly Played[];
  /** The `cursor` of the page after it. */
  readonly next: string | null;
}

export interface PlayTotals {
  /** In versus, sets. */
  readonly games: number;
  readonly wins: number;
  readonly time: number;
  readonly lines: number;
  readonly pieces: number;
}

export interface ProgressPoint {
  readonly playedAt: string;
  readonly value: number;
}

/** A player's first win over one rung of the bots' ladder. */
export interface BotWin {
  readonly level: BotLevel;
  readonly wonAt: string;
}

/** A ranked mode has its score or time, and versus its attack a minute. */
export type Series = ModeName | 'rating';

/** The answer to `GET /api/players/:id`. */
export interface PlayerProfile extends PublicPlayer {
  readonly isPrivate: boolean;
  /** Null until anything is stored of them. */
  readonly since: string | null;
  readonly rating: (Rating & Place) | null;
  readonly highestWin: BotWin | null;
  /** The lowest level first. */
  readonly botWins: readonly BotWin[];
  readonly bests: readonly (SoloGame & Place)[];
  readonly totals: Partial<Record<ModeName, PlayTotals>>;
  /** Over their last ten sets. */
  readonly versus: Form | null;
  readonly recent: readonly Played[];
  /** Oldest first. */
  readonly progress: Partial<Record<Series, readonly ProgressPoint[]>>;
}
