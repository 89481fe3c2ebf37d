import type { Outfit } from '../protocol/outfit.ts';
import type {
  Competitor,
  Decision,
  Fixture,
  Heading,
  Plan,
  TournamentPhase,
  Try,
} from '../protocol/tournaments.ts';

export interface Look extends Outfit {
  readonly colour: number;
}

/** Who a competitor is. It is stored apart from the rest, so that a player can be merged or deleted. */
export interface Who {
  /** Null for a bot, and for a player who has been deleted. */
  readonly playerHash: string | null;
  readonly name: string;
  readonly look: Look;
  readonly rating: number | null;
}

export interface Entry extends Who, Pick<Competitor, 'id' | 'level' | 'checkedIn' | 'withdrawn'> {
  /** The calls that they have missed since they last came to one. */
  readonly missed: number;
}

export type Pair = readonly [number, number];
export type Drawn = Heading & Pick<Fixture, 'id' | 'sources'>;

/** What has become of a fixture. It holds only for as long as the draw brings these two together there. */
export interface Result {
  readonly sides: Pair;
  readonly wins: Pair;
  /** Those that are over, drawn ones too. */
  readonly rounds: number;
  /** Null while the set is under way. */
  readonly decision: Decision | null;
  readonly winner: number | null;
  /** Its rounds are kept under this id until it is decided, and then its replay is. */
  readonly replayId: string | null;
}

/** All that is stored of a tournament. It is a value: a change makes a new one. */
export interface TournamentRecord {
  readonly id: string;
  readonly revision: number;
  readonly createdAt: number;
  readonly changedAt: number;
  readonly plan: Plan;
  readonly phase: TournamentPhase;
  readonly paused: boolean;
  /** The first seed first. */
  readonly entries: readonly Entry[];
  readonly lastEntryId: number;
  /** Who has each of the draw's seeds, from the start on. Null is a bye. */
  readonly seeds: readonly (number | null)[];
  /** Kept as it was drawn, so that no later version of the library can change a tournament. */
  readonly draw: readonly Drawn[];
  /** By the fixtures' ids. */
  readonly results: Readonly<Partial<Record<number, Result>>>;
  /** The pieces of a contest's tries. Nobody is told of them beforehand. */
  readonly gameSeeds: readonly number[];
  readonly tries: readonly Try[];
}

export const hasStarted = ({ seeds }: TournamentRecord): boolean => seeds.length > 0;

export const entryOf = ({ entries }: TournamentRecord, id: number | null): Entry | undefined =>
  entries.find((entry) => entry.id === id);

export const withEntry = (
  record: TournamentRecord,
  id: number,
  changes: Partial<Entry>,
): TournamentRecord => ({
  ...record,
  entries: record.entries.map((entry) => (entry.id === id ? { ...entry, ...changes } : entry)),
});
