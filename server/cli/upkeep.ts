import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { copyDatabase, openDatabase, sqliteFileIn, type Database } from '../store/database.ts';
import { prune, type PruneRequest } from '../store/prune/prune.ts';
import { REPLAY_ID, ScoreStore } from '../store/score-store.ts';
import { databaseUrl } from './values.ts';

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** A mistyped --data must not make an empty database and report on that. */
async function withDatabase<Result>(data: string, work: (db: Database) => Promise<Result>): Promise<Result> {
  const place = { data: resolve(data), databaseUrl: databaseUrl() };
  if (!place.databaseUrl && !existsSync(sqliteFileIn(data))) {
    throw new Error(`There is no database in ${place.data}. Name the server's folder with --data.`);
  }
  const db = await openDatabase(place);
  return work(db).finally(() => db.destroy());
}

export async function backup(file: string, { data }: { data: string }): Promise<void> {
  if (databaseUrl()) {
    throw new Error(
      'DATABASE_URL is set. Back up PostgreSQL with: pg_dump --format=custom --file=FILE "$DATABASE_URL"',
    );
  }
  const target = resolve(file);
  if (existsSync(target)) throw new Error(`${file} already exists. Name a new file.`);
  await withDatabase(data, async (db) => {
    await mkdir(dirname(target), { recursive: true });
    // A copy that broke off must never look like a backup.
    const partial = `${target}.${process.pid}.partial`;
    try {
      await copyDatabase(db, partial);
      await rename(partial, target);
    } finally {
      await rm(partial, { force: true });
    }
  });
  console.log(`Wrote ${target}`);
}

export async function removeScore(
  replay: string,
  { data, all = false }: { data: string; all?: boolean },
): Promise<void> {
  const id = REPLAY_ID.exec(replay.toLowerCase())?.[0];
  if (!id)
    throw new Error('That holds no replay id, which is 24 hex digits. /api/scores lists them as replayId.');
  const removed = await withDatabase(data, (db) => new ScoreStore(db).remove(id, all));
  if (removed === 0) throw new Error(`There is no replay ${id}.`);
  console.log(`Removed ${counted(removed, 'game')}.`);
}

export async function pruneGames({ data, ...request }: PruneRequest & { data: string }): Promise<void> {
  const { games, bytes, undatedKept } = await withDatabase(data, (db) => prune(db, request));
  const megabytes = (bytes / 2 ** 20).toFixed(1);
  console.log(`${request.dryRun ? 'Would remove' : 'Removed'} ${counted(games, 'game')} (${megabytes} MB).`);
  if (undatedKept > 0)
    console.log(`Left out ${counted(undatedKept, 'versus replay')} of unknown age; see --undated.`);
}
