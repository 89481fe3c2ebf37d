import { sql, type ColumnDataType, type CreateTableBuilder, type Kysely } from 'kysely';
import type { Tables } from '../schema.ts';
import { bandOf } from '../tables/band-of.ts';
import { ALL_TIME, dayOf, daysIn, weekOf } from '../tables/periods.ts';
import { playerIdOf } from '../tag.ts';

type Database = Kysely<Tables>;

const TYPES: Record<string, ColumnDataType> = { text: 'text', whole: 'bigint', real: 'double precision' };
const ROWS_A_STATEMENT = 2000;
const LADDER = { mode: 'text', period: 'whole', device: 'text' };
const wholes = (...names: string[]): Record<string, string> =>
  Object.fromEntries(names.map((name) => [name, 'whole']));

/** A type that ends in `?` may be null. */
function table(
  db: Database,
  name: string,
  key: string[],
  columns: Record<string, string>,
): CreateTableBuilder<string, string> {
  let made: CreateTableBuilder<string, string> = db.schema.createTable(name);
  for (const [column, type] of Object.entries(columns))
    made = made.addColumn(column, TYPES[type.replace('?', '')], (its) =>
      type.endsWith('?') ? its : its.notNull(),
    );
  return made.addPrimaryKeyConstraint(`${name}_key`, key);
}

async function createTables(db: Database): Promise<void> {
  const player_hash = 'text';
  await db.schema.dropTable('bests').execute();
  await db.schema.alterTable('scores').addColumn('workings', 'text').execute();
  for (const made of [
    table(db, 'players', ['player_hash'], {
      player_hash,
      id: 'text',
      preferences: 'text?',
      ...wholes('is_private', 'first_at'),
    }),
    table(db, 'devices', ['device_hash'], {
      device_hash: 'text',
      player_hash,
      kind: 'text',
      ...wholes('linked_at', 'seen_at'),
    }),
    table(db, 'aliases', ['former_hash'], {
      former_hash: 'text',
      id: 'text',
      player_hash,
      merged_at: 'whole',
    }),
    table(db, 'recovery_keys', ['key_hash'], { key_hash: 'text', player_hash, made_at: 'whole' }),
    table(db, 'link_codes', ['code'], {
      ...{ code: 'text', shower: 'text', address: 'text', enterer: 'text?', outcome: 'text?' },
      ...wholes('check_number', 'ends_at'),
    }),
    table(db, 'guesses', ['guesser', 'ends_at'], { guesser: 'text', ...wholes('ends_at', 'wrong') }),
    table(db, 'bests', ['player_hash', 'period', 'mode', 'device'], {
      ...{ player_hash, ...LADDER, replay_id: 'text' },
      ...wholes('band', 'merit', 'played_at'),
    }).addForeignKeyConstraint('bests_game', ['replay_id'], 'scores', ['replay_id'], (key) =>
      key.onDelete('cascade'),
    ),
    table(db, 'bands', ['mode', 'period', 'device', 'band'], { ...LADDER, ...wholes('band', 'players') }),
    table(db, 'totals', ['player_hash', 'mode'], {
      player_hash,
      mode: 'text',
      ...wholes('games', 'wins', 'time', 'lines', 'pieces'),
    }),
    table(db, 'sets', ['id'], { id: 'text', rules: 'text', ...wholes('first_to', 'rated', 'played_at') }),
    table(db, 'contenders', ['set_id', 'position'], {
      ...{ set_id: 'text', player_hash: 'text?', name: 'text', device: 'text' },
      ...wholes('position', 'team', 'place', 'wins', 'played_at'),
      ...wholes('time', 'pieces', 'attack', 'dug', 'keys', 'judged', 'faults'),
      ...{ rating_before: 'real?', rating_after: 'real?' },
    }).addForeignKeyConstraint('contenders_set', ['set_id'], 'sets', ['id'], (key) =>
      key.onDelete('cascade'),
    ),
    table(db, 'ratings', ['player_hash'], {
      ...{ player_hash, rating: 'real', deviation: 'real', volatility: 'real' },
      ...wholes('band', 'sets', 'wins', 'rated_at'),
    }),
    table(db, 'hall_people', ['hall_id', 'player_hash'], { hall_id: 'text', player_hash, came_at: 'whole' }),
  ])
    await made.execute();
}

