import type { Database } from '../database.ts';
import { Declined } from '../declined.ts';
import { addToTotals } from '../history/totals.ts';
import { claimPlayers, traceDevice } from '../players/identity.ts';
import type { Packed } from '../saves.ts';
import type { FinishedSet, SavedSet } from '../score-keeper.ts';
import { addBotWin } from './bot-wins.ts';
import { rateSet } from './ratings.ts';

type SetFacts = Omit<FinishedSet, 'replay'>;

/** Each contender's, claimed. Null for a bot, and for somebody who has deleted their player. */
async function claimContenders(
  db: Database,
  { contenders, rated }: SetFacts,
  now: number,
): Promise<(string | null)[]> {
  let players: (string | null)[] = [];
  async function find(): Promise<string[]> {
    players = [];
    for (const { deviceHash, knownAs } of contenders) {
      const traced = deviceHash === null ? null : await traceDevice(db, deviceHash, knownAs);
      players.push(traced && (rated ? traced.before : traced.now));
    }
    return players.filter((player) => player !== null);
  }
  if ((await claimPlayers(db, find, now)).length > 0) return players;
  throw new Declined('notFound', 'Its players have been deleted.');
}

/**
 * For a transaction: the set, its replay and both changes of rating. Gives null, and changes nothing, if the set is
 * there already. Its own row goes in first: the key makes this wait for an earlier try whose commit is on its way.
 */
export async function writeSet(
  db: Database,
  set: SetFacts,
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

  const players = await claimContenders(db, set, played_at);
  const isDeleted = contenders.map(({ deviceHash }, position) => deviceHash !== null && !players[position]);
  const hasReplay = gzip !== null && !isDeleted.includes(true);
  if (hasReplay) await db.insertInto('replays').values({ id, gzip }).execute();
  // The two may have linked their devices since it began.
  const distinct = [...new Set(players.filter((player) => player !== null))];
  const places = contenders.map(({ place }) => place);
  const ratings = set.rated && distinct.length === 2 ? await rateSet(db, distinct, places, played_at) : null;
  if (ratings) await db.updateTable('sets').set({ rated: 1 }).where('id', '=', id).execute();

  const rows = contenders.map(({ name, device, team, place, wins, effort }, position) => ({
    ...{ set_id: id, position, played_at, device, team, place, wins, ...effort },
    player_hash: players[position],
    name: isDeleted[position] ? '' : name,
    rating_before: ratings?.[position].before ?? null,
    rating_after: ratings?.[position].after ?? null,
  }));
  await db.insertInto('contenders').values(rows).execute();
  for (const player of distinct) {
    const { place, lines, effort } = contenders[players.indexOf(player)];
    const { time, pieces } = effort;
    await addToTotals(db, player, 'versus', { games: 1, wins: Number(place === 1), time, lines, pieces });
  }
  const level = set.beaten;
  const isFirst = level && (await addBotWin(db, { player_hash: distinct[0], level, won_at: played_at }));
  return { replayId: hasReplay ? id : null, ratings, ...(isFirst && { firstWin: level }) };
}
