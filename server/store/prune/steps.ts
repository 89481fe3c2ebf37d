import { setTimeout as sleep } from 'node:timers/promises';
import type { DeleteResult } from 'kysely';
import type { Database } from '../database.ts';
import { whenUnlocked } from '../patience.ts';

export const HOUR = 60 * 60 * 1000;
/** No "today" is this long, whatever the server's time zone and its clock changes. */
export const LONGEST_DAY = 26 * HOUR;
export const LONGEST_WEEK = 6 * 24 * HOUR + LONGEST_DAY;

/** What one transaction deletes at most, but for a single replay that is larger. */
export const BATCH = { games: 100, bytes: 2 * 2 ** 20 };
/** SQLite has one write lock, which is left free for this many times as long as it was held. */
const REST = 3;

/** Gives how many rows went. */
export async function deleteAndRest(
  db: Database,
  deletion: (trx: Database) => { executeTakeFirstOrThrow(): Promise<DeleteResult> },
): Promise<number> {
  let began = 0;
  const { numDeletedRows } = await whenUnlocked(() => {
    began = performance.now();
    // At this level PostgreSQL refuses to cascade to a best that appears during the statement.
    const transaction = db.transaction().setIsolationLevel('repeatable read');
    return transaction.execute((trx) => deletion(trx).executeTakeFirstOrThrow());
  });
  await sleep(REST * (performance.now() - began));
  return Number(numDeletedRows);
}

/** Deletes what a query finds, a batch at a time, until it finds no more. */
export async function deleteInBatches(
  db: Database,
  deletion: Parameters<typeof deleteAndRest>[1],
): Promise<void> {
  while ((await deleteAndRest(db, deletion)) > 0);
}
