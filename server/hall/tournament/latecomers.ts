import { isContest } from '../../protocol/tournaments.ts';
import { LEAGUE } from '../../tournament/draw.ts';
import { progressOf } from '../../tournament/fixtures.ts';
import { entryOf, type Drawn, type TournamentRecord, type Who } from '../../tournament/record.ts';
import { Refusal } from '../core/refusal.ts';
import { drawnUp, withNewEntry } from './entries.ts';
import { settled } from './results.ts';

// These two take the record with the latecomer as its last entry.

function intoLeague(record: TournamentRecord): TournamentRecord {
  const { draw, seeds, lastEntryId } = record;
  const { id, round } = draw.at(-1)!;
  const theirs = seeds.map((_, index): Drawn => ({
    ...LEAGUE,
    id: id + index + 1,
    round: round + 1,
    sources: [{ seed: index + 1 }, { seed: seeds.length + 1 }],
  }));
  return settled({ ...record, seeds: [...seeds, lastEntryId], draw: [...draw, ...theirs] });
}

function intoElimination(
  record: TournamentRecord,
  largerDraw: readonly Drawn[],
  playing: readonly number[],
): TournamentRecord {
  const { seeds, results, lastEntryId } = record;
  const begun = progressOf(record).fixtures.filter(
    ({ id, decision }) =>
      playing.includes(id) || results[id]?.rounds || decision === 'corrected' || decision === 'forfeit',
  );
  const keepsAll = (next: TournamentRecord): boolean =>
    begun.every(({ id, sides }) => `${progressOf(next).fixtures[id - 1].sides}` === `${sides}`);
  const places = [...seeds.keys()];
  const byes = places.filter((place) => seeds[place] === null);
  const vacated = places.filter((place) => entryOf(record, seeds[place])?.withdrawn);
  for (const place of [...byes, ...vacated]) {
    const next = settled({ ...record, seeds: seeds.with(place, lastEntryId) });
    if (keepsAll(next)) return next;
  }
  if (begun.length === 0) return drawnUp(record, largerDraw);
  throw new Refusal('no bye is left that a latecomer could take', 'noRoomForLatecomer');
}

/**
 * In an elimination they take a bye, or the seed of somebody who left without playing, so long as that undoes no set
 * that has begun. `largerDraw` is for one entry more, and `playing` has the fixtures that are on.
 */
export function withLatecomer(
  record: TournamentRecord,
  who: Who,
  largerDraw: readonly Drawn[],
  playing: readonly number[],
): TournamentRecord {
  if (record.phase !== 'running') throw new Refusal('no tournament is running', 'tournamentClosed');
  if (record.entries.some(({ playerHash }) => playerHash === who.playerHash)) return record;
  const entered = withNewEntry(record, who, true);
  const { format } = record.plan;
  if (isContest(format)) return { ...entered, seeds: [...entered.seeds, entered.lastEntryId] };
  return format === 'roundRobin' ? intoLeague(entered) : intoElimination(entered, largerDraw, playing);
}
