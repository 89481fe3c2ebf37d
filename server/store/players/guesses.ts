import { sql } from 'kysely';
import { LINK_CODE_LIFE } from '../../protocol/devices.ts';
import type { Database } from '../database.ts';

/** Wrong codes in one stretch of a code's life, counted in the database so that every process shares them. */
export const MOST_GUESSES = { address: 20, everybody: 300 };
export const EVERYBODY = '';

export const stretchEndsAt = (now: number): number => (Math.floor(now / LINK_CODE_LIFE) + 1) * LINK_CODE_LIFE;

/** For a transaction, which then holds the count until it ends. Gives the count. */
export async function countGuess(
  db: Database,
  guesser: string,
  now: number,
  change: 1 | -1 = 1,
): Promise<number> {
  const { wrong } = await db
    .insertInto('guesses')
    .values({ guesser, ends_at: stretchEndsAt(now), wrong: change })
    .onConflict((conflict) =>
      conflict.columns(['guesser', 'ends_at']).doUpdateSet({ wrong: sql`guesses.wrong + excluded.wrong` }),
    )
    .returning('wrong')
    .executeTakeFirstOrThrow();
  if (guesser === EVERYBODY && wrong === 1)
    await db.deleteFrom('guesses').where('ends_at', '<=', now).execute();
  return wrong;
}
