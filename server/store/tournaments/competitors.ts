import type { SelectQueryBuilder } from 'kysely';
import { PLAIN_OUTFIT } from '../../protocol/outfit.ts';
import type { Who } from '../../tournament/record.ts';
import type { Database } from '../database.ts';
import type { Tables } from '../schema.ts';

export const NOBODY: Who = { playerHash: null, name: '', look: { ...PLAIN_OUTFIT, colour: 0 }, rating: null };

/** Of a player's tries in contests. */
export const triesOf = (
  db: Database,
  playerHash: string,
): SelectQueryBuilder<Tables, 'tournament_replays' | 'competitors', { replay_id: string }> =>
  db
    .selectFrom('tournament_replays')
    .innerJoin('competitors', (join) =>
      join
        .onRef('competitors.tournament_id', '=', 'tournament_replays.tournament_id')
        .onRef('competitors.id', '=', 'tournament_replays.competitor'),
    )
    .select('replay_id')
    .where('player_hash', '=', playerHash);

/** For a transaction. Their results stay, under no name; their tries' replays go. Gives how many went. */
export async function eraseCompetitor(db: Database, playerHash: string): Promise<number> {
  const tries = triesOf(db, playerHash);
  const { numDeletedRows } = await db
    .deleteFrom('replays')
    .where('id', 'in', tries)
    .executeTakeFirstOrThrow();
  await db
    .updateTable('competitors')
    .set({ player_hash: null, name: NOBODY.name, look: JSON.stringify(NOBODY.look), rating: null })
    .where('player_hash', '=', playerHash)
    .execute();
  return Number(numDeletedRows);
}
