import type { Socket } from 'node:net';
import {
  CompiledQuery,
  PostgresAdapter,
  PostgresDriver,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type DatabaseConnection,
  type Dialect,
  type TransactionSettings,
} from 'kysely';
import pg from 'pg';
import { DEADLINE, PATIENCE, within } from './patience.ts';

// A pooler may give each transaction another connection, so no setting or lock here outlasts its transaction.

/** The second ends a transaction whose link has died, which would otherwise keep its locks for hours. */
const TIMEOUTS = `set local lock_timeout = ${PATIENCE}; set local idle_in_transaction_session_timeout = ${DEADLINE}`;
/** The number is Kysely's, which the first release locks too. */
const MIGRATION_LOCK = 'select pg_advisory_xact_lock(3853314791062309107)';
const CLOSING_TIME = 500;
/** More than all the lanes of the reads take, so that no flood of them keeps a save waiting. */
const MOST_CONNECTIONS = 15;

const ignore = (): void => {};

class PooledDriver extends PostgresDriver {
  constructor(
    pool: pg.Pool,
    private readonly preamble: string,
  ) {
    super({ pool });
  }

  override async beginTransaction(
    connection: DatabaseConnection,
    settings: TransactionSettings,
  ): Promise<void> {
    const isolation = settings.isolationLevel ? `isolation level ${settings.isolationLevel}` : '';
    const begin = `begin ${isolation} ${settings.accessMode ?? ''}`;
    await connection.executeQuery(CompiledQuery.raw(`${begin}; ${this.preamble}`));
  }

  /** A connection that has stalled must not hold up a shutdown. */
  override destroy(): Promise<void> {
    return within(CLOSING_TIME, super.destroy(), 'PostgreSQL').catch(ignore);
  }
}

/** Kysely's own lock belongs to a session. `MIGRATION_LOCK` takes its place. */
class UnlockingAdapter extends PostgresAdapter {
  override async acquireMigrationLock(): Promise<void> {}
  override async releaseMigrationLock(): Promise<void> {}
}

function newPool(url: string): pg.Pool {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: PATIENCE,
    keepAlive: true,
    max: MOST_CONNECTIONS,
    types,
  });
  // A connection that breaks, idle or in use, would end the process if nothing listened.
  // The query that meets the fault reports it, and the pool connects again.
  return pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
}

/** A link can die without a word. pg's own `query_timeout` would hand such a connection back to the pool. */
function dropSilentConnections(pool: pg.Pool): pg.Pool {
  const socketOf = (client: pg.PoolClient): Socket => client.connection.stream as Socket;
  return pool
    .on('connect', (client) => {
      const socket = socketOf(client);
      socket.on('timeout', () => socket.destroy(new Error(`PostgreSQL was silent for ${DEADLINE} ms`)));
    })
    .on('acquire', (client) => socketOf(client).setTimeout(DEADLINE))
    .on('release', (_error, client) => socketOf(client).setTimeout(0));
}

function dialectOf(pool: pg.Pool, preamble: string): Dialect {
  return {
    createDriver: () => new PooledDriver(pool, preamble),
    createAdapter: () => new UnlockingAdapter(),
    createQueryCompiler: () => new PostgresQueryCompiler(),
    createIntrospector: (db) => new PostgresIntrospector(db),
  };
}

export function postgresDialect(url: string): Dialect {
  return dialectOf(dropSilentConnections(newPool(url)), TIMEOUTS);
}

/** Its transactions wait for those of any other process that is migrating, and may take as long as they need. */
export function migratingPostgresDialect(url: string): Dialect {
  return dialectOf(newPool(url), `${MIGRATION_LOCK}; ${TIMEOUTS}`);
}
