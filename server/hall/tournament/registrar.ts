import { isDeepStrictEqual } from 'node:util';
import { isOn, isElimination } from '../../protocol/tournaments.ts';
import { tagOf } from '../../store/tag.ts';
import { NOBODY } from '../../store/tournaments/competitors.ts';
import {
  entryOf,
  hasStarted,
  withEntry,
  type Entry,
  type TournamentRecord,
  type Who,
} from '../../tournament/record.ts';
import { standingsOf } from '../../tournament/standings.ts';
import type { Person } from '../people/person.ts';
import { struckOff } from './entries.ts';
import { withWithdrawal } from './results.ts';

// Keeping entries true to the players whom they stand for.

export function whoIs({ playerHash, player: { name, colour, body, face, hat } }: Person): Who {
  return { playerHash, name, look: { colour, body, face, hat }, rating: null };
}

/** Linked players may have had one each. */
export const entryFor = ({ entries }: TournamentRecord, { playerHash }: Person): Entry | undefined =>
  entries.find((entry) => entry.playerHash === playerHash && !entry.withdrawn) ??
  entries.find((entry) => entry.playerHash === playerHash);

/** Before the start their name comes off the list. */
export const afterLeaving = (record: TournamentRecord, competitor: number): TournamentRecord =>
  hasStarted(record) ? withWithdrawal(record, competitor, 'left') : struckOff(record, competitor);

const isKnockedOut = (record: TournamentRecord, id: number): boolean =>
  isElimination(record.plan.format) &&
  standingsOf(record).some(({ competitor, place }) => competitor === id && place !== null);

/** Names and looks follow their people until the end. Of two living entries that turn out to be one player's, the later leaves. */
export function following(before: TournamentRecord, people: readonly Person[]): TournamentRecord {
  let record = before;
  const tags = new Map(before.entries.map(({ id, playerHash }) => [id, playerHash && tagOf(playerHash)]));
  for (const person of people) {
    const formerTags = person.player.formerTags.split(' ');
    const theirs = record.entries.filter(
      ({ id, playerHash }) => playerHash === person.playerHash || formerTags.includes(tags.get(id)!),
    );
    for (const entry of theirs) {
      const followed = { ...entry, ...whoIs(person), rating: entry.rating };
      // A new record has all its fixtures worked out again.
      if (!isDeepStrictEqual(followed, entry)) record = withEntry(record, entry.id, followed);
    }
    if (theirs.length < 2) continue;
    for (const { id } of theirs
      .filter(({ id, withdrawn }) => !withdrawn && !isKnockedOut(record, id))
      .slice(1))
      if (isOn(record)) record = afterLeaving(record, id);
  }
  return record;
}

/** `fresh` is the same tournament as the store has it now. */
export function withoutTheDeleted(before: TournamentRecord, fresh: TournamentRecord): TournamentRecord {
  let record = before;
  for (const { id, level } of before.entries) {
    if (level > 0 || entryOf(fresh, id)?.playerHash !== null) continue;
    const theirs = ({ sides }: { sides: readonly number[] }): boolean => sides.includes(id);
    record = withEntry(record, id, NOBODY);
    if (isOn(record)) record = afterLeaving(record, id);
    record = {
      ...record,
      results: Object.fromEntries(
        Object.entries(record.results).map(([fixture, one]) => [
          fixture,
          one && theirs(one) ? { ...one, replayId: null } : one,
        ]),
      ),
      tries: record.tries.map((one) => (one.competitor === id ? { ...one, replayId: null } : one)),
    };
  }
  return record;
}
