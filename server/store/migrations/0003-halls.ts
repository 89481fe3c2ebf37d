import type { Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('halls')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('rules', 'text', (column) => column.notNull())
    .addColumn('changed_at', 'bigint', (column) => column.notNull())
    .execute();
  await db.schema
    .createTable('hall_codes')
    .addColumn('code', 'text', (column) => column.primaryKey())
    .addColumn('hall_id', 'text', (column) => column.notNull().references('halls.id'))
    .execute();
}
