import { sql, type Expression, type ExpressionBuilder, type SqlBool } from 'kysely';
import type { Database } from '../database.ts';
import { whenUnlocked } from '../patience.ts';
import { dateIn, GZIP_DATE } from '../replay-gzip.ts';
import type { Tables } from '../schema.ts';
import { ALL_TIME } from '../tables/periods.ts';
import { deleteLeftovers, deleteTournaments } from './leftovers.ts';
import { BATCH, deleteAndRest, HOUR, LONGEST_DAY, LONGEST_WEEK } from './steps.ts';

export interface PruneRequest {
  /** In days. */
  readonly olderThan: number;
  /** Also the replays whose age is not known. */
  readonly undated: boolean;
  /** Also old tournaments, whose replays otherwise stay with their brackets. */
  readonly tournaments: boolean;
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

type Wanted = (replay: ExpressionBuilder<Tables, 'replays'>) => Expression<SqlBool>;

function isOfTournament(
  replay: ExpressionBuilder<Tables, 'replays'>,
  changedSince: number,
): Expression<SqlBool> {
  return replay.exists(
    replay
      .selectFrom('tournament_replays')
      .innerJoin('tournaments', 'tournaments.id', 'tournament_replays.tournament_id')
      .select('replay_id')
      .whereRef('tournament_replays.replay_id', '=', 'replays.id')
      .where('tournaments.changed_at', '>=', changedSince),
  );
}

/** A player's best of all time, or of a day or a week that may still be on. Every table is made of these. */
function isBest(replay: ExpressionBuilder<Tables, 'replays'>, now: number): Expression<SqlBool> {
  return replay.exists(
    replay
      .selectFrom('bests')
      .select('period')
      .whereRef('bests.replay_id', '=', 'replays.id')
      .where((best) =>
        best.or([
          best('period', '=', ALL_TIME),
          best('bests.played_at', '>', now - LONGEST_DAY),
          best('period', '<', ALL_TIME).and('bests.played_at', '>', now - LONGEST_WEEK),
        ]),
      ),
  );
}

/** Read a page at a time, so that no query is long however many games there are. */
async function* spareGames(db: Database, isWanted: Wanted): AsyncGenerator<Spare> {
  const { offset, length } = GZIP_DATE;
  const header = sql`substr(gzip, ${sql.lit(offset + 1)}, ${sql.lit(length)})`;
  const pages = db
    .selectFrom('replays')
    .leftJoin('scores', 'scores.replay_id', 'replays.id')
    .select((replay) => [
      'id',
      'scores.played_at',
      sql<number>`length(gzip)`.as('bytes'),
      sql<Uint8Array>`case when played_at is null then ${header} end`.as('dateField'),
      sql<SqlBool>`${isWanted(replay)}`.as('wanted'),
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

/** `remove-score` may have made one of them its player's best since it was read. */
const deleteGames = (db: Database, ids: readonly string[], isWanted: Wanted): Promise<number> =>
  deleteAndRest(db, (trx) =>
    trx
      .deleteFrom('replays')
      .where('id', 'in', ids)
      .where((replay) => replay.not(isWanted(replay))),
  );

/** Deletes old games that are in no table or tournament and are nobody's best, in steps that a running server hardly notices. */
export async function prune(db: Database, request: PruneRequest, now = Date.now()): Promise<Pruned> {
  const pruned = { games: 0, bytes: 0, undatedKept: 0 };
  const cutOff = now - request.olderThan * 24 * HOUR;
  const tournamentsFrom = request.tournaments ? cutOff : 0;
  const isWanted: Wanted = (replay) =>
    replay.or([isBest(replay, now), isOfTournament(replay, tournamentsFrom)]);
  let batch = { ids: [] as string[], bytes: 0 };
  async function flush(): Promise<void> {
    const { ids, bytes } = batch;
    if (ids.length === 0) return;
    pruned.games += request.dryRun ? ids.length : await deleteGames(db, ids, isWanted);
    pruned.bytes += bytes;
    batch = { ids: [], bytes: 0 };
  }

  for await (const { id, bytes, playedAt } of spareGames(db, isWanted)) {
    if (playedAt === null && !request.undated) pruned.undatedKept++;
    else if (playedAt === null || playedAt < cutOff) {
      if (batch.ids.length === BATCH.games || batch.bytes + bytes > BATCH.bytes) await flush();
      batch.ids.push(id);
      batch.bytes += bytes;
    }
  }
  await flush();
  if (request.dryRun) return pruned;
  if (request.tournaments) await deleteTournaments(db, cutOff);
  await deleteLeftovers(db, cutOff, now);
  return pruned;
}
