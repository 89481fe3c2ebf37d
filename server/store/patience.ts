import { setTimeout as sleep } from 'node:timers/promises';

/** How long work waits for a database that is locked or restarting. */
export const PATIENCE = 3000;
/** When work is given up even though the database has not answered at all. */
const DEADLINE = 5000;
const RETRY_INTERVAL = 100;

/** SQLite is locked; PostgreSQL is down, or starting. Each leaves the work undone, so it is safe to repeat. */
const PASSING_FAULT = /^(SQLITE_BUSY|ECONNREFUSED$|57P03$)/;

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

/** Waits between attempts rather than inside the database, so that one locked write holds up nothing else. */
export function patiently<Result>(work: () => Promise<Result>): Promise<Result> {
  return within(DEADLINE, whenUnlocked(work), 'The database');
}
