import { sql } from 'kysely';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  initdbPath,
  lockTable,
  pgbouncerPath,
  startPgBouncer,
  startPostgres,
} from '../../support/backends.ts';
import { startServerProcess } from '../../support/cli.ts';
import { send } from '../../support/join.ts';
import { playForScore, visit } from '../../support/scoring-client.ts';
import { game, openStore } from './games.ts';

describe.skipIf(!initdbPath || !pgbouncerPath)('through PgBouncer in transaction mode', () => {
  let postgres;
  let pooler;
  beforeAll(async () => {
    postgres = await startPostgres();
    pooler = await startPgBouncer(postgres);
  });
  afterAll(() => pooler.remove().finally(postgres.remove));

  test('two processes start together on an empty database, and share their scores', async () => {
    const env = { DATABASE_URL: await pooler.newDatabase() };
    const [a, b] = await Promise.all([startServerProcess({ env }), startServerProcess({ env })]);
    const { storage, replayId } = await playForScore(await visit(a.url));
    expect(storage).toBe('saved');
    expect((await send(`${b.url}/api/scores`)).json.allTime).toMatchObject([{ replayId }]);
  });

  test("many migrate at once, and leave no lock or setting on the pooler's connections", async () => {
    const databaseUrl = await pooler.newDatabase();
    const opened = await Promise.all(Array.from({ length: 6 }, () => openStore({ databaseUrl })));
    await Promise.all(opened.map(({ store }) => store.save(game())));
    const secrets = await Promise.all(opened.map(({ store }) => store.hallCodeSecret()));
    expect(new Set(secrets).size).toBe(1);

    const leftOver = sql`select current_setting('lock_timeout') as timeout, count(*) as locks from pg_locks where locktype = 'advisory'`;
    for (const { db } of opened)
      expect((await leftOver.execute(db)).rows).toEqual([{ timeout: '0', locks: 0 }]);
  });

  test('the lock timeout holds, and a game is saved once the table is free', async () => {
    const databaseUrl = await pooler.newDatabase();
    const { db, store } = await openStore({ databaseUrl });
    const unlock = await lockTable(databaseUrl, 'scores');
    const saved = store.save(game());
    await expect(store.tables.scores('marathon')).rejects.toThrow(/lock timeout/);
    const timeout = await db.transaction().execute((trx) => sql`show lock_timeout`.execute(trx));
    expect(timeout.rows).toEqual([{ lock_timeout: '3s' }]);
    await unlock();
    expect(await saved).toMatchObject({ record: true });
  });
});
