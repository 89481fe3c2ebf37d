import { sql } from 'kysely';
import type { ModeName } from '../../engine/modes.ts';
import type { ScoreRow } from '../protocol/scores.ts';
import type { Database } from './database.ts';
import type { Tables } from './schema.ts';
import { tagOf } from './tag.ts';

// Each player's best game in each mode and period is kept up to date in a table of its own,
// so that a high-score table costs the same however many games there are.

export const TABLE_LENGTH = 10;
/** Any other period is a day. */
export const ALL_TIME = 0;

/** In the server's time zone, so that "today" ends at the host's midnight. */
export const dayOf = (date: Date): number =>
  date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate();

/** For a query that joins `names` to `scores`. */
export const SHOWN_NAME = sql<string>`coalesce(names.name, scores.name)`.as('name');

type Best = Tables['bests'];

/** Makes a game its player's best, unless they have one as good. Says whether it did. */
export async function offerBest(db: Database, best: Best): Promise<boolean> {
  const { replay_id, merit } = best;
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('bests')
    .values(best)
    .onConflict((conflict) =>
      conflict
        .columns(['player_hash', 'period', 'mode'])
        .doUpdateSet({ replay_id, merit })
        .where('bests.merit', '<', merit),
    )
    .executeTakeFirstOrThrow();
  return Boolean(numInsertedOrUpdatedRows);
}

/** After a best game has been deleted, its player's next best takes its place. */
export async function refillBest(db: Database, { player_hash, mode, period }: Best): Promise<void> {
  let games = db.selectFrom('scores').where('player_hash', '=', player_hash).where('mode', '=', mode);
  if (period !== ALL_TIME) games = games.where('day', '=', period);
  const next = await games
    .select(['replay_id', 'merit'])
    .orderBy('merit', 'desc')
    .orderBy('played_at')
    .limit(1)
    .executeTakeFirst();
  if (next) await offerBest(db, { player_hash, mode, period, ...next });
}

/** Anybody's, of all time. */
export async function bestMerit(db: Database, mode: ModeName): Promise<number> {
  const query = db
    .selectFrom('bests')
    .select('merit')
    .where('mode', '=', mode)
    .where('period', '=', ALL_TIME);
  const best = await query.orderBy('merit', 'desc').limit(1).executeTakeFirst();
  return best?.merit ?? -Infinity;
}

/** The best of the other games that this game's player has in its mode. */
export async function bestMeritBesides(db: Database, game: Omit<Best, 'period'>): Promise<number | null> {
  const { merit } = await db
    .selectFrom('scores')
    .select(({ fn }) => fn.max<number | null>('merit').as('merit'))
    .where('player_hash', '=', game.player_hash)
    .where('mode', '=', game.mode)
    .where('replay_id', '!=', game.replay_id)
    .executeTakeFirstOrThrow();
  return merit;
}

/** A tie goes to the earlier game. */
export async function scoreTable(db: Database, mode: ModeName, period: number): Promise<ScoreRow[]> {
  const rows = await db
    .selectFrom('bests')
    .innerJoin('scores', 'scores.replay_id', 'bests.replay_id')
    .leftJoin('names', 'names.player_hash', 'bests.player_hash')
    .select([
      'scores.replay_id as replayId',
      SHOWN_NAME,
      'bests.player_hash',
      'device',
      'score',
      'time',
      'lines',
      'level',
      'pieces',
      'played_at',
    ])
    .where('bests.mode', '=', mode)
    .where('period', '=', period)
    .orderBy('bests.merit', 'desc')
    .orderBy('played_at')
    .orderBy('scores.replay_id')
    .limit(TABLE_LENGTH)
    .execute();
  return rows.map(({ player_hash, played_at, ...row }) => ({
    ...row,
    tag: tagOf(player_hash),
    playedAt: new Date(played_at).toISOString(),
  }));
}
