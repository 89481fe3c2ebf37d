// libsql is synchronous, so it gets a thread of its own, where waiting for the disk holds up no game.
// This file is JavaScript because Node starts it directly, also when the rest runs from source.
import { parentPort, workerData } from 'node:worker_threads';
import Database from 'libsql';

const db = new Database(workerData);
const counter = db.prepare('select changes() as latest, total_changes() as total');
const counts = () => /** @type {{ latest: number, total: number }} */ (counter.all()[0]);

const MOST_KEPT = 100;
/** Preparing a select takes longer than running it. @type {Map<string, ReturnType<typeof db.prepare>>} */
const kept = new Map();

/** @type {(sql: string, parameters: unknown[]) => unknown[]} */
function rowsOf(sql, parameters) {
  const statement = kept.get(sql) ?? db.prepare(sql);
  kept.delete(sql);
  // Only `exec` takes several statements at once.
  if (!statement.reader && parameters.length === 0) {
    db.exec(sql);
    return [];
  }
  try {
    const rows = statement.all(parameters);
    if (sql.startsWith('select ')) kept.set(sql, statement);
    if (kept.size > MOST_KEPT) kept.delete([...kept.keys()][0]);
    return rows;
  } catch (error) {
    // One that met a lock stays under way and fails every later commit. libsql cannot reset it, but a refusal ends it.
    if (/** @type {NodeJS.ErrnoException} */ (error).code?.startsWith('SQLITE_BUSY')) {
      db.exec('pragma query_only = on');
      try {
        statement.all(parameters);
      } catch {
        // That is the refusal.
      }
      db.exec('pragma query_only = off');
    }
    throw error;
  }
}

/** @type {(sql: string, parameters: unknown[]) => { rows: unknown[], numAffectedRows?: bigint }} */
function resultOf(sql, parameters) {
  if (sql.startsWith('select ')) return { rows: rowsOf(sql, parameters) };
  const before = counts();
  // After a full disk SQLite has rolled back by itself, and a second rollback would hide the cause.
  const rows = sql === 'rollback' && !db.inTransaction ? [] : rowsOf(sql, parameters);
  // `latest` outlasts statements that change nothing, and `total` also counts cascades.
  const { latest, total } = counts();
  return { rows, numAffectedRows: BigInt(total === before.total ? 0 : latest) };
}

/** @typedef {{ sql: string, parameters: unknown[], begins: boolean }} Query */

parentPort?.on('message', (/** @type {Query | 'endRead'} */ query) => {
  // Nobody waits for this, and it has nothing to store.
  if (query === 'endRead') return void (db.inTransaction && db.exec('rollback'));
  try {
    if (query.begins) db.exec('begin');
    parentPort?.postMessage(resultOf(query.sql, query.parameters));
  } catch (error) {
    const { message, code } = /** @type {NodeJS.ErrnoException} */ (error);
    parentPort?.postMessage({ fault: { message, code } });
  }
});
