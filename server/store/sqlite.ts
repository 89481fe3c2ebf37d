import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import {
  CompiledQuery,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  type TransactionSettings,
} from 'kysely';

type Reply<Row> = QueryResult<Row> | { fault: { message: string; code?: string } };

/** One connection, in a worker thread, lent to one caller at a time. */
class ThreadDriver implements Driver, DatabaseConnection {
  private readonly thread: Worker;
  private crash: Error | null = null;
  private lastLoan = Promise.resolve();
  /** A round trip costs more than most reads do, so a read-only transaction's begin and commit wait for none. */
  private reading: 'toBegin' | 'begun' | null = null;
  private endLoan = (): void => {};

  constructor(file: string) {
    this.thread = new Worker(new URL('sqlite-thread.js', import.meta.url), {
      workerData: file,
      execArgv: [],
    });
    this.thread.on('error', (error) => (this.crash = error));
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<DatabaseConnection> {
    const earlier = this.lastLoan;
    let end = this.endLoan;
    this.lastLoan = new Promise((resolve) => (end = resolve));
    await earlier;
    this.endLoan = end;
    return this;
  }

  async releaseConnection(): Promise<void> {
    this.endLoan();
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.crash) throw this.crash;
    const begins = this.reading === 'toBegin';
    if (begins) this.reading = 'begun';
    this.thread.postMessage({ sql, parameters, begins });
    const [reply] = (await once(this.thread, 'message')) as [Reply<Row>];
    if ('fault' in reply) throw Object.assign(new Error(reply.fault.message), { code: reply.fault.code });
    return reply;
  }

  async *streamQuery<Row>(query: CompiledQuery): AsyncIterableIterator<QueryResult<Row>> {
    yield await this.executeQuery<Row>(query);
  }

  async beginTransaction(
    _connection: DatabaseConnection,
    { accessMode }: TransactionSettings,
  ): Promise<void> {
    if (accessMode === 'read only') this.reading = 'toBegin';
    else await this.run('begin immediate');
  }

  commitTransaction(): Promise<void> {
    return this.end('commit');
  }

  rollbackTransaction(): Promise<void> {
    return this.end('rollback');
  }

  async destroy(): Promise<void> {
    await this.acquireConnection();
    // This leaves everything in the main file, for those who copy it. If it fails, the log still holds the rest.
    await this.run('pragma wal_checkpoint(truncate)').catch(() => {});
    this.crash = new Error('The database is closed');
    await this.thread.terminate();
    this.endLoan();
  }

  private async end(how: 'commit' | 'rollback'): Promise<void> {
    const { reading } = this;
    this.reading = null;
    if (!reading) await this.run(how);
    else if (reading === 'begun') this.thread.postMessage('endRead');
  }

  private async run(sql: string): Promise<void> {
    await this.executeQuery(CompiledQuery.raw(sql));
  }
}

/** Migrations run in a transaction, which also keeps two processes that share the file apart. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export function sqliteDialect(file: string): Dialect {
  return {
    createDriver: () => new ThreadDriver(file),
    createAdapter: () => new TransactionalAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
