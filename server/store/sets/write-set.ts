import type { Database } from '../database.ts';
import { addToTotals } from '../history/totals.ts';
import { claimPlayers, heirOf, playerHashOf } from '../players/identity.ts';
import type { Packed } from '../saves.ts';
import type { FinishedContender, FinishedSet, SavedSet } from '../score-keeper.ts';
import { rateSet } from './ratings.ts';

async function playersAmong(db: Database, people: readonly FinishedContender[]): Promise<string[]> {
  const players: string[] = [];
  for (const { playerHash, deviceHash } of people)
    players.push((playerHash && (await heirOf(db, playerHash))) || (await playerHashOf(db, deviceHash!)));
  return players;
}

/**
 * For a transaction: the set, its replay and both changes of rating. Gives null, and changes nothing, if the set is
 * there already. Its own row goes in first: the key makes this wait for an earlier try whose commit is on its way.
 */
export async function writeSet(
  db: Database,
  set: Omit<FinishedSet, 'replay'>,
  { id, gzip, date }: Packed,
): Promise<SavedSet | null> {
  const { rules, firstTo, contenders } = set;
  const played_at = date.getTime();
  const { numInsertedOrUpdatedRows: inserted } = await db
    .insertInto('sets')
    .values({ id, rules, first_to: firstTo, rated: 0, played_at })
    .onConflict((conflict) => conflict.column('id').doNothing())
    .executeTakeFirstOrThrow();
  if (!inserted) return null;
  if (gzip) await db.insertInto('replays').values({ id, gzip }).execute();

  const people = contenders.filter(({ deviceHash }) => deviceHash !== null);
  const players = await claimPlayers(db, () => playersAmong(db, people), played_at);
  // The two may have linked their devices since it began.
  const isRated = set.rated && new Set(players).size === 2;
  const ratings = isRated
    ? await rateSet(
        db,
        players,
        contenders.map(({ place }) => place),
        played_at,
      )
    : null;
  if (isRated) await db.updateTable('sets').set({ rated: 1 }).where('id', '=', id).execute();

  const rows = contenders.map(({ deviceHash, name, device, team, place, wins, effort }, position) => ({
    ...{ set_id: id, position, played_at, name, device, team, place, wins, ...effort },
    player_hash: deviceHash && players[people.indexOf(contenders[position])],
    rating_before: ratings?.[position].before ?? null,
    rating_after: ratings?.[position].after ?? null,
  }));
  await db.insertInto('contenders').values(rows).execute();
  for (const { player_hash, position, place, time, pieces } of rows) {
    // Two devices of one player play one set.
    if (!player_hash || rows.findIndex((row) => row.player_hash === player_hash) < position) continue;
    const { lines } = contenders[position];
    await addToTotals(db, player_hash, 'versus', {
      games: 1,
      wins: Number(place === 1),
      time,
      lines,
      pieces,
    });
  }
  return { replayId: gzip ? id : null, ratings };
}
