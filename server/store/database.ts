import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Kysely, Migrator, sql } from 'kysely';
import { MIGRATIONS } from './migrations/index.ts';
import { whenUnlocked } from './patience.ts';
import { migratingPostgresDialect, postgresDialect } from './postgres.ts';
import type { Tables } from './schema.ts';
import { sqliteDialect } from './sqlite.ts';

export type Database = Kysely<Tables>;

export interface DatabasePlace {
  /** The folder of the SQLite file, which is used unless `databaseUrl` names a PostgreSQL database. */
  readonly data: string;
  readonly databaseUrl?: string;
}

export const sqliteFileIn = (data: string): string => join(data, 'minohall.db');

async function setUpSqlite(db: Database): Promise<void> {
  // With a write-ahead log, reading goes on while another program holds the write lock.
  await sql`pragma journal_mode = wal`.execute(db);
  await sql`pragma synchronous = full`.execute(db);
  await sql`pragma foreign_keys = on`.execute(db);
}

const migratorOf = (db: Database): Migrator =>
  new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });

async function migrate(db: Database, databaseUrl: string | undefined): Promise<void> {
  // Reading first lets a server start on an up-to-date database that is locked, or whose disk is full.
  const known = await migratorOf(db).getMigrations();
  if (known.some(({ executedAt }) => !executedAt)) {
    const migrating = databaseUrl
      ? new Kysely<Tables>({ dialect: migratingPostgresDialect(databaseUrl) })
      : null;
    const { error } = await migratorOf(migrating ?? db).migrateToLatest();
    await migrating?.destroy();
    if (error) throw error;
  }
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  if (rows.some(({ name }) => !(name in MIGRATIONS))) {
    throw new Error('a newer release of Minohall has changed it; upgrade, or restore a backup');
  }
}

/** Opens the database, making it or bringing it up to date as needed. */
export async function openDatabase({ data, databaseUrl }: DatabasePlace): Promise<Database> {
  let db: Database | undefined;
  try {
    if (!databaseUrl) await mkdir(data, { recursive: true });
    const dialect = databaseUrl ? postgresDialect(databaseUrl) : sqliteDialect(sqliteFileIn(data));
    const opened = (db = new Kysely<Tables>({ dialect }));
    await whenUnlocked(async () => {
      if (!databaseUrl) await setUpSqlite(opened);
      await migrate(opened, databaseUrl);
    });
    return opened;
  } catch (error) {
    await db?.destroy();
    const { message, code } = error as NodeJS.ErrnoException;
    const which = databaseUrl ? 'the PostgreSQL database' : sqliteFileIn(data);
    const advice = databaseUrl ? 'Check DATABASE_URL.' : 'Check that --data names a folder you can write to.';
    throw new Error(`Cannot open ${which}: ${message || code}. ${code ? advice : ''}`.trim(), {
      cause: error,
    });
  }
}

/** Writes a consistent copy of a SQLite database to a new file, while a server may be using it. */
export async function copyDatabase(db: Database, file: string): Promise<void> {
  await whenUnlocked(() => sql`vacuum into ${file}`.execute(db));
}
