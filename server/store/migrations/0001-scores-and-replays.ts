import { randomBytes } from 'node:crypto';
import type { Kysely } from 'kysely';
import type { Tables } from '../schema.ts';

export async function up(db: Kysely<Pick<Tables, 'secrets'>>): Promise<void> {
  await db.schema
    .createTable('replays')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('gzip', 'bytea', (column) => column.notNull())
    .execute();

  let scores = db.schema
    .createTable('scores')
    .addColumn('replay_id', 'text', (column) =>
      column.primaryKey().references('replays.id').onDelete('cascade'),
    );
  for (const name of ['mode', 'player_hash', 'name', 'device']) {
    scores = scores.addColumn(name, 'text', (column) => column.notNull());
  }
  for (const name of ['merit', 'score', 'time', 'lines', 'level', 'pieces', 'played_at', 'day']) {
    scores = scores.addColumn(name, 'bigint', (column) => column.notNull());
  }
  await scores.execute();

  await db.schema
    .createTable('bests')
    .addColumn('player_hash', 'text', (column) => column.notNull())
    .addColumn('period', 'bigint', (column) => column.notNull())
    .addColumn('mode', 'text', (column) => column.notNull())
    .addColumn('merit', 'bigint', (column) => column.notNull())
    .addColumn('replay_id', 'text', (column) =>
      column.notNull().references('scores.replay_id').onDelete('cascade'),
    )
    .addPrimaryKeyConstraint('bests_of_player', ['player_hash', 'period', 'mode'])
    .execute();

  await db.schema.createIndex('scores_of_player').on('scores').column('player_hash').execute();
  await db.schema.createIndex('bests_of_replay').on('bests').column('replay_id').execute();
  await db.schema.createIndex('bests_in_order').on('bests').columns(['mode', 'period', 'merit']).execute();

  await db.schema
    .createTable('secrets')
    .addColumn('name', 'text', (column) => column.primaryKey())
    .addColumn('value', 'text', (column) => column.notNull())
    .execute();
  const value = randomBytes(32).toString('hex');
  await db.insertInto('secrets').values({ name: 'hall codes', value }).execute();
}
