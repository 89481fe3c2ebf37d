import type { BotLevel } from '../../engine/brain/ladder.ts';
import type { Handling } from '../../engine/handling.ts';
import type { BotChoice } from './bots.ts';
import type { RatingChange } from './ratings.ts';
import type { Footing, Terms } from './terms.ts';
import type { Storage } from './vocabulary.ts';

/** `player` is a `netId`. */
export interface VersusRequests {
  openMatch: Terms;
  joinMatch: { readonly match: number };
  /** This forfeits a set. */
  leaveMatch: null;
  /** A set starts once everybody is ready. Bots always are. In a set, it gives the handling for later rounds. */
  ready: { readonly ready: boolean; readonly handling: Handling };
  /** For the sets to come. One is rated only if both of its players have chosen so. */
  chooseRated: { readonly rated: boolean };

  // The owner's. While a set is on, only `open` can be changed.
  setTerms: Partial<Terms>;
  /** Anybody may change their own team. */
  setFooting: { readonly player: number } & Partial<Footing>;
  addBot: BotChoice;
  removeEntrant: { readonly player: number };
  /** With those who are ready. */
  startSet: null;

  /** An invitation to one's own match. From somebody who owns none, it leads to a new one on these terms. */
  challenge: { readonly player: number; readonly terms: Terms };
  answerChallenge: { readonly challenge: number; readonly yes: boolean };
}

export interface SetStored {
  /** Its `netId`. */
  readonly set: number;
  readonly storage: Storage;
  readonly replayId: string | null;
  /** Of a rated set that is saved. */
  readonly ratings: Record<'own' | 'rival', RatingChange> | null;
  /** Of a set that is saved as its winner's first win over this rung of the ladder. */
  readonly firstWin?: BotLevel;
}

export interface VersusNews {
  /** To everybody; `from` and `to` are cabinets. */
  attack: { readonly from: number; readonly to: number; readonly lines: number };
  /** To all who played in it, wherever they are now. Their latest is sent again whenever they come back. */
  setStored: SetStored;
  /** To everybody: a set here has changed two ratings. */
  rated: null;
}
