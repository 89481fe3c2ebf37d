import type { Database } from '../database.ts';
import { addToTotals } from '../history/totals.ts';
import { dropRating } from '../sets/ratings.ts';
import { dropBests, refillBest } from '../tables/bests.ts';
import { eraseCompetitor } from '../tournaments/competitors.ts';
import { devicesOf, release } from './devices.ts';
import { claimPlayers } from './identity.ts';

// Each of these is for a transaction.

/** The others keep their lines of a set, and their ratings. Its replay is this player's game too, and goes. */
async function eraseSets(db: Database, playerHash: string): Promise<number> {
  const theirs = db.selectFrom('contenders').select('set_id').where('player_hash', '=', playerHash);
  const { numDeletedRows } = await db
    .deleteFrom('replays')
    .where('id', 'in', theirs)
    .executeTakeFirstOrThrow();
  await db
    .deleteFrom('sets')
    .where('id', 'in', theirs)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('contenders')
            .select('position')
            .whereRef('set_id', '=', 'sets.id')
            .where('player_hash', '!=', playerHash),
        ),
      ),
    )
    .execute();
  const nobody = { player_hash: null, name: '', rating_before: null, rating_after: null };
  await db.updateTable('contenders').set(nobody).where('player_hash', '=', playerHash).execute();
  await dropRating(db, playerHash);
  return Number(numDeletedRows);
}

/** All that a claimed player has played, and the name that it was shown under. Gives how many replays went. */
async function eraseGames(db: Database, playerHash: string): Promise<number> {
  await dropBests(db, 'player_hash', playerHash);
  const theirs = db.selectFrom('scores').select('replay_id').where('player_hash', '=', playerHash);
  // Scores go with their replays.
  const { numDeletedRows } = await db
    .deleteFrom('replays')
    .where('id', 'in', theirs)
    .executeTakeFirstOrThrow();
  for (const table of ['totals', 'bot_wins', 'names'] as const)
    await db.deleteFrom(table).where('player_hash', '=', playerHash).execute();
  return Number(numDeletedRows) + (await eraseSets(db, playerHash)) + (await eraseCompetitor(db, playerHash));
}

/** Of a claimed player, whose devices each become a new one. */
export async function erasePlayer(db: Database, playerHash: string, now: number): Promise<void> {
  await eraseGames(db, playerHash);
  await release(db, await devicesOf(db, playerHash), now);
  for (const table of ['aliases', 'recovery_keys', 'hall_people', 'players'] as const)
    await db.deleteFrom(table).where('player_hash', '=', playerHash).execute();
}

/** A replay and its score, or all the games of that score's player. Gives how many replays went. */
export async function removeGame(
  db: Database,
  id: string,
  wholePlayer: boolean,
  now: number,
): Promise<number> {
  const scores = db.selectFrom('scores').selectAll().where('replay_id', '=', id);
  const [player] = await claimPlayers(
    db,
    async () => (await scores.execute()).map((row) => row.player_hash),
    now,
  );
  if (player && wholePlayer) return eraseGames(db, player);
  for (const { mode, time, lines, pieces } of await scores.execute())
    await addToTotals(db, player, mode, { games: -1, wins: 0, time: -time, lines: -lines, pieces: -pieces });
  const vacated = await dropBests(db, 'replay_id', id);
  const { numDeletedRows } = await db.deleteFrom('replays').where('id', '=', id).executeTakeFirstOrThrow();
  for (const best of vacated) await refillBest(db, best);
  return Number(numDeletedRows);
}
