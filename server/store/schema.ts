import { randomBytes } from 'node:crypto';
import type { Kysely, Migration } from 'kysely';
import type { ModeName } from '../../engine/modes.ts';
import type { HumanDevice } from '../protocol/vocabulary.ts';

export interface Tables {
  scores: {
    replay_id: string;
    mode: ModeName;
    player_hash: string;
    /** The player's at the time. One in `names` is shown in its place. */
    name: string;
    device: HumanDevice;
    /** The score, or the time negated, so that more is better in every mode. */
    merit: number;
    score: number;
    time: number;
    lines: number;
    level: number;
    pieces: number;
    /** Milliseconds since 1970. */
    played_at: number;
    /** The server's calendar day at `played_at`, as YYYYMMDD. */
    day: number;
  };
  bests: Pick<Tables['scores'], 'replay_id' | 'mode' | 'player_hash' | 'merit'> & { period: number };
  /** `gzip` holds the public JSON form, so that serving a replay costs no work however long it is. */
  replays: { id: string; gzip: Uint8Array };
  /** The last that each player gave. `given_at` is in milliseconds since 1970. */
  names: { player_hash: string; name: string; given_at: number };
  /** Only private halls in which a host has changed something. `rules` is `HallRules` as JSON. */
  halls: { id: string; rules: string; changed_at: number };
  /** Every code that has replaced another, for good: a forgotten one would open an empty hall. */
  hall_codes: { code: string; hall_id: string };
  secrets: { name: 'hall codes'; value: string };
}

/** Run in order of name, on SQLite and PostgreSQL alike. A released migration never changes. */
export const MIGRATIONS: Record<string, Migration> = {
  '0001-scores-and-replays': {
    async up(db: Kysely<Pick<Tables, 'secrets'>>): Promise<void> {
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
      await db.schema
        .createIndex('bests_in_order')
        .on('bests')
        .columns(['mode', 'period', 'merit'])
        .execute();

      await db.schema
        .createTable('secrets')
        .addColumn('name', 'text', (column) => column.primaryKey())
        .addColumn('value', 'text', (column) => column.notNull())
        .execute();
      const value = randomBytes(32).toString('hex');
      await db.insertInto('secrets').values({ name: 'hall codes', value }).execute();
    },
  },
  '0002-names': {
    async up(db: Kysely<unknown>): Promise<void> {
      await db.schema
        .createTable('names')
        .addColumn('player_hash', 'text', (column) => column.primaryKey())
        .addColumn('name', 'text', (column) => column.notNull())
        .addColumn('given_at', 'bigint', (column) => column.notNull())
        .execute();
    },
  },
  '0003-halls': {
    async up(db: Kysely<unknown>): Promise<void> {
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
    },
  },
};
