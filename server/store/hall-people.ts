import { sql } from 'kysely';
import type { Database } from './database.ts';

/** Past this, those who have stayed away longest lapse. */
const MOST_HALL_PEOPLE = 500;

export async function addToHall(
  db: Database,
  hall_id: string,
  player_hash: string,
  came_at: number,
): Promise<void> {
  await db
    .insertInto('hall_people')
    .values({ hall_id, player_hash, came_at })
    .onConflict((conflict) =>
      conflict.columns(['hall_id', 'player_hash']).doUpdateSet({ came_at: sql`excluded.came_at` }),
    )
    .execute();
  const latest = db
    .selectFrom('hall_people')
    .select('player_hash')
    .where('hall_id', '=', hall_id)
    .orderBy('came_at', 'desc')
    .limit(MOST_HALL_PEOPLE);
  await db
    .deleteFrom('hall_people')
    .where('hall_id', '=', hall_id)
    .where('player_hash', 'not in', latest)
    .execute();
}

export async function dropFromHall(
  db: Database,
  hall: string,
  who: 'in' | 'not in',
  players: readonly string[],
): Promise<void> {
  // An empty list is no SQL.
  await db
    .deleteFrom('hall_people')
    .where('hall_id', '=', hall)
    .where('player_hash', who, ['', ...players])
    .execute();
}

export async function isOfHall(db: Database, hall: string, playerHash: string): Promise<boolean> {
  const row = db
    .selectFrom('hall_people')
    .select('came_at')
    .where('hall_id', '=', hall)
    .where('player_hash', '=', playerHash);
  return (await row.executeTakeFirst()) !== undefined;
}
