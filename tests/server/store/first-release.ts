import { cpSync, readFileSync } from 'node:fs';
import { Kysely, Migrator } from 'kysely';
import { sqliteFileIn } from '../../../server/store/database.ts';
import { MIGRATIONS } from '../../../server/store/migrations/index.ts';
import { migratingPostgresDialect } from '../../../server/store/postgres.ts';
import { sqliteDialect } from '../../../server/store/sqlite.ts';
import { temporaryFolder } from '../../support/folders.ts';

// The first release wrote this database. Every later one must open it with these results: never remake it.
const FIXTURE = 'tests/fixtures/database-v1';
const ITS_MIGRATION = '0001-scores-and-replays';
const TABLES = ['replays', 'scores', 'bests', 'secrets'];

export const EXPECTED = JSON.parse(readFileSync(`${FIXTURE}/expected.json`, 'utf8'));

/** Runs `work` on a database as it is, with no migration. */
export async function unmigrated({ data, databaseUrl }, work) {
  const dialect = databaseUrl ? migratingPostgresDialect(databaseUrl) : sqliteDialect(sqliteFileIn(data));
  const db = new Kysely({ dialect });
  return work(db).finally(() => db.destroy());
}

export const migrateToFirstRelease = (db) =>
  new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateTo(ITS_MIGRATION);

export function onSqlite() {
  const data = temporaryFolder();
  cpSync(FIXTURE, data, { recursive: true });
  return { data };
}

export const everyRowIn = (place) =>
  unmigrated(place, async (db) => {
    const rows = {};
    for (const table of TABLES) rows[table] = await db.selectFrom(table).selectAll().execute();
    rows.replays = rows.replays.map(({ id, gzip }) => ({ id, gzip: Buffer.from(gzip) }));
    return rows;
  });

/** The same rows, in the tables that the first release makes on PostgreSQL. */
export async function onPostgres(databaseUrl) {
  const rows = await everyRowIn(onSqlite());
  await unmigrated({ databaseUrl }, async (db) => {
    await migrateToFirstRelease(db);
    await db.deleteFrom('secrets').execute();
    for (const table of TABLES) await db.insertInto(table).values(rows[table]).execute();
  });
  return { databaseUrl };
}
