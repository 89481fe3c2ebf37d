import { sql, type Expression } from 'kysely';
import { guestName } from '../../protocol/names.ts';
import type { RatingChange, RatingRow } from '../../protocol/ratings.ts';
import { TABLE_LENGTH, type Place } from '../../protocol/scores.ts';
import type { Database } from '../database.ts';
import type { Ladder, Tables } from '../schema.ts';
import { playersIn, recount } from '../tables/bands.ts';
import { ALL_TIME } from '../tables/periods.ts';
import { inPublic } from '../tag.ts';
import {
  afterIdling,
  afterSet,
  NEWCOMER,
  REPEATS_WITHIN,
  SETTLED,
  weightAfter,
  type Strength,
} from './glicko.ts';

// Each of these that writes is for a transaction that has claimed its players.

type Stored = Tables['ratings'];

const LADDER: Ladder = { mode: 'versus', period: ALL_TIME, device: '' };
const ON_LADDER = sql`bands.mode = ${LADDER.mode} and bands.period = ${LADDER.period} and bands.device = ${LADDER.device}`;

const isProvisional = ({ deviation }: Strength): boolean => deviation > SETTLED;
/** Every settled rating is above every provisional one. */
const bandOf = (strength: Strength): number =>
  Math.floor(strength.rating / 5) + (isProvisional(strength) ? 0 : 10_000);

async function takeOut(db: Database, players: readonly string[]): Promise<Stored[]> {
  const rows = await db.deleteFrom('ratings').where('player_hash', 'in', players).returningAll().execute();
  await recount(
    db,
    rows.map(({ band }) => ({ ...LADDER, band })),
    [],
  );
  return rows;
}

async function putIn(db: Database, ratings: readonly Omit<Stored, 'band'>[]): Promise<void> {
  const rows = ratings.map((rating) => ({ ...rating, band: bandOf(rating) }));
  await db.insertInto('ratings').values(rows).execute();
  await recount(
    db,
    [],
    rows.map(({ band }) => ({ ...LADDER, band })),
  );
}

export async function dropRating(db: Database, playerHash: string): Promise<void> {
  await takeOut(db, [playerHash]);
}

/** The more certain of the two stands, and the sets add up. */
export async function mergeRatings(db: Database, heir: string, former: string): Promise<void> {
  const [surer, other] = (await takeOut(db, [heir, former])).sort((a, b) => a.deviation - b.deviation);
  if (!surer) return;
  const [sets, wins] = [surer.sets + (other?.sets ?? 0), surer.wins + (other?.wins ?? 0)];
  await putIn(db, [{ ...surer, player_hash: heir, sets, wins }]);
}

async function recentWins(db: Database, winner: string, loser: string, now: number): Promise<number> {
  const { wins } = await db
    .selectFrom('contenders as own')
    .innerJoin('contenders as rival', 'rival.set_id', 'own.set_id')
    .select(({ fn }) => fn.countAll<number>().as('wins'))
    .where('own.player_hash', '=', winner)
    .where('own.played_at', '>', now - REPEATS_WITHIN)
    .where('own.rating_after', 'is not', null)
    .where('rival.player_hash', '=', loser)
    .whereRef('own.place', '<', 'rival.place')
    .executeTakeFirstOrThrow();
  return wins;
}

/** Changes the ratings of two players who took those places, each by the other's as it was before. */
export async function rateSet(
  db: Database,
  players: readonly string[],
  places: readonly number[],
  now: number,
): Promise<RatingChange[]> {
  const scores = places.map((place, side) => (1 + Math.sign(places[1 - side] - place)) / 2);
  const winner = scores.indexOf(1);
  const weight =
    winner < 0 ? 1 : weightAfter(await recentWins(db, players[winner], players[1 - winner], now));
  const stored = await takeOut(db, players);
  const before = players.map((player_hash) => {
    const row = stored.find((row) => row.player_hash === player_hash);
    return {
      sets: 0,
      wins: 0,
      ...row,
      player_hash,
      ...(row ? afterIdling(row, now - row.rated_at) : NEWCOMER),
    };
  });
  const after = before.map((own, side) => ({
    ...own,
    ...afterSet(own, before[1 - side], scores[side], weight),
    ...{ sets: own.sets + 1, wins: own.wins + Number(side === winner), rated_at: now },
  }));
  await putIn(db, after);
  return after.map((own, side) => ({
    before: before[side].rating,
    after: own.rating,
    provisional: isProvisional(own),
    weight,
  }));
}

function rowOf(row: Stored & { name: string | null }): RatingRow {
  const { playerId, tag } = inPublic(row.player_hash);
  const { rating, deviation, sets, wins } = row;
  return {
    playerId,
    tag,
    name: row.name ?? guestName(tag),
    rating,
    deviation,
    provisional: isProvisional(row),
    sets,
    wins,
  };
}

export async function leaders(db: Database): Promise<RatingRow[]> {
  const rows = await db
    .selectFrom('ratings')
    .leftJoin('names', 'names.player_hash', 'ratings.player_hash')
    .selectAll('ratings')
    .select('names.name')
    .orderBy('band', 'desc')
    .orderBy('rating', 'desc')
    .orderBy('ratings.player_hash')
    .limit(TABLE_LENGTH)
    .execute();
  return rows.map(rowOf);
}

const PLACE = sql<number>`1 + ${playersIn(sql`${ON_LADDER} and bands.band > ratings.band`)} + (
  select count(*) from ratings as other
  where other.band = ratings.band and other.rating >= ratings.rating
    and (other.rating > ratings.rating or other.player_hash < ratings.player_hash))`;

export async function placedRating(
  db: Database,
  playerHash: string | Expression<string>,
): Promise<(RatingRow & Place) | null> {
  const row = await db
    .selectFrom('ratings')
    .leftJoin('names', 'names.player_hash', 'ratings.player_hash')
    .selectAll('ratings')
    .select(['names.name', PLACE.as('place'), playersIn(ON_LADDER).as('players')])
    .where('ratings.player_hash', '=', playerHash)
    .executeTakeFirst();
  return row ? { ...rowOf(row), place: row.place, players: row.players } : null;
}
