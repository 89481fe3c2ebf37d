import type { Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('bot_wins')
    .addColumn('player_hash', 'text', (column) => column.notNull())
    .addColumn('level', 'bigint', (column) => column.notNull())
    .addColumn('won_at', 'bigint', (column) => column.notNull())
    .addPrimaryKeyConstraint('bot_wins_key', ['player_hash', 'level'])
    .execute();
}
