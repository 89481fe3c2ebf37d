import type { Handling } from '../../engine/handling.ts';
import type { BotLevel } from '../../engine/brain/ladder.ts';
import type { RuleSetName } from '../../engine/rule-sets.ts';

export const FEWEST_COMPETITORS = 2;
export const MOST_COMPETITORS = 64;
export const MOST_TRIES = 10;
export const LONGEST_TITLE = 32;
/** In seconds. */
export const NO_SHOW_WAITS = { shortest: 5, longest: 600 };
/** Whoever has a cabinet that a call needs may play on for this long. */
export const CLEARING_TIME = 15_000;
/** From the last player's sitting down to the first countdown. */
export const SETTLING_TIME = 3000;
/** A set's cabinets show its result for this long, before either player is called again. */
export const REST_AFTER_SET = 8000;

/** The last two are contests: everybody plays that mode alone, and their best try counts. */
export const FORMATS = ['single', 'double', 'roundRobin', 'sprint', 'ultra'] as const;
export type Format = (typeof FORMATS)[number];
export const isContest = (format: Format): format is 'sprint' | 'ultra' =>
  format === 'sprint' || format === 'ultra';
export const isElimination = (format: Format): format is 'single' | 'double' =>
  format === 'single' || format === 'double';

export const SEEDINGS = ['rating', 'lot', 'hand'] as const;

/** What the host decides before the start. */
export interface Plan {
  /** Empty for none. */
  readonly title: string;
  readonly format: Format;
  readonly seeding: (typeof SEEDINGS)[number];
  readonly rules: RuleSetName;
  /** The rounds that win a set, by its `toFinal`. The last is for all earlier sets, and a round robin's. */
  readonly firstTo: readonly [final: number, semi: number, quarter: number, earlier: number];
  /** In a contest. */
  readonly tries: number;
  /** Bots join at the start until there are this many. 0 for none. */
  readonly fillTo: number;
  readonly botLevel: BotLevel;
  /** The seconds that a call waits. */
  readonly wait: number;
}

export const DEFAULT_PLAN: Plan = {
  title: '',
  format: 'single',
  seeding: 'rating',
  rules: 'league',
  firstTo: [3, 2, 2, 2],
  tries: 3,
  fillTo: 0,
  botLevel: 3,
  wait: 90,
};

/** `cancelled` has no champion. */
export type TournamentPhase = 'signUp' | 'checkIn' | 'running' | 'over' | 'cancelled';

export const isOn = ({ phase }: { readonly phase: TournamentPhase }): boolean =>
  phase !== 'over' && phase !== 'cancelled';

/** `absent`: they missed two calls running. */
export type Withdrawal = 'left' | 'absent' | 'disqualified';

export interface Competitor {
  /** From 1, and never reused in a tournament. */
  readonly id: number;
  /** These three are empty for a player who has been deleted, and the last two for a bot. */
  readonly name: string;
  readonly tag: string;
  readonly playerId: string;
  /** A bot's rung, or 0. */
  readonly level: number;
  /** When they signed up. */
  readonly rating: number | null;
  readonly checkedIn: boolean;
  readonly withdrawn: Withdrawal | null;
}

/**
 * Where a set stands in its bracket. `main` is all of a single elimination, and `final` the grand final, whose second
 * round is played only if the losers' side wins its first.
 */
export interface Heading {
  readonly part: 'main' | 'winners' | 'losers' | 'final' | 'league';
  /** From 1, within its part. */
  readonly round: number;
  /** 0 for the final, 1 for a set that leads straight to it, and so on. A league's sets have 3. */
  readonly toFinal: number;
}

/** Where one side of a set comes from. Seeds count from 1. */
export type Source = { readonly seed: number } | { readonly winnerOf: number } | { readonly loserOf: number };

/** `walkover`: the loser had withdrawn. `forfeit`: they left in mid-set. `corrected`: a host gave the result. */
export type Decision = 'played' | 'forfeit' | 'noShow' | 'walkover' | 'corrected';

/** One set of the draw. */
export interface Fixture extends Heading {
  /** From 1. A fixture's sources have lower ids. */
  readonly id: number;
  readonly firstTo: number;
  readonly sources: readonly [Source, Source];
  /** Competitors' ids. Null where it is not known yet, or in a `skipped` fixture, nobody. */
  readonly sides: readonly [number | null, number | null];
  /** `skipped`: a bye, or a second grand final that is not needed. A `ready` one may have a call, or be on. */
  readonly state: 'waiting' | 'ready' | 'done' | 'skipped';
  /** In the rounds that are over. */
  readonly wins: readonly [number, number];
  /** Null too where neither came to a set of a round robin. */
  readonly winner: number | null;
  readonly decision: Decision | null;
  readonly replayId: string | null;
}

