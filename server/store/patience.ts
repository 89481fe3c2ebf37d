import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { Declined } from './declined.ts';

/** How long work waits for a database that is locked or restarting. */
export const PATIENCE = 3000;
/** When work is given up even though the database has not answered at all. */
export const DEADLINE = 5000;
const RETRY_INTERVAL = 100;

/** SQLite is locked; PostgreSQL is down, is starting or met a rival. Each leaves the work undone, so it is safe to repeat. */
const PASSING_FAULT = /^(SQLITE_BUSY|ECONNREFUSED$|57P03$|40001$|40P01$)/;

/** PostgreSQL's classes for a lost link, a rival transaction and a restart; a lock, an idle end, a standby, no room. */
const PASSING_STATE = /^(08|40|57|55P03|25P03|25006|53300)/;

/** False where the database itself has said no for a reason that time will not mend, such as a full disk. */
export function mayPass(error: unknown): boolean {
  const { code = '' } = error as NodeJS.ErrnoException;
  if (error instanceof Declined) return false;
  if (error instanceof pg.DatabaseError) return PASSING_STATE.test(code);
  return !code.startsWith('SQLITE_') || PASSING_FAULT.test(code);
}

/** Waits between attempts rather than inside the database, so that one locked write holds up nothing else. */
export async function whenUnlocked<Result>(work: () => Promise<Result>): Promise<Result> {
  const until = performance.now() + PATIENCE;
  for (;;) {
    try {
      return await work();
    } catch (error) {
      const { code = '' } = error as NodeJS.ErrnoException;
      if (!PASSING_FAULT.test(code) || performance.now() > until) throw error;
    }
    await sleep(RETRY_INTERVAL);
  }
}

export function within<Result>(limit: number, work: Promise<Result>, who: string): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`${who} did not answer within ${limit} ms`)), limit);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
