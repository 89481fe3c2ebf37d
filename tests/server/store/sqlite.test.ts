import { copyFileSync, statSync, writeFileSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { sqliteFileIn } from '../../../server/store/database.ts';
import { temporaryFolder } from '../../support/folders.ts';
import { game, lockSqlite, openStore, storedReplay } from './games.ts';
import { keepsTournaments } from './tournaments-suite.ts';
import { keepsBotWins } from './bot-wins-suite.ts';
import { keepsHalls } from './halls-suite.ts';
import { keepsNames } from './names-suite.ts';
import { keepsPlayers } from './players-suite.ts';
import { keepsProfiles } from './profiles-suite.ts';
import { keepsRatings } from './ratings-suite.ts';
import { answersStatements } from './statement-suite.ts';
import { behavesAsAStore } from './store-suite.ts';

describe('on SQLite', () => {
  const newPlace = async () => ({ data: temporaryFolder() });

  behavesAsAStore(newPlace);
  keepsNames(newPlace);
  keepsHalls(newPlace);
  keepsPlayers(newPlace);
  keepsProfiles(newPlace);
  keepsRatings(newPlace);
  keepsBotWins(newPlace);
  keepsTournaments(newPlace);
  answersStatements(newPlace);
});

test('while locked it reads, keeps the event loop turning, and a save that it gives up is gone for good', async () => {
  const data = temporaryFolder();
  const { store } = await openStore({ data }, undefined, { lastChance: 100 });
  await store.save(game({ score: 1 }));
  const unlock = lockSqlite(data);

  let settled = 0;
  const closing = new AbortController();
  const saves = Array.from({ length: 8 }, () =>
    store.save(game({ score: 2 }), { closing: closing.signal }).finally(() => settled++),
  );
  const outcomes = Promise.allSettled(saves);
  for (let turn = 0; turn < 20; turn++) {
    await nextTurn();
    expect(await store.bestsOf('ada')).toEqual({ marathon: 1 });
  }
  expect(settled).toBe(0);
  closing.abort();
  expect((await outcomes).map(({ reason }) => reason.cause.code)).toEqual(Array(8).fill('SQLITE_BUSY'));

  unlock();
  expect(await store.bestsOf('ada')).toEqual({ marathon: 1 });
  expect(await store.save(game({ score: 2 }))).toMatchObject({ record: true });
});

test('names and a first save that wait for a lock end at the last name', async () => {
  const data = temporaryFolder();
  const { store } = await openStore({ data });
  const unlock = lockSqlite(data);
  const saved = store.save(game({ name: 'Guest 230' }));
  const renames = ['A', 'Ad', 'Ada'].map((name, at) => store.rename({ deviceHash: 'ada', name, at }));
  for (let read = 0; read < 20; read++) expect(await store.bestsOf('ada')).toEqual({});
  unlock();
  await Promise.all(renames);
  expect(await store.playerOf((await saved).replayId)).toMatchObject({ name: 'Ada' });
});

test('opens while locked, and a save outlasts a short lock', async () => {
  const data = temporaryFolder();
  await (await openStore({ data })).store.close();
  const unlock = lockSqlite(data);
  const { store } = await openStore({ data });
  const saved = store.save(game());
  for (let read = 0; read < 20; read++) expect(await store.bestsOf('ada')).toEqual({});
  unlock();
  expect(await saved).toMatchObject({ record: true });
});

test.each([
  ['counts', (insert) => insert],
  ['gives rows', (insert) => insert.returningAll()],
])('a write that %s, and that met a lock, is not done later and holds up no save', async (_, finish) => {
  const data = temporaryFolder();
  const { db, store } = await openStore({ data });
  const unlock = lockSqlite(data);
  const write = finish(db.insertInto('secrets').values({ name: 'late', value: '' }));
  await expect(write.execute()).rejects.toMatchObject({ code: 'SQLITE_BUSY' });
  unlock();
  await db.transaction().execute((trx) => trx.deleteFrom('replays').execute());
  expect(await store.save(game())).toMatchObject({ record: true });
  expect(await db.selectFrom('secrets').select('name').execute()).toEqual([{ name: 'hall codes' }]);
});

test('when full it names the cause, loses nothing, and recovers once there is room', async () => {
  const { db, store } = await openStore({ data: temporaryFolder() });
  await store.save(game({ score: 1 }));
  const events = Array.from({ length: 20_000 }, (_, index) => [index * 7, 'left', index % 2 ? 'up' : 'down']);
  const long = game({ score: 2, events, end: 140_000 });

  await sql`pragma max_page_count = 1`.execute(db);
  await expect(store.save(long)).rejects.toThrow(/disk is full/);
  expect(await store.bestsOf('ada')).toEqual({ marathon: 1 });

  await sql`pragma max_page_count = 1000`.execute(db);
  const { replayId } = await store.save(long);
  expect(await storedReplay(store, replayId)).toEqual(long.replay);
  expect((await store.replay(replayId)).length / events.length).toBeLessThan(5);
});

test('once closed, the main file alone holds everything', async () => {
  const [data, copy] = [temporaryFolder(), temporaryFolder()];
  const { store } = await openStore({ data });
  await store.save(game());
  await store.close();
  copyFileSync(sqliteFileIn(data), sqliteFileIn(copy));
  expect(await (await openStore({ data: copy })).store.bestsOf('ada')).toEqual({ marathon: 100 });
});

test('a read-only transaction sees nothing that another program commits meanwhile', async () => {
  const data = temporaryFolder();
  const [{ db }, other] = [await openStore({ data }), await openStore({ data })];
  const scoresIn = async (from) => (await from.selectFrom('scores').select('mode').execute()).length;
  const read = async (trx) => [
    await scoresIn(trx),
    (await other.store.save(game())).record,
    await scoresIn(trx),
  ];
  expect(await db.transaction().setAccessMode('read only').execute(read)).toEqual([0, true, 0]);
  expect(await scoresIn(db)).toBe(1);
});

test('waits for the disk at each commit', async () => {
  const { db } = await openStore({ data: temporaryFolder() });
  const FULL = 2;
  expect((await sql`select * from pragma_synchronous`.execute(db)).rows).toEqual([{ synchronous: FULL }]);
});

test('names a file that is no database, and leaves it alone', async () => {
  const data = temporaryFolder();
  writeFileSync(sqliteFileIn(data), 'x'.repeat(5000));
  await expect(openStore({ data })).rejects.toThrow(/Cannot open .*minohall\.db: file is not a database/);
  expect(statSync(sqliteFileIn(data)).size).toBe(5000);
});
