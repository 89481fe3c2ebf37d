import { randomBytes } from 'node:crypto';
import type { Kysely, Migration } from 'kysely';
import type { ModeName } from '../../engine/modes.ts';
import type { HumanDevice } from '../protocol/vocabulary.ts';

export interface Tables {
  scores: {
    replay_id: string;
    mode: ModeName;
    player_hash: string;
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
  /** `gzip` holds the public JSON form, so that serving a replay costs no work however long it is. */
  replays: { id: string; gzip: Uint8Array };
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
        .addColumn('replay_id', 'text', (column) => column.primaryKey().references('replays.id'));
      for (const name of ['mode', 'player_hash', 'name', 'device']) {
        scores = scores.addColumn(name, 'text', (column) => column.notNull());
      }
      for (const name of ['merit', 'score', 'time', 'lines', 'level', 'pieces', 'played_at', 'day']) {
        scores = scores.addColumn(name, 'bigint', (column) => column.notNull());
      }
      await scores.execute();

      const indexes = {
        scores_of_all_time: ['mode', 'merit'],
        scores_of_day: ['mode', 'day', 'merit'],
        scores_of_player: ['player_hash', 'mode', 'merit'],
      };
      for (const [name, columns] of Object.entries(indexes)) {
        await db.schema.createIndex(name).on('scores').columns(columns).execute();
      }

      await db.schema
        .createTable('secrets')
        .addColumn('name', 'text', (column) => column.primaryKey())
        .addColumn('value', 'text', (column) => column.notNull())
        .execute();
      const value = randomBytes(32).toString('hex');
      await db.insertInto('secrets').values({ name: 'hall codes', value }).execute();
    },
  },
};
