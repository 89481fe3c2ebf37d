import { sql, type Nullable, type SelectQueryBuilder } from 'kysely';
import { TABLE_LENGTH, type ScoreRow } from '../../protocol/scores.ts';
import type { Database } from '../database.ts';
import type { Ladder, Tables } from '../schema.ts';
import { inPublic } from '../tag.ts';

/** For a query that joins `names` to `scores`. */
export const SHOWN_NAME = sql<string>`coalesce(names.name, scores.name)`.as('name');

type Joined = Omit<Tables, 'names'> & { names: Nullable<Tables['names']> };
export type BestGame = Tables['scores'] & { period: number };
type BestGames = SelectQueryBuilder<Joined, 'bests' | 'scores' | 'names', BestGame>;

const GAME = [
  'replay_id',
  'mode',
  'player_hash',
  'device',
  'merit',
  'score',
  'time',
  'lines',
  'level',
  'pieces',
  'played_at',
  'day',
  'workings',
] as const;

/** The games in `bests`, each under the name that is shown. */
export const bestGames = (db: Database): BestGames =>
  db
    .selectFrom('bests')
    .innerJoin('scores', 'scores.replay_id', 'bests.replay_id')
    .leftJoin('names', 'names.player_hash', 'bests.player_hash')
    .select([...GAME.map((column) => `scores.${column}` as const), 'bests.period', SHOWN_NAME]);

const onLadder = (db: Database, { mode, period, device }: Ladder): BestGames =>
  bestGames(db)
    .where('bests.mode', '=', mode)
    .where('bests.period', '=', period)
    .where('bests.device', '=', device);

const bestFirst = (games: BestGames): BestGames =>
  games.orderBy('bests.merit', 'desc').orderBy('bests.played_at').orderBy('bests.replay_id');

export function scoreRowOf(game: BestGame): ScoreRow {
  const { replay_id: replayId, name, device, score, time, lines, level, pieces } = game;
  const playedAt = new Date(game.played_at).toISOString();
  return {
    replayId,
    ...inPublic(game.player_hash),
    name,
    device,
    score,
    time,
    lines,
    level,
    pieces,
    playedAt,
  };
}

export async function scoreTable(db: Database, ladder: Ladder): Promise<ScoreRow[]> {
  const top = bestFirst(onLadder(db, ladder).orderBy('bests.band', 'desc')).limit(TABLE_LENGTH);
  return (await top.execute()).map(scoreRowOf);
}

/** All of it. A hall has few people, so their rows are looked up and sorted. */
export function hallTable(db: Database, ladder: Ladder, hall: string): Promise<BestGame[]> {
  const people = db.selectFrom('hall_people').select('player_hash').where('hall_id', '=', hall);
  return bestFirst(onLadder(db, ladder).where('bests.player_hash', 'in', people)).execute();
}
