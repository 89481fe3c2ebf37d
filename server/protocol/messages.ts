import type { Analysis } from '../../engine/analyst.ts';
import type { Handling } from '../../engine/handling.ts';
import type { PackedInput } from '../../engine/input.ts';
import type { ModeName } from '../../engine/modes.ts';
import type { Piece } from '../../engine/piece.ts';
import type { Figures } from '../../engine/record.ts';
import type { GameOptions, Setup } from '../../engine/replay.ts';
import type { OrderNews, OrderRequests } from './order.ts';
import type { Outfit } from './outfit.ts';
import type { PackedPose } from './pose.ts';
import type { Bests, Standing } from './scores.ts';
import type { TOURNAMENT_NOTICES, TournamentNews, TournamentRequests } from './tournaments.ts';
import type { VersusNews, VersusRequests } from './versus.ts';
import type {
  CheerKind,
  Choice,
  CutOff,
  EmoteKind,
  HumanDevice,
  Phrase,
  Storage,
  Unranked,
} from './vocabulary.ts';

export interface Profile {
  /** The server tidies it, and gives a name to somebody who has none. */
  readonly name: string;
  readonly colour: number;
  readonly device: HumanDevice;
  /** The plain one unless given. */
  readonly outfit?: Outfit;
}

/** Names one stretch of a game. A board's epoch rises with each new game and each takeover. */
export interface GameRef {
  readonly board: number;
  readonly epoch: number;
}

/** How far a game has got. Totals, not changes, so that saying it twice does no harm. */
export interface Progress {
  readonly time: number;
  readonly paused: boolean;
  readonly pauses: number;
  /** The length of the pauses that are over. */
  readonly pausedFor: number;
}

export interface Report extends GameRef, Progress {
  /** Where `inputs` start in the game's log. Entries that the server already has are skipped. */
  readonly from: number;
  readonly inputs: readonly PackedInput[];
  /** A ray or a pinch has steered this game. Once said, it stays so. */
  readonly pointed?: boolean;
}

/** Where practice starts. Without a `seed`, the server draws one. */
export interface Practice {
  readonly setup?: Setup;
  readonly gravity?: boolean;
  readonly sweep?: boolean;
  readonly seed?: number;
}

/** What a page looks at, which decides whose poses it gets most often, and which games' moves at once. */
export interface Interest {
  /** In whole metres. Null while it is where their head is. */
  readonly eye: { readonly x: number; readonly z: number } | null;
  /** A bit for each cabinet, the first lowest. */
  readonly cabinets: number;
  /** Whichever cabinets the main stage shows, too. */
  readonly stage: boolean;
}

export const NO_INTEREST: Interest = { eye: null, cabinets: 0, stage: false };

export interface ClientMessages extends OrderRequests, TournamentRequests, VersusRequests {
  pose: PackedPose;
  interest: Interest;
  profile: Profile;
  /** The tab is hidden or the headset lifted. */
  away: boolean;
  ping: number;

  /** Null takes any cabinet, or a place in the queue. */
  sit: { readonly cabinet: number | null };
  /** Also leaves the queue. */
  stand: null;
  /** Between games; it puts the board back to `choosing`. */
  choose: Choice;
  /** A solo game. One that is running is ended first, which makes this the retry. */
  start: Choice & Practice & { readonly handling: Handling };
  report: Report;
  /** Ends the game and keeps the seat. */
  quit: null;
  /** Asks for `game` again, which also takes a versus game back from the server. */
  resync: null;

  chat: { readonly text: string } | { readonly phrase: Phrase };
  cheer: { readonly cabinet: number; readonly kind: CheerKind; readonly atStage?: boolean };
  /** A host's choice for the main stage. Null gives the choice back. */
  feature: { readonly cabinet: number | null };
  emote: { readonly kind: EmoteKind };
  /** Asks for the way to a voice socket, in place of any that the person has. */
  voiceTicket: null;

  /** In practice: who may mark the sender's well, in place of anybody before. Null is nobody. */
  allowFriend: { readonly player: number | null };
  /** From such a friend, about the well of `player`. Null takes the mark away. */
  pointAt: { readonly player: number; readonly cell: { readonly x: number; readonly y: number } | null };
  leaveOutline: { readonly player: number; readonly piece: Piece | null };
}

/** All that a `?watch` screen may send. */
export const SCREEN_MESSAGES: readonly (keyof ClientMessages)[] = ['ping', 'interest', 'voiceTicket'];

