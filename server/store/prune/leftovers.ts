import type { Database } from '../database.ts';
import { whenUnlocked } from '../patience.ts';
import { ALL_TIME, dayOf, weekOf } from '../tables/periods.ts';
import { BATCH, deleteAndRest, deleteInBatches, LONGEST_DAY } from './steps.ts';

/** Of visitors of whom nothing else is stored. Whoever comes back gives theirs again. */
async function deleteUnusedNames(db: Database, before: number): Promise<void> {
  const unused = db
    .selectFrom('names')
    .select('player_hash')
    .where('given_at', '<', before)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(selectFrom('players').select('id').whereRef('players.player_hash', '=', 'names.player_hash')),
      ),
    );
  for (let last: string | undefined = ''; last !== undefined;) {
    const page: typeof unused = unused
      .where('player_hash', '>', last)
      .orderBy('player_hash')
      .limit(BATCH.games);
    const players = (await whenUnlocked(() => page.execute())).map((row) => row.player_hash);
    // Asked again, since one of them may have come back meanwhile.
    const stillUnused = unused.where('player_hash', 'in', players);
    last = players.at(-1);
    if (last)
      await deleteAndRest(db, (trx) => trx.deleteFrom('names').where('player_hash', 'in', stillUnused));
  }
}

/** The lines of unrated sets whose replays have gone. A rated one explains a rating, and stays. */
const deleteSets = (db: Database, before: number): Promise<void> =>
  deleteInBatches(db, (trx) => {
    const spare = trx
      .selectFrom('sets')
      .leftJoin('replays', 'replays.id', 'sets.id')
      .select('sets.id')
      .where('replays.id', 'is', null)
      .where('rated', '=', 0)
      .where('played_at', '<', before);
    return trx.deleteFrom('sets').where('id', 'in', spare.limit(BATCH.games));
  });

/** The tables of days and weeks that are over, which nobody can see. */
async function deletePastTables(db: Database, now: number): Promise<void> {
  const firstDay = dayOf(new Date(now - LONGEST_DAY));
  const ladders = await whenUnlocked(() =>
    db.selectFrom('bands').select(['mode', 'period']).distinct().execute(),
  );
  for (const { mode, period } of ladders) {
    if (period === ALL_TIME || period >= firstDay || period <= weekOf(firstDay)) continue;
    for (const table of ['bests', 'bands'] as const)
      await deleteAndRest(db, (trx) =>
        trx.deleteFrom(table).where('mode', '=', mode).where('period', '=', period),
      );
  }
}

/** Of people who have no row to show there. Whoever comes back is counted again. */
const deleteHallPeople = (db: Database, before: number): Promise<void> =>
  deleteInBatches(db, (trx) => {
    const spare = trx
      .selectFrom('hall_people')
      .leftJoin('players', 'players.player_hash', 'hall_people.player_hash')
      .select('hall_people.player_hash')
      .where('players.id', 'is', null)
      .where('came_at', '<', before);
    return trx
      .deleteFrom('hall_people')
      .where('came_at', '<', before)
      .where('player_hash', 'in', spare.limit(BATCH.games));
  });

/** Their competitors and rounds go with them. */
export const deleteTournaments = (db: Database, before: number): Promise<void> =>
  deleteInBatches(db, (trx) => {
    const old = trx.selectFrom('tournaments').select('id').where('changed_at', '<', before);
    return trx.deleteFrom('tournaments').where('id', 'in', old.limit(BATCH.games));
  });

/** What is of no use without the games that were pruned up to `cutOff`. */
export async function deleteLeftovers(db: Database, cutOff: number, now: number): Promise<void> {
  await deleteSets(db, cutOff);
  await deletePastTables(db, now);
  // A recent visitor may be about to store their first score.
  const longGone = Math.min(cutOff, now - LONGEST_DAY);
  await deleteUnusedNames(db, longGone);
  await deleteHallPeople(db, longGone);
}