/** One game of a contest. */
export interface Try {
  readonly competitor: number;
  /** From 1. Everybody's first has the same pieces, and so on. */
  readonly number: number;
  /** Milliseconds in a sprint, points in ultra. Null for a sprint that was not finished, and a try that was missed. */
  readonly mark: number | null;
  readonly decision: Extract<Decision, 'played' | 'noShow' | 'corrected'>;
  readonly replayId: string | null;
}

export interface Placing {
  readonly competitor: number;
  /** Those who went out in the same round share one. In an elimination it is null while they are still in. */
  readonly place: number | null;
  readonly setsWon: number;
  readonly setsLost: number;
  readonly roundsWon: number;
  readonly roundsLost: number;
  /** Their best `mark`, in a contest. */
  readonly best: number | null;
}

/** The answer of `GET /api/tournaments/:id`. It names no hall. */
export interface Bracket {
  readonly id: string;
  /** Rises with each change. */
  readonly revision: number;
  readonly plan: Plan;
  readonly phase: TournamentPhase;
  readonly paused: boolean;
  /** In milliseconds since 1970. */
  readonly createdAt: number;
  /** The first seed first. With seeds by lot, that order is drawn at the start. */
  readonly competitors: readonly Competitor[];
  /** In the order of their ids. */
  readonly fixtures: readonly Fixture[];
  readonly tries: readonly Try[];
  /** The best first. Empty before the start. */
  readonly standings: readonly Placing[];
  readonly champion: number | null;
}

/** `competitor` and `fixture` are ids. Asking for what is so already does nothing. */
export interface TournamentRequests {
  /** During check-in, this checks in too. */
  signUp: null;
  checkIn: null;
  /** Before the start it takes one's name off the list; after it, it forfeits all that is left. */
  withdraw: null;
  /** To one's own call: it seats one as soon as the cabinet is clear. `call` is its `netId`. */
  answerCall: { readonly call: number; readonly handling: Handling };

  // A host's.
  /** Opens sign-up for a new tournament if none is on, and otherwise changes its plan. After the start, only `title` and `wait`. */
  planTournament: Partial<Plan>;
  openCheckIn: null;
  /** Once check-in has been opened, without those who have not checked in. */
  startTournament: null;
  /** Calls are withdrawn, and sets that are on stop after their round. All are called afresh when it goes on. */
  pauseTournament: { readonly paused: boolean };
  cancelTournament: null;
  /** Somebody who is in the hall, by `netId`: it signs them up and checks them in, or after the start adds a latecomer. */
  enterCompetitor: { readonly player: number };
  /** Before the start. It makes the seeding one by hand. */
  moveSeed: { readonly competitor: number; readonly seed: number };
  /** Before the start it takes the name off the list. False takes back any withdrawal; lost sets stay lost. */
  disqualify: { readonly competitor: number; readonly out: boolean };
  /** Of a fixture that is ready, on or done. Later results that depended on another winner are undone. */
  correctResult: { readonly fixture: number; readonly wins: readonly [number, number] };
  /** From 0–0, undoing the later results that depended on it. */
  replayFixture: { readonly fixture: number };
  /** `again` gives the try back; a `mark` stands in place of its own. */
  correctTry: {
    readonly competitor: number;
    readonly number: number;
    readonly mark: number | null | 'again';
  };
}

export const TOURNAMENT_NOTICES = [
  'tournamentFull',
  'tournamentClosed',
  'tooFewCompetitors',
  'noRoomForLatecomer',
  'fixtureNotReady',
  'competitorIsOut',
  'callGone',
  'cabinetKept',
  /** With `seconds`. */
  'cabinetNeeded',
  'stoodUpForTournament',
] as const;

export interface PastTournament {
  readonly id: string;
  readonly title: string;
  readonly createdAt: number;
}

export interface TournamentNews {
  /** To everybody, on arrival and whenever a change has been stored. Unless `isWhole`, it has only the fixtures and tries that changed. */
  bracket: { readonly bracket: Bracket; readonly isWhole: boolean };
  /** To everybody: this hall's earlier ones, the latest first. */
  pastTournaments: readonly PastTournament[];
}

export const keyOfTry = ({ competitor, number }: Pick<Try, 'competitor' | 'number'>): string =>
  `${competitor}.${number}`;

/** What a client knows once it has heard `news`. */
export function bracketAfter(
  known: Bracket | null,
  { bracket, isWhole }: TournamentNews['bracket'],
): Bracket {
  if (isWhole || !known) return bracket;
  const merged = <Item>(
    before: readonly Item[],
    changed: readonly Item[],
    keyOf: (item: Item) => unknown,
  ): Item[] => [...new Map([...before, ...changed].map((item) => [keyOf(item), item])).values()];
  return {
    ...bracket,
    fixtures: merged(known.fixtures, bracket.fixtures, ({ id }) => id),
    tries: merged(known.tries, bracket.tries, keyOfTry),
  };
}
