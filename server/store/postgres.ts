import { PostgresDialect, type Dialect } from 'kysely';
import pg from 'pg';
import { PATIENCE } from './patience.ts';

export function postgresDialect(url: string): Dialect {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: PATIENCE,
    lock_timeout: PATIENCE,
    keepAlive: true,
    types,
  });
  // A connection that breaks, idle or in use, would end the process if nothing listened.
  // The query that meets the fault reports it, and the pool connects again.
  const ignore = (): void => {};
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return new PostgresDialect({ pool });
}
