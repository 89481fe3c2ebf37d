import { sql } from 'kysely';
import type { ModeName } from '../../../engine/modes.ts';
import type { Database } from '../database.ts';
import type { Ladder, Tables } from '../schema.ts';
import { bandOf } from './band-of.ts';
import { recount } from './bands.ts';
import { ALL_TIME, daysIn } from './periods.ts';

// Each of these that writes is for a transaction that has claimed the player.

type Best = Tables['bests'];
type Entry = Pick<Best, 'merit' | 'played_at' | 'replay_id'>;

/** A tie goes to the earlier game. */
const isBetter = (a: Entry, b: Entry): boolean => (a.merit - b.merit || b.played_at - a.played_at) > 0;

const sameLadder = (a: Ladder, b: Ladder): boolean =>
  a.mode === b.mode && a.period === b.period && a.device === b.device;

/** Makes each the player's best on its ladder, unless they have one as good. Gives those that it did. */
export async function offerBests(
  db: Database,
  player_hash: string,
  offers: readonly (Ladder & Entry)[],
): Promise<Best[]> {
  if (offers.length === 0) return [];
  const held = await db
    .selectFrom('bests')
    .selectAll()
    .where('player_hash', '=', player_hash)
    .where('period', 'in', [...new Set(offers.map(({ period }) => period))])
    .execute();
  const taken = offers
    .filter((offer) => held.every((best) => !sameLadder(best, offer) || isBetter(offer, best)))
    .map((offer) => ({ ...offer, player_hash, band: bandOf(offer.merit) }));
  if (taken.length === 0) return [];
  await db
    .insertInto('bests')
    .values(taken)
    .onConflict((conflict) =>
      conflict.columns(['player_hash', 'period', 'mode', 'device']).doUpdateSet({
        replay_id: sql`excluded.replay_id`,
        merit: sql`excluded.merit`,
        band: sql`excluded.band`,
        played_at: sql`excluded.played_at`,
      }),
    )
    .execute();
  await recount(
    db,
    held.filter((best) => taken.some((offer) => sameLadder(best, offer))),
    taken,
  );
  return taken;
}

/** Takes a player's rows, or one game's, off their ladders, and gives them. */
export async function dropBests(
  db: Database,
  column: 'player_hash' | 'replay_id',
  value: string,
): Promise<Best[]> {
  const dropped = await db.deleteFrom('bests').where(column, '=', value).returningAll().execute();
  await recount(db, dropped, []);
  return dropped;
}

/** After a best game has been deleted, its player's next best takes its place. */
export async function refillBest(db: Database, { player_hash, mode, period, device }: Best): Promise<void> {
  const [from, to] = daysIn(period);
  const next = await db
    .selectFrom('scores')
    .select(['replay_id', 'merit', 'played_at'])
    .where('player_hash', '=', player_hash)
    .where('mode', '=', mode)
    .where((game) => game.between('day', from, to))
    .$if(device !== '', (games) => games.where('device', '=', device as Tables['scores']['device']))
    .orderBy('merit', 'desc')
    .orderBy('played_at')
    .orderBy('replay_id')
    .limit(1)
    .executeTakeFirst();
  if (next) await offerBests(db, player_hash, [{ mode, period, device, ...next }]);
}

/** Of all time: that player's, or else anybody's. */
export async function bestMerit(db: Database, mode: ModeName, playerHash?: string): Promise<number | null> {
  const bests = db
    .selectFrom('bests')
    .select('merit')
    .where('mode', '=', mode)
    .where('period', '=', ALL_TIME)
    .where('device', '=', '');
  const query = playerHash
    ? bests.where('player_hash', '=', playerHash)
    : bests.orderBy('band', 'desc').orderBy('merit', 'desc').limit(1);
  return (await query.executeTakeFirst())?.merit ?? null;
}
