import { setTimeout as sleep } from 'node:timers/promises';
import { sql, type DeleteResult, type Expression, type ExpressionBuilder, type SqlBool } from 'kysely';
import { ALL_TIME } from './bests.ts';
import type { Database } from './database.ts';
import { whenUnlocked } from './patience.ts';
import { dateIn, GZIP_DATE } from './replay-gzip.ts';
import type { Tables } from './schema.ts';

const HOUR = 60 * 60 * 1000;
/** No "today" is this long, whatever the server's time zone and its clock changes. */
const LONGEST_DAY = 26 * HOUR;

/** What one transaction deletes at most, but for a single replay that is larger. */
export const BATCH = { games: 100, bytes: 2 * 2 ** 20 };
/** SQLite has one write lock, which is left free for this many times as long as it was held. */
const REST = 3;

export interface PruneRequest {
  /** In days. */
  readonly olderThan: number;
  /** Also the replays whose age is not known. */
  readonly undated: boolean;
  readonly dryRun: boolean;
}

interface Pruned {
  games: number;
  bytes: number;
  undatedKept: number;
}

interface Spare {
  readonly id: string;
  readonly bytes: number;
  readonly playedAt: number | null;
}

/** A player's best of all time, or of a day that may still be today. Every table is made of these. */
function isWanted(replay: ExpressionBuilder<Tables, 'replays'>, now: number): Expression<SqlBool> {
  return replay.exists(
    replay
      .selectFrom('bests')
      .innerJoin('scores as its', 'its.replay_id', 'bests.replay_id')
      .select('period')
      .whereRef('bests.replay_id', '=', 'replays.id')
      .where((best) => best('period', '=', ALL_TIME).or('its.played_at', '>', now - LONGEST_DAY)),
  );
}

/** Read a page at a time, so that no query is long however many games there are. */
async function* spareGames(db: Database, now: number): AsyncGenerator<Spare> {
  const { offset, length } = GZIP_DATE;
  const header = sql`substr(gzip, ${sql.lit(offset + 1)}, ${sql.lit(length)})`;
  const pages = db
    .selectFrom('replays')
    .leftJoin('scores', 'scores.replay_id', 'replays.id')
    .select((replay) => [
      'id',
      'played_at',
      sql<number>`length(gzip)`.as('bytes'),
      sql<Uint8Array>`case when played_at is null then ${header} end`.as('dateField'),
      sql<SqlBool>`${isWanted(replay, now)}`.as('wanted'),
    ])
    .orderBy('id')
    .limit(500);
  for (let last: string | undefined = ''; last !== undefined;) {
    const page: typeof pages = pages.where('id', '>', last);
    const rows = await whenUnlocked(() => page.execute());
    for (const { id, bytes, played_at, dateField, wanted } of rows) {
      if (!wanted) yield { id, bytes, playedAt: played_at ?? dateIn(dateField) };
    }
    last = rows.at(-1)?.id;
  }
}

/** Gives how many rows went. */
async function deleteAndRest(
  db: Database,
  deletion: (trx: Database) => { executeTakeFirstOrThrow(): Promise<DeleteResult> },
): Promise<number> {
  let began = 0;
  const { numDeletedRows } = await whenUnlocked(() => {
    began = performance.now();
    // At this level PostgreSQL refuses to cascade to a best that appears during the statement.
    const transaction = db.transaction().setIsolationLevel('repeatable read');
    return transaction.execute((trx) => deletion(trx).executeTakeFirstOrThrow());
  });
  await sleep(REST * (performance.now() - began));
  return Number(numDeletedRows);
}

/** `remove-score` may have made one of them its player's best since it was read. */
const deleteGames = (db: Database, ids: readonly string[], now: number): Promise<number> =>
  deleteAndRest(db, (trx) =>
    trx
      .deleteFrom('replays')
      .where('id', 'in', ids)
      .where((replay) => replay.not(isWanted(replay, now))),
  );

/** Of visitors who have no score. Whoever comes back gives theirs again. */
async function deleteUnusedNames(db: Database, before: number): Promise<void> {
  const unused = db
    .selectFrom('names')
    .select('player_hash')
    .where('given_at', '<', before)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(selectFrom('scores').select('mode').whereRef('scores.player_hash', '=', 'names.player_hash')),
      ),
    );
  for (let last: string | undefined = ''; last !== undefined;) {
    const page: typeof unused = unused
      .where('player_hash', '>', last)
      .orderBy('player_hash')
      .limit(BATCH.games);
    const players = (await whenUnlocked(() => page.execute())).map((row) => row.player_hash);
    // Asked again, since one of them may have come back meanwhile.
    const stillUnused = unused.where('player_hash', 'in', players);
    last = players.at(-1);
    if (last)
      await deleteAndRest(db, (trx) => trx.deleteFrom('names').where('player_hash', 'in', stillUnused));
  }
}

/** Deletes old games that are in no table and are nobody's best, in steps that a running server hardly notices. */
export async function prune(db: Database, request: PruneRequest, now = Date.now()): Promise<Pruned> {
  const pruned = { games: 0, bytes: 0, undatedKept: 0 };
  const cutOff = now - request.olderThan * 24 * HOUR;
  let batch = { ids: [] as string[], bytes: 0 };
  async function flush(): Promise<void> {
    const { ids, bytes } = batch;
    if (ids.length === 0) return;
    pruned.games += request.dryRun ? ids.length : await deleteGames(db, ids, now);
    pruned.bytes += bytes;
    batch = { ids: [], bytes: 0 };
  }

  for await (const { id, bytes, playedAt } of spareGames(db, now)) {
    if (playedAt === null && !request.undated) pruned.undatedKept++;
    else if (playedAt === null || playedAt < cutOff) {
      if (batch.ids.length === BATCH.games || batch.bytes + bytes > BATCH.bytes) await flush();
      batch.ids.push(id);
      batch.bytes += bytes;
    }
  }
  await flush();
  // A recent name may be waiting for its player's first score.
  if (!request.dryRun) await deleteUnusedNames(db, Math.min(cutOff, now - LONGEST_DAY));
  return pruned;
}