/** All that a client needs to start its game, or to rebuild it. */
export interface GameMessage extends GameRef, Progress {
  readonly options: GameOptions;
  /** What is left of the countdown; negative by the time that has passed since its end. */
  readonly startsIn: number;
  readonly log: readonly PackedInput[];
  /** Every attack announced so far, in lines; the client stamps those that its log lacks. */
  readonly garbage: readonly number[];
}

/** The referee's word on a game, sent once the store has answered, and before that too if it is slow. */
export interface GameResult extends GameRef, Figures {
  readonly mode: ModeName;
  readonly options: GameOptions;
  /** `stopped`: quit, retried, stood up, timed out or shut down. */
  readonly outcome: 'lost' | 'finished' | 'stopped';
  readonly analysis: Analysis;
  readonly unranked: Unranked | null;
  readonly storage: Storage;
  readonly replayId: string | null;
  readonly personalBest: boolean;
  /** Null unless a ranked game was saved, and the table could be counted in time. */
  readonly standing: Standing | null;
}

export type NoticeCode =
  | (typeof TOURNAMENT_NOTICES)[number]
  | 'seatTaken'
  | 'idleWarning'
  | 'stoodUpIdle'
  | 'yieldWarning'
  | 'stoodUpForQueue'
  | 'seatExpired'
  | 'matchUnavailable'
  | 'noCabinetForBot'
  | 'setIsOn'
  | 'notOwner'
  | 'byInvitation'
  | 'needsRival'
  | 'removedFromMatch'
  | 'satOut'
  | 'personBusy'
  | 'challengeDeclined'
  | 'challengeLapsed'
  | 'challengeGone'
  | 'noRoomForBoth'
  | 'tooManyBots'
  | 'guestBotsBusy'
  | 'guestBotFailed'
  | 'muted'
  | 'ratedRival'
  | 'personGone'
  | 'tooManyCoHosts'
  | 'tooManyInvites'
  | 'voteRunning'
  | 'voteTooSoon'
  | 'voteTooFew'
  | 'tooFast'
  | 'tooLong'
  | 'refused'
  | 'shuttingDown';

export interface ServerMessages extends OrderNews, TournamentNews, VersusNews {
  /** First on every socket. `time` is hall time: milliseconds since the hall opened. */
  welcome: {
    readonly player: number;
    /** The code that invites people now, and the hall's first, which stays its room's id. */
    readonly hall: string;
    readonly id: string;
    readonly private: boolean;
    /** How many people it takes. */
    readonly size: number;
    /** The operator allows it here. */
    readonly voice: boolean;
    /** The names of the outside bots that the operator offers. */
    readonly guestBots: readonly string[];
    readonly time: number;
  };
  /** Good for one socket, at `voice?ticket=` beside the hall's own. */
  voiceTicket: { readonly ticket: string };
  /** Half the bytes of an object, and in a still hall there are no others. */
  pong: readonly [sent: number, time: number];
  /** `detail` names the cause of a refusal, in English, for the log. */
  notice: { readonly code: NoticeCode; readonly seconds?: number; readonly detail?: string };

  /** On a start, on `resync`, after a report that leaves a gap, and on coming back to a running game. */
  game: GameMessage;
  /** `index` is its place in `GameMessage.garbage`. */
  garbage: GameRef & { readonly index: number; readonly lines: number };
  /** The server runs this versus game until the client sends `resync`. */
  takenOver: GameRef;
  /** The referee is about to stop this game, unasked. Its player may play on alone. */
  cutOff: GameRef & { readonly why: CutOff };
  result: GameResult;
  bests: Bests;

  /** To everybody: a mode's table has changed. `record` is a new all-time best. */
  scored: { readonly mode: ModeName; readonly cabinet: number; readonly record: boolean };
  /** To everybody: somebody here has given a new name to their scores in these modes. */
  renamed: { readonly modes: readonly ModeName[] };
  chat: { readonly player: number; readonly name: string; readonly tag: string } & ClientMessages['chat'];
}

/** Why the server closed a socket. After `replaced`, `removed` and `votedOut` a client does not come back by itself. */
export const CLOSE_CODES = {
  replaced: 4101,
  removed: 4102,
  flooding: 4103,
  notReading: 4104,
  shutdown: 4105,
  /** Others took the last places between the reservation and the socket. */
  full: 4106,
  votedOut: 4107,
  /** The hall has been locked, its invite replaced, or the device unlinked. Asking again tells what now holds. */
  shutOut: 4108,
} as const;
