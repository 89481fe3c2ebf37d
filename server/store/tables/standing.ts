import { sql, type Expression } from 'kysely';
import type { ModeName } from '../../../engine/modes.ts';
import type { Place } from '../../protocol/scores.ts';
import type { Database } from '../database.ts';
import type { Ladder } from '../schema.ts';
import { playersIn } from './bands.ts';
import { bestGames, type BestGame } from './score-table.ts';

interface Ladders {
  readonly modes: readonly ModeName[];
  readonly periods: readonly number[];
  readonly device: Ladder['device'];
}

const onItsLadder = (table: string): ReturnType<typeof sql> =>
  sql.raw(`${table}.mode = bests.mode and ${table}.period = bests.period and ${table}.device = bests.device`);

const PLACE = sql<number>`1 + ${playersIn(sql`${onItsLadder('bands')} and bands.band > bests.band`)} + (
  select count(*) from bests as other
  where ${onItsLadder('other')} and other.band = bests.band and other.merit >= bests.merit
    and (other.merit > bests.merit or (other.played_at, other.replay_id) < (bests.played_at, bests.replay_id)))`;

/** A player's bests and their places. It is one statement, so that a place is never beyond its table's end. */
export function placedBests(
  db: Database,
  playerHash: string | Expression<string>,
  { modes, periods, device }: Ladders,
): Promise<(BestGame & Place)[]> {
  return bestGames(db)
    .select([PLACE.as('place'), playersIn(onItsLadder('bands')).as('players')])
    .where('bests.player_hash', '=', playerHash)
    .where('bests.period', 'in', periods)
    .where('bests.mode', 'in', modes)
    .where('bests.device', '=', device)
    .execute();
}
