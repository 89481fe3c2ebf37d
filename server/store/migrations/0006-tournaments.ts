import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const ofTournament = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references('tournaments.id').onDelete('cascade');

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('tournaments')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('hall_id', 'text', required)
    .addColumn('revision', 'bigint', required)
    .addColumn('title', 'text', required)
    .addColumn('is_started', 'bigint', required)
    .addColumn('champion', 'bigint')
    .addColumn('created_at', 'bigint', required)
    .addColumn('changed_at', 'bigint', required)
    .addColumn('record', 'text', required)
    .execute();
  await db.schema
    .createIndex('tournaments_of_hall')
    .on('tournaments')
    .columns(['hall_id', 'created_at'])
    .execute();

  await db.schema
    .createTable('competitors')
    .addColumn('tournament_id', 'text', ofTournament)
    .addColumn('id', 'bigint', required)
    .addColumn('player_hash', 'text')
    .addColumn('name', 'text', required)
    .addColumn('look', 'text', required)
    .addColumn('rating', 'bigint')
    .addPrimaryKeyConstraint('competitors_key', ['tournament_id', 'id'])
    .execute();
  await db.schema.createIndex('competitors_of_player').on('competitors').column('player_hash').execute();

  await db.schema
    .createTable('tournament_rounds')
    .addColumn('tournament_id', 'text', ofTournament)
    .addColumn('replay_id', 'text', required)
    .addColumn('number', 'bigint', required)
    .addColumn('round', 'text', required)
    .addPrimaryKeyConstraint('tournament_rounds_key', ['tournament_id', 'replay_id', 'number'])
    .execute();

  await db.schema
    .createTable('tournament_replays')
    .addColumn('replay_id', 'text', (column) =>
      column.primaryKey().references('replays.id').onDelete('cascade'),
    )
    .addColumn('tournament_id', 'text', ofTournament)
    .addColumn('competitor', 'bigint')
    .execute();
  await db.schema
    .createIndex('replays_of_tournament')
    .on('tournament_replays')
    .column('tournament_id')
    .execute();
}
