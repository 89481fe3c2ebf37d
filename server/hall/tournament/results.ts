import {
  isContest,
  keyOfTry,
  type Decision,
  type Fixture,
  type Try,
  type Withdrawal,
} from '../../protocol/tournaments.ts';
import { progressOf, UNPLAYED, winnerByDefault } from '../../tournament/fixtures.ts';
import {
  entryOf,
  withEntry,
  type Pair,
  type Result,
  type TournamentRecord,
} from '../../tournament/record.ts';
import { Refusal } from '../core/refusal.ts';

// Each of these gives the record after a change, or throws a `Refusal`.

/** Somebody who has gone home would otherwise keep each of their opponents waiting. */
const MISSES_THAT_WITHDRAW = 2;

/** The next try of each competitor who has one left, those who have had the fewest first. */
export function triesDue({
  entries,
  tries,
  gameSeeds,
}: TournamentRecord): Pick<Try, 'competitor' | 'number'>[] {
  const due = entries.flatMap(({ id, withdrawn }) => {
    const had = tries.filter(({ competitor }) => competitor === id).map(({ number }) => number);
    const number = 1 + gameSeeds.findIndex((_, index) => !had.includes(index + 1));
    return number && !withdrawn ? [{ competitor: id, number }] : [];
  });
  return due.sort((a, b) => a.number - b.number);
}

/** Drops the results that no longer hold, gives the walkovers, and sees whether anything is left to play. */
export function settled(record: TournamentRecord): TournamentRecord {
  const { fixtures, results } = progressOf(record);
  const goesOn = isContest(record.plan.format)
    ? triesDue(record).length > 0
    : fixtures.some(({ state }) => state === 'ready');
  return { ...record, results, phase: goesOn ? 'running' : 'over', paused: goesOn && record.paused };
}

/** `id` is a fixture's whose sides are known. */
export function withResult(record: TournamentRecord, id: number, changes: Partial<Result>): TournamentRecord {
  const sides = progressOf(record).fixtures[id - 1].sides as Pair;
  const result = { ...UNPLAYED, ...record.results[id], sides, ...changes };
  return settled({ ...record, results: { ...record.results, [id]: result } });
}

/** One that replaces another keeps its place in the list, as it does for those who hear of the change. */
export function withTry(record: TournamentRecord, made: Try): TournamentRecord {
  const tries = new Map([...record.tries, made].map((one) => [keyOfTry(one), one]));
  return settled({ ...record, tries: [...tries.values()] });
}

export const afterComing = (record: TournamentRecord, competitors: readonly number[]): TournamentRecord =>
  competitors.reduce((before, id) => withEntry(before, id, { missed: 0 }), record);

export function afterMissing(record: TournamentRecord, competitor: number): TournamentRecord {
  const missed = entryOf(record, competitor)!.missed + 1;
  return withEntry(record, competitor, {
    missed,
    withdrawn: missed >= MISSES_THAT_WITHDRAW ? 'absent' : null,
  });
}

export function afterNoShow(
  record: TournamentRecord,
  id: number,
  absent: readonly number[],
): TournamentRecord {
  const fixture = progressOf(record).fixtures[id - 1];
  const sides = fixture.sides as Pair;
  const winner = winnerByDefault(record, fixture, sides, absent);
  const decided = withResult(record, id, { decision: 'noShow', winner });
  const came = afterComing(
    decided,
    sides.filter((side) => !absent.includes(side)),
  );
  // One who goes through is not put out too: there might be nobody left.
  return settled(absent.filter((side) => side !== winner).reduce(afterMissing, came));
}

function refuseUnlessStarted({ phase }: TournamentRecord): void {
  if (phase !== 'running' && phase !== 'over')
    throw new Refusal('no tournament has started', 'tournamentClosed');
}

function playable(record: TournamentRecord, id: number): Fixture {
  refuseUnlessStarted(record);
  const fixture: Fixture | undefined = progressOf(record).fixtures[id - 1];
  if (fixture?.state === 'ready' || fixture?.state === 'done') return fixture;
  throw new Refusal(`fixture ${id} has no two players`, 'fixtureNotReady');
}

function refuseIfOut(record: TournamentRecord, competitor: number | null): void {
  if (entryOf(record, competitor)?.withdrawn) throw new Refusal('readmit them first', 'competitorIsOut');
}

/** A no-show that a host overturns no longer counts towards a withdrawal. */
const pardoned = (
  record: TournamentRecord,
  decision: Decision | null | undefined,
  who: readonly (number | null)[],
): TournamentRecord => (decision === 'noShow' ? afterComing(record, who as number[]) : record);

export function corrected(record: TournamentRecord, id: number, wins: Pair): TournamentRecord {
  const fixture = playable(record, id);
  if (wins[0] === wins[1]) throw new Refusal('correctResult: a set has a winner');
  const winner = fixture.sides[wins[0] > wins[1] ? 0 : 1];
  if (winner === fixture.winner && `${wins}` === `${fixture.wins}`) return record;
  if (winner !== fixture.winner) refuseIfOut(record, winner);
  return withResult(pardoned(record, fixture.decision, fixture.sides), id, {
    wins,
    winner,
    decision: 'corrected',
  });
}

export function replayed(record: TournamentRecord, id: number): TournamentRecord {
  const fixture = playable(record, id);
  for (const side of fixture.sides) refuseIfOut(record, side);
  return settled({
    ...pardoned(record, fixture.decision, fixture.sides),
    results: { ...record.results, [id]: undefined },
  });
}

export function withTryCorrected(
  record: TournamentRecord,
  which: Pick<Try, 'competitor' | 'number'>,
  mark: number | null | 'again',
): TournamentRecord {
  refuseUnlessStarted(record);
  if (!entryOf(record, which.competitor) || which.number > record.gameSeeds.length)
    throw new Refusal('correctTry: there is no such try', 'fixtureNotReady');
  const before = record.tries.find((one) => keyOfTry(one) === keyOfTry(which));
  const cleared = pardoned(record, before?.decision, [which.competitor]);
  if (mark !== 'again')
    return withTry(cleared, { ...which, mark, decision: 'corrected', replayId: before?.replayId ?? null });
  refuseIfOut(record, which.competitor);
  return settled({ ...cleared, tries: record.tries.filter((one) => one !== before) });
}

/** Null takes a withdrawal back. That is allowed after the end too, so that a set of theirs can be replayed. */
export function withWithdrawal(
  record: TournamentRecord,
  competitor: number,
  withdrawn: Withdrawal | null,
): TournamentRecord {
  refuseUnlessStarted(record);
  const before = entryOf(record, competitor)?.withdrawn;
  if (before === undefined || before === withdrawn || (before && withdrawn === 'left')) return record;
  if (withdrawn && record.phase === 'over') throw new Refusal('the tournament is over', 'tournamentClosed');
  if (
    withdrawn === 'disqualified' &&
    record.entries.every((one) => one.id === competitor || one.withdrawn === withdrawn)
  )
    throw new Refusal('disqualify: nobody would be left', 'tooFewCompetitors');
  return settled(withEntry(record, competitor, { withdrawn, missed: 0 }));
}
