import type { Fixture, Source } from '../protocol/tournaments.ts';
import type { Drawn, Pair, Result, TournamentRecord } from './record.ts';

/** A competitor; null for nobody; undefined while it is not known. */
type Side = number | null | undefined;

interface Outcome {
  readonly winner: Side;
  readonly loser: Side;
}

interface Progress {
  readonly fixtures: readonly Fixture[];
  /** Those of the record that still hold, and a walkover wherever somebody who has withdrawn was to play. */
  readonly results: TournamentRecord['results'];
}

export const UNPLAYED = { wins: [0, 0], rounds: 0, decision: null, winner: null, replayId: null } as const;
const NOT_KNOWN: Outcome = { winner: undefined, loser: undefined };

/** Of two who both stay away: in an elimination one must go through, and it is the better seed. */
export function winnerByDefault(
  { seeds }: TournamentRecord,
  { part }: Drawn,
  sides: Pair,
  absent: readonly number[],
): number | null {
  const present = sides.find((side) => !absent.includes(side));
  if (present || part === 'league') return present ?? null;
  return seeds.find((seed) => sides.includes(seed!))!;
}

function follow(record: TournamentRecord): Progress {
  const withdrawn = record.entries.filter((entry) => entry.withdrawn).map(({ id }) => id);
  const outcomes = new Map<number, Outcome>();
  const results: Record<number, Result> = {};
  const fixtures: Fixture[] = [];

  function sideFrom(source: Source): Side {
    if ('seed' in source) return record.seeds[source.seed - 1] ?? null;
    return 'winnerOf' in source ? outcomes.get(source.winnerOf)!.winner : outcomes.get(source.loserOf)!.loser;
  }

  function sidesOf(drawn: Drawn): Side[] {
    const before = fixtures.at(-1);
    const isSettled =
      drawn.part === 'final' && drawn.round === 2 && before?.winner && before.winner === before.sides[0];
    return isSettled ? [before.winner, null] : drawn.sources.map(sideFrom);
  }

  function resultOf(drawn: Drawn, sides: Pair): Result | undefined {
    const stored = record.results[drawn.id];
    const held = stored?.sides.every((side, index) => side === sides[index]) ? stored : undefined;
    if (held?.decision || !sides.some((side) => withdrawn.includes(side))) return held;
    const winner = winnerByDefault(record, drawn, sides, withdrawn);
    return { ...UNPLAYED, ...held, sides, winner, decision: held ? 'forfeit' : 'walkover' };
  }

  for (const drawn of record.draw) {
    const [a, b] = sidesOf(drawn);
    const result = a && b ? resultOf(drawn, [a, b]) : undefined;
    if (result) results[drawn.id] = result;
    const { wins, decision, winner, replayId } = result ?? UNPLAYED;
    const isBye = a === null || b === null;
    const outcome = isBye
      ? { winner: a === null ? b : a, loser: null }
      : decision
        ? { winner, loser: winner === a ? b : a }
        : NOT_KNOWN;
    outcomes.set(drawn.id, outcome);
    fixtures.push({
      ...drawn,
      firstTo: record.plan.firstTo[Math.min(drawn.toFinal, record.plan.firstTo.length - 1)],
      sides: [a ?? null, b ?? null],
      state: isBye ? 'skipped' : decision ? 'done' : a && b ? 'ready' : 'waiting',
      wins,
      winner: outcome.winner ?? null,
      decision,
      replayId: decision && replayId,
    });
  }
  return { fixtures, results };
}

const known = new WeakMap<TournamentRecord, Progress>();

/** Follows the results through the draw. It is worked out afresh, so that a correction reaches all that depended on it. */
export function progressOf(record: TournamentRecord): Progress {
  if (!known.has(record)) known.set(record, follow(record));
  return known.get(record)!;
}
