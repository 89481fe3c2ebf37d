import { CompiledQuery, sql } from 'kysely';
import { expect, test } from 'vitest';
import { openStore } from './games.ts';

/** The rows and counts that SQLite and PostgreSQL must both give. `newPlace` gives an empty database. */
export function answersStatements(newPlace) {
  /** Three numbers, and notes that go with the first, whose going must not be counted. */
  async function numbers() {
    const { db } = await openStore(await newPlace());
    await sql`create table numbers (n integer primary key)`.execute(db);
    await sql`create table notes (n integer references numbers on delete cascade on update cascade)`.execute(
      db,
    );
    await sql`insert into numbers values (1), (2), (3); insert into notes values (1), (1)`.execute(db);
    return db;
  }
  const sorted = (rows) => rows.map(({ n }) => n).sort();

  test.each([
    ['insert into numbers values (4), (5)', [], 2, [1, 2, 3, 4, 5]],
    ['insert into numbers values (4), (5) returning n', [4, 5], 2, [1, 2, 3, 4, 5]],
    ['insert into numbers values (3) on conflict do nothing returning n', [], 0, [1, 2, 3]],
    ['update numbers set n = n + 5 where n < 3', [], 2, [3, 6, 7]],
    ['update numbers set n = n + 5 where n < 3 returning n', [6, 7], 2, [3, 6, 7]],
    ['update numbers set n = 0 where n > 3', [], 0, [1, 2, 3]],
    ['delete from numbers', [], 3, []],
    ['delete from numbers where n = 1 returning n', [1], 1, [2, 3]],
    ['with low as (select n from numbers where n < 3) select n from low', [1, 2], 0, [1, 2, 3]],
    ['with low as (select 1 as n) delete from numbers where n in (select n from low)', [], 1, [2, 3]],
    ['with high as (select 9) insert into numbers select * from high returning n', [9], 1, [1, 2, 3, 9]],
    ['/* all */ select n from numbers', [1, 2, 3], 0, [1, 2, 3]],
    ['-- select\n delete from numbers where n = 2', [], 1, [1, 3]],
    ['  SELECT n FROM numbers', [1, 2, 3], 0, [1, 2, 3]],
    ['create index later on numbers (n)', [], 0, [1, 2, 3]],
  ])('%j gives %j and changes %i', async (statement, rows, changed, left) => {
    const db = await numbers();
    const result = await db.executeQuery(CompiledQuery.raw(statement));
    expect([sorted(result.rows), Number(result.numAffectedRows ?? 0)]).toEqual([rows, changed]);
    expect(sorted(await db.selectFrom('numbers').select('n').execute())).toEqual(left);
  });

  test('a select that is asked again follows its parameters, the rows and the columns', async () => {
    const db = await numbers();
    const above = (least) => db.selectFrom('numbers').selectAll().where('n', '>', least).execute();
    expect([await above(2), await above(3)]).toEqual([[{ n: 3 }], []]);
    await sql`alter table numbers add column m integer; insert into numbers values (4, 5)`.execute(db);
    expect(await above(3)).toEqual([{ n: 4, m: 5 }]);
  });

  test('a read-only transaction that is done, fails or asks nothing leaves the way free for a write', async () => {
    const db = await numbers();
    const read = (query) => db.transaction().setAccessMode('read only').execute(query);
    const write = (n) => db.transaction().execute((trx) => trx.insertInto('numbers').values({ n }).execute());
    await read(async () => {});
    await write(4);
    await expect(read((trx) => trx.selectFrom('nothing').selectAll().execute())).rejects.toThrow('nothing');
    await write(5);
    expect(await read((trx) => trx.selectFrom('numbers').selectAll().execute())).toHaveLength(5);
    await write(6);
  });

  test('built queries, with parameters, give their rows and counts', async () => {
    const db = await numbers();
    expect(await db.insertInto('numbers').values({ n: 4 }).returning('n').execute()).toEqual([{ n: 4 }]);
    const update = db.updateTable('numbers').set({ n: 5 }).where('n', '=', 1);
    expect(await update.executeTakeFirst()).toMatchObject({ numUpdatedRows: 1n });
    expect(await update.executeTakeFirst()).toMatchObject({ numUpdatedRows: 0n });
    const removal = db.deleteFrom('numbers').where('n', '>', 3);
    expect(await removal.executeTakeFirst()).toMatchObject({ numDeletedRows: 2n });
  });
}
