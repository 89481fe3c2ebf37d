import type { ModeName } from '../../engine/modes.ts';
import type { Standing } from '../protocol/scores.ts';
import { ALL_TIME } from './bests.ts';
import type { Database } from './database.ts';

type Place = Pick<Standing, 'place' | 'players'>;

/**
 * Where a player's best stands in a mode's table of all time, in the order of `scoreTable`. It is one statement, so
 * that the place is never beyond the table's end. Only the ties are looked up outside the index of bests.
 */
export async function placeOf(db: Database, playerHash: string, mode: ModeName): Promise<Place | null> {
  const row = await db
    .selectFrom('bests as own')
    .innerJoin('scores as ownGame', 'ownGame.replay_id', 'own.replay_id')
    .where('own.player_hash', '=', playerHash)
    .where('own.period', '=', ALL_TIME)
    .where('own.mode', '=', mode)
    .select((own) => {
      const table = own
        .selectFrom('bests')
        .where('bests.mode', '=', mode)
        .where('bests.period', '=', ALL_TIME)
        .select(({ fn }) => fn.countAll<number>().as('count'));
      const earlierTies = table
        .innerJoin('scores', 'scores.replay_id', 'bests.replay_id')
        .whereRef('bests.merit', '=', 'own.merit')
        .where((tie) =>
          tie(
            tie.refTuple('scores.played_at', 'scores.replay_id'),
            '<',
            tie.refTuple('ownGame.played_at', 'ownGame.replay_id'),
          ),
        );
      return [
        table.as('players'),
        table.whereRef('bests.merit', '>', 'own.merit').as('better'),
        earlierTies.as('earlier'),
      ];
    })
    .executeTakeFirst();
  return row ? { place: 1 + row.better! + row.earlier!, players: row.players! } : null;
}
