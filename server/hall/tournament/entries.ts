import { LADDER } from '../../../engine/brain/ladder.ts';
import type { Random } from '../../../engine/random.ts';
import { PLAIN_OUTFIT } from '../../protocol/outfit.ts';
import {
  DEFAULT_PLAN,
  FEWEST_COMPETITORS,
  isContest,
  MOST_COMPETITORS,
  type Plan,
} from '../../protocol/tournaments.ts';
import { AVATAR_COLOURS } from '../../protocol/vocabulary.ts';
import { NEWCOMER } from '../../store/sets/glicko.ts';
import { seedsFor } from '../../tournament/draw.ts';
import {
  hasStarted,
  withEntry,
  type Drawn,
  type Entry,
  type TournamentRecord,
  type Who,
} from '../../tournament/record.ts';
import { Refusal } from '../core/refusal.ts';
import { settled } from './results.ts';

// A tournament up to its start. Each of these gives the record after a change, or throws a `Refusal`.

export function newRecord(id: string, plan: Partial<Plan>, now: number): TournamentRecord {
  return {
    ...{ id, revision: 0, createdAt: now, changedAt: now },
    ...{ plan: { ...DEFAULT_PLAN, ...plan }, phase: 'signUp', paused: false },
    ...{ entries: [], lastEntryId: 0, seeds: [], draw: [], results: {}, gameSeeds: [], tries: [] },
  };
}

export function refuseUnlessOpen({ phase }: TournamentRecord): void {
  if (phase !== 'signUp' && phase !== 'checkIn') throw new Refusal('sign-up is closed', 'tournamentClosed');
}

/** So that the list shows the seeds as they would be. Those who are level stay in the order of their signing up. */
export function inSeedOrder(record: TournamentRecord): TournamentRecord {
  if (record.plan.seeding !== 'rating' || hasStarted(record)) return record;
  const ratingOf = ({ rating }: Entry): number => rating ?? NEWCOMER.rating;
  return { ...record, entries: record.entries.toSorted((a, b) => ratingOf(b) - ratingOf(a) || a.id - b.id) };
}

export function replanned(record: TournamentRecord, changes: Partial<Plan>): TournamentRecord {
  const plan = { ...record.plan, ...changes };
  const fixedPart = (one: Plan): string => JSON.stringify({ ...one, title: '', wait: 0 });
  if (fixedPart(plan) !== fixedPart(record.plan)) refuseUnlessOpen(record);
  return inSeedOrder({ ...record, plan });
}

/** The new entry's id is the record's `lastEntryId`. */
export function withNewEntry(
  record: TournamentRecord,
  who: Who,
  checkedIn: boolean,
  level = 0,
): TournamentRecord {
  if (record.entries.length >= MOST_COMPETITORS)
    throw new Refusal(`a tournament takes ${MOST_COMPETITORS}`, 'tournamentFull');
  const id = record.lastEntryId + 1;
  const entry = { ...who, id, level, checkedIn, withdrawn: null, missed: 0 };
  return { ...record, lastEntryId: id, entries: [...record.entries, entry] };
}

export function signedUp(record: TournamentRecord, who: Who, checksIn: boolean): TournamentRecord {
  refuseUnlessOpen(record);
  const known = record.entries.find(({ playerHash }) => playerHash === who.playerHash);
  if (known) return withEntry(record, known.id, { checkedIn: known.checkedIn || checksIn });
  return inSeedOrder(withNewEntry(record, who, checksIn));
}

export function struckOff(record: TournamentRecord, competitor: number): TournamentRecord {
  refuseUnlessOpen(record);
  return { ...record, entries: record.entries.filter(({ id }) => id !== competitor) };
}

export function withSeedMoved(record: TournamentRecord, competitor: number, seed: number): TournamentRecord {
  const others = struckOff(record, competitor).entries;
  const moved = record.entries.filter(({ id }) => id === competitor);
  return {
    ...record,
    plan: { ...record.plan, seeding: 'hand' },
    entries: others.toSpliced(seed - 1, 0, ...moved),
  };
}

const peopleWhoStart = ({ entries, phase }: TournamentRecord): Entry[] =>
  entries.filter(({ checkedIn }) => checkedIn || phase === 'signUp');

/** How many would start, with the bots. */
export function fieldOf(record: TournamentRecord): number {
  refuseUnlessOpen(record);
  const field = Math.max(peopleWhoStart(record).length, record.plan.fillTo);
  if (field >= FEWEST_COMPETITORS) return field;
  throw new Refusal(`a tournament takes ${FEWEST_COMPETITORS}`, 'tooFewCompetitors');
}

function withBots(record: TournamentRecord): TournamentRecord {
  const { fillTo, botLevel } = record.plan;
  const bots = fillTo - record.entries.length;
  let filled = record;
  for (let number = 1; number <= bots; number++) {
    const name = LADDER[botLevel].name + (bots > 1 ? ` ${number}` : '');
    const look = { ...PLAIN_OUTFIT, colour: number % AVATAR_COLOURS };
    filled = withNewEntry(filled, { playerHash: null, name, look, rating: null }, true, botLevel);
  }
  return filled;
}

function byLot(entries: readonly Entry[], random: Random): Entry[] {
  const hat = [...entries];
  return entries.flatMap(() => hat.splice(random.below(hat.length), 1));
}

/** `draw` is for as many as the record has entries. */
export function drawnUp(record: TournamentRecord, draw: readonly Drawn[]): TournamentRecord {
  const { entries, plan } = record;
  const seeds = Array.from(
    { length: seedsFor(plan.format, entries.length) },
    (_, index) => entries[index]?.id ?? null,
  );
  return settled({ ...record, seeds, draw, results: {} });
}

/** `draw` is for `fieldOf(record)`. */
export function started(
  record: TournamentRecord,
  draw: readonly Drawn[],
  random: Random,
  newSeed: () => number,
): TournamentRecord {
  const { seeding, format, tries } = record.plan;
  const people = peopleWhoStart(record).map((entry) => ({ ...entry, checkedIn: true }));
  const filled = withBots({ ...record, entries: people });
  const entries = seeding === 'lot' ? byLot(filled.entries, random) : filled.entries;
  const gameSeeds = Array.from({ length: isContest(format) ? tries : 0 }, newSeed);
  return drawnUp({ ...filled, entries, gameSeeds }, draw);
}
