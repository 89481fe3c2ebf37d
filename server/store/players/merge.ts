import type { Database } from '../database.ts';
import { addToHall } from '../hall-people.ts';
import { addToTotals, gamesPlayedBy } from '../history/totals.ts';
import { mergeBotWins } from '../sets/bot-wins.ts';
import { mergeRatings } from '../sets/ratings.ts';
import { dropBests, offerBests } from '../tables/bests.ts';
import { periodsAt } from '../tables/periods.ts';
import { playerIdOf } from '../tag.ts';
import { releaseSurplus } from './devices.ts';
import { formerHashesOf } from './identity.ts';
import { changePreferences, preferencesOf } from './preferences.ts';

/** They travel with every request for a place. The earliest own the old halls; recoveries only add later ones. */
const ALIASES_AT_EACH_END = 32;

/** The one with more games keeps their id, name and look, whichever device showed the code. A tie is the first's. */
export async function seniorFirst(db: Database, [first, second]: readonly string[]): Promise<string[]> {
  return (await gamesPlayedBy(db, second)) > (await gamesPlayedBy(db, first))
    ? [second, first]
    : [first, second];
}

async function mergeGames(db: Database, heir: string, former: string, now: number): Promise<void> {
  const bests = await dropBests(db, 'player_hash', former);
  for (const table of ['scores', 'contenders', 'competitors'] as const)
    await db.updateTable(table).set({ player_hash: heir }).where('player_hash', '=', former).execute();
  const shown = Object.values(periodsAt(new Date(now)));
  await offerBests(
    db,
    heir,
    bests.filter(({ period }) => shown.includes(period)),
  );
  const totals = await db.deleteFrom('totals').where('player_hash', '=', former).returningAll().execute();
  for (const { mode, ...counts } of totals) await addToTotals(db, heir, mode, counts);
  await mergeRatings(db, heir, former);
  await mergeBotWins(db, heir, former);
}

async function mergeSelves(db: Database, heir: string, former: string): Promise<void> {
  const start = await preferencesOf(db, former);
  if (start) await changePreferences(db, heir, { changes: {}, start });
  const gone = await db
    .deleteFrom('players')
    .where('player_hash', '=', former)
    .returningAll()
    .executeTakeFirstOrThrow();
  const heirs = db.updateTable('players').where('player_hash', '=', heir);
  if (gone.is_private) await heirs.set({ is_private: 1 }).execute();
  await heirs.set({ first_at: gone.first_at }).where('first_at', '>', gone.first_at).execute();
  const name = await db
    .deleteFrom('names')
    .where('player_hash', '=', former)
    .returningAll()
    .executeTakeFirst();
  if (!name) return;
  await db
    .insertInto('names')
    .values({ ...name, player_hash: heir })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** For a transaction that has claimed both. All that was the former's is the heir's. */
export async function merge(db: Database, heir: string, former: string, now: number): Promise<void> {
  await mergeGames(db, heir, former, now);
  await mergeSelves(db, heir, former);
  const halls = await db.deleteFrom('hall_people').where('player_hash', '=', former).returningAll().execute();
  for (const { hall_id, came_at } of halls) await addToHall(db, hall_id, heir, came_at);

  await db
    .updateTable('devices')
    .set({ player_hash: heir, linked_at: now })
    .where('player_hash', '=', former)
    .execute();
  await releaseSurplus(db, heir, now);
  for (const table of ['aliases', 'recovery_keys'] as const)
    await db.updateTable(table).set({ player_hash: heir }).where('player_hash', '=', former).execute();
  const alias = { former_hash: former, id: playerIdOf(former), player_hash: heir, merged_at: now };
  await db.insertInto('aliases').values(alias).execute();
  const surplus = (await formerHashesOf(db, heir)).slice(ALIASES_AT_EACH_END, -ALIASES_AT_EACH_END);
  if (surplus.length > 0) await db.deleteFrom('aliases').where('former_hash', 'in', surplus).execute();
}
