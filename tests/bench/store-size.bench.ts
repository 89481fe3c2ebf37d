import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { RANKED_MODES } from '../../engine/modes.ts';
import { openDatabase } from '../../server/store/database.ts';
import { readCursor } from '../../server/store/history/games.ts';
import { ScoreStore } from '../../server/store/score-store.ts';
import { dayOf } from '../../server/store/tables/periods.ts';
import { playerIdOf } from '../../server/store/tag.ts';
import { migrateToFirstRelease, unmigrated } from '../server/store/first-release.ts';
import { initdbPath, startPostgres } from '../support/backends.ts';
import type { Bench } from './run.ts';

const SIZES = [10_000, 1_000_000];
/** The crowd grows with the games, since a place is counted among players. */
const GAMES_A_PLAYER = 10;
/** Those whose profiles are read. Between them they have half of the smaller store's games. */
const REGULARS = { players: 25, games: 200 };
const ROUNDS = 20;

/** As the first release stored them, all on one day. Each result is the product of two even spreads. */
async function fill(db, games) {
  await migrateToFirstRelease(db);
  const number = (value) => sql.raw(`cast(${value} as bigint)`);
  const spread = (prime) => sql`(300 + (n * n % 9999991 * ${number(prime)}) % 1000003 % 700)`;
  const regularsEvery = number(games / (REGULARS.players * REGULARS.games));
  const modes = sql.raw(RANKED_MODES.map((mode, index) => `when ${index} then '${mode}'`).join(' '));
  const made = sql`with recursive numbers(n) as (select ${number(0)} union all select n + 1 from numbers where n < ${number(games - 1)}),
    made as (select n, substr(cast(1000000000000 + n * 7919 % 1000003 as text), 2) || '000000000000' as id,
      ${spread(7907)} * ${spread(104_729)} / 4 as result, (n + n / ${regularsEvery} + n / 7) % 4 as mode from numbers)`;
  await sql`${made} insert into replays select id, ${Buffer.alloc(64)} from made`.execute(db);
  await sql`${made} insert into scores select id, case mode ${modes} end,
    case when n % ${regularsEvery} = 0 then 'regular ' || (n / ${regularsEvery} % ${number(REGULARS.players)})
      else 'player ' || (n / ${number(GAMES_A_PLAYER)}) end,
    'Ada', 'keyboard', case when mode % 2 = 0 then result else -result end, result, result, 40, 1, 100,
    ${number(Date.now())} - n, ${number(dayOf(new Date()))} from made`.execute(db);
}

async function storeWith(place, games) {
  await unmigrated(place, (db) => fill(db, games));
  const start = performance.now();
  const db = await openDatabase(place);
  const migration = performance.now() - start;
  const workings = JSON.stringify({ attack: 9, dug: 0, keys: 300, judged: 90, faults: 9, splits: [] });
  await db.updateTable('scores').set({ workings }).where('player_hash', '>=', 'regular').execute();
  // As its own daemon soon would.
  if (place.databaseUrl) await unmigrated(place, (raw) => sql`vacuum analyze`.execute(raw));
  return { store: new ScoreStore(db), migration };
}

const READS = {
  'a profile': ({ profiles }, player) => profiles.profile(playerIdOf(player)),
  'two pages of games': async ({ profiles }, player) => {
    const { next } = await profiles.games(playerIdOf(player), { limit: 20 });
    await profiles.games(playerIdOf(player), { limit: 20, before: readCursor(next) });
  },
  // Of somebody in the thick of the table, where the count is longest.
  'your own place': ({ tables }, _, index) => tables.scores('sprint', {}, `player ${index}`),
};

/** The stores take turns at each read. Gives each one's median, in milliseconds. */
async function timesOf(stores, read) {
  const times = stores.map(() => []);
  for (let turn = 0; turn < ROUNDS * REGULARS.players; turn++)
    for (const [index, { store }] of stores.entries()) {
      const start = performance.now();
      await read(store, `regular ${turn % REGULARS.players}`, turn);
      times[index].push(performance.now() - start);
    }
  return times.map((all) => all.sort((a, b) => a - b)[all.length >> 1]);
}

async function figuresOn(name, newPlace) {
  const stores = [];
  for (const games of SIZES) stores.push(await storeWith(await newPlace(games), games));
  const figures = [
    { what: `${name}: migrating a million games`, value: stores[1].migration / 1000, unit: 's' },
  ];
  for (const [what, read] of Object.entries(READS)) {
    const [small, large] = await timesOf(stores, read);
    figures.push(
      { what: `${name}: ${what}, with ten thousand games`, value: small, unit: 'ms' },
      { what: '  with a million', value: large, unit: 'ms' },
      { what: '  ratio', value: large / small, unit: 'times', atMost: 2 },
    );
  }
  for (const { store } of stores) await store.close();
  return figures;
}

export default {
  name: 'store-size',
  async run() {
    const folder = mkdtempSync(join(tmpdir(), 'minohall-bench-'));
    const postgres = initdbPath && (await startPostgres());
    try {
      return [
        ...(await figuresOn('SQLite', (games) => ({ data: mkdtempSync(join(folder, `${games}-`)) }))),
        ...(postgres
          ? await figuresOn('PostgreSQL', async () => ({ databaseUrl: await postgres.newDatabase() }))
          : []),
      ];
    } finally {
      if (postgres) await postgres.remove();
      rmSync(folder, { recursive: true });
    }
  },
} satisfies Bench;