async function createIndexes(db: Database): Promise<void> {
  await db.schema.dropIndex('scores_of_player').execute();
  for (const [name, columns] of Object.entries({
    // Not unique: PostgreSQL would fail one of two who add the same player at once.
    players_by_id: 'players (id)',
    devices_of_player: 'devices (player_hash)',
    aliases_by_id: 'aliases (id)',
    aliases_of_player: 'aliases (player_hash)',
    recovery_keys_of_player: 'recovery_keys (player_hash)',
    scores_of_player: 'scores (player_hash, played_at, replay_id)',
    scores_of_player_in_mode: 'scores (player_hash, mode, played_at, replay_id, merit)',
    bests_of_replay: 'bests (replay_id)',
    bests_in_order: 'bests (mode, period, device, band desc, merit desc, played_at, replay_id)',
    contenders_of_player: 'contenders (player_hash, played_at, set_id)',
    ratings_in_order: 'ratings (band desc, rating desc, player_hash)',
    halls_of_player: 'hall_people (player_hash)',
  }))
    await sql.raw(`create index ${name} on ${columns}`).execute(db);
}

/** Every table that could still be shown: a day or a week that was over before the last game is not. */
async function periodsInUse(db: Database): Promise<number[]> {
  const { rows } = await sql<{ day: number }>`select distinct day from scores order by day`.execute(db);
  const days = rows.map(({ day }) => day);
  const [monday] = daysIn(weekOf(Math.min(dayOf(new Date()), days.at(-1) ?? Infinity)));
  const recent = days.filter((day) => day >= monday);
  return [ALL_TIME, ...recent, ...new Set(recent.map(weekOf))];
}

async function fillPlayers(
  db: Database,
  periods: readonly number[],
  hashes: readonly string[],
): Promise<void> {
  const theirs = db
    .selectFrom('scores')
    .where('player_hash', '>=', hashes[0])
    .where('player_hash', '<=', hashes.at(-1)!);
  const firsts = await theirs
    .select(['player_hash', ({ fn }) => fn.min<number>('played_at').as('first_at')])
    .groupBy('player_hash')
    .execute();
  const players = firsts.map((first) => ({
    ...first,
    id: playerIdOf(first.player_hash),
    is_private: 0 as const,
  }));
  await db.insertInto('players').values(players).execute();

  for (const period of periods) {
    const [from, to] = daysIn(period);
    const placeAmong = (group: string): ReturnType<typeof sql<number>> =>
      sql`row_number() over (partition by ${sql.raw(group)} order by merit desc, played_at, replay_id)`;
    const games = theirs
      .where('day', '>=', from)
      .where('day', '<=', to)
      .select(['player_hash', 'mode', 'device', 'merit', 'played_at', 'replay_id'])
      .select([
        placeAmong('player_hash, mode').as('ofAll'),
        placeAmong('player_hash, mode, device').as('ofDevice'),
      ]);
    const found = await db.selectFrom(games.as('games')).selectAll().where('ofDevice', '=', 1).execute();
    const bests = found.flatMap(({ ofAll, player_hash, mode, device, merit, played_at, replay_id }) => {
      const best = { player_hash, mode, period, merit, played_at, replay_id, band: bandOf(merit) };
      return [{ ...best, device }, ...(ofAll === 1 ? [{ ...best, device: '' as const }] : [])];
    });
    for (let at = 0; at < bests.length; at += ROWS_A_STATEMENT)
      await db
        .insertInto('bests')
        .values(bests.slice(at, at + ROWS_A_STATEMENT))
        .execute();
  }
}

/** Each device that has a score becomes a player. `bests` is derived from the scores, and is made again. */
export async function up(db: Database): Promise<void> {
  await createTables(db);
  const periods = await periodsInUse(db);
  const pages = db
    .selectFrom('scores')
    .select('player_hash')
    .distinct()
    .orderBy('player_hash')
    .limit(ROWS_A_STATEMENT);
  for (let last = ''; ;) {
    const hashes = (await pages.where('player_hash', '>', last).execute()).map((row) => row.player_hash);
    if (hashes.length === 0) break;
    await fillPlayers(db, periods, hashes);
    last = hashes.at(-1)!;
  }
  await sql`insert into bands (mode, period, device, band, players)
    select mode, period, device, band, count(*) from bests group by mode, period, device, band`.execute(db);
  await sql`insert into totals (player_hash, mode, games, wins, time, lines, pieces)
    select player_hash, mode, count(*), 0, sum(time), sum(lines), sum(pieces) from scores group by player_hash, mode`.execute(
    db,
  );
  await createIndexes(db);
}
