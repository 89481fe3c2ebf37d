import { sql, type Expression } from 'kysely';
import { guestName } from '../../protocol/names.ts';
import type { Database } from '../database.ts';
import type { Identity } from '../score-keeper.ts';
import { playerIdOf, tagOf } from '../tag.ts';

/** Of each device, in their order. */
export async function playerHashesOf(db: Database, deviceHashes: readonly string[]): Promise<string[]> {
  const rows = await db
    .selectFrom('devices')
    .select(['device_hash', 'player_hash'])
    .where('device_hash', 'in', deviceHashes)
    .execute();
  const linked = new Map(rows.map((row) => [row.device_hash, row.player_hash]));
  return deviceHashes.map((device) => linked.get(device) ?? device);
}

export const playerHashOf = async (db: Database, deviceHash: string): Promise<string> =>
  (await playerHashesOf(db, [deviceHash]))[0];

/** The same within a query, which saves one. */
export const playerOn = (deviceHash: string): Expression<string> =>
  sql`coalesce((select player_hash from devices where device_hash = ${deviceHash}), ${deviceHash})`;

/**
 * Who a device is now, and who has the record of the player whom it was `knownAs`. They differ once it has been
 * unlinked. Null if that player has been deleted.
 */
export async function traceDevice(
  db: Database,
  deviceHash: string,
  knownAs?: string,
): Promise<Record<'now' | 'before', string> | null> {
  const now = await playerHashOf(db, deviceHash);
  if (!knownAs || knownAs === now) return { now, before: now };
  const own = db.selectFrom('players').select('player_hash').where('player_hash', '=', knownAs);
  const merged = db.selectFrom('aliases').select('player_hash').where('former_hash', '=', knownAs);
  const heir = await own.unionAll(merged).executeTakeFirst();
  return heir ? { now, before: heir.player_hash } : null;
}

/** The latest last. */
export async function formerHashesOf(db: Database, playerHash: string): Promise<string[]> {
  const aliases = db.selectFrom('aliases').select('former_hash').where('player_hash', '=', playerHash);
  return (await aliases.orderBy('merged_at').execute()).map((row) => row.former_hash);
}

export async function identityOf(db: Database, deviceHash: string): Promise<Identity> {
  const own = db.selectFrom('devices').select('player_hash').where('device_hash', '=', deviceHash);
  const devices = await db
    .selectFrom('devices')
    .select(['device_hash', 'player_hash'])
    .where('player_hash', '=', own)
    .execute();
  if (devices.length === 0) return { playerHash: deviceHash, deviceHashes: [deviceHash], formerHashes: [] };
  const playerHash = devices[0].player_hash;
  return {
    playerHash,
    deviceHashes: devices.map((row) => row.device_hash),
    formerHashes: await formerHashesOf(db, playerHash),
  };
}

/**
 * For a transaction: gives the players whom `find` names, each with a row that nobody else can change until the end.
 * Whatever writes for a player starts here, so nothing is ever left under one who has been merged or deleted.
 */
export async function claimPlayers(
  db: Database,
  find: () => Promise<string[]>,
  now: number,
): Promise<string[]> {
  const found = await find();
  if (found.length === 0) return found;
  // In one order, so that two transactions never wait for each other's.
  const rows = [...new Set(found)]
    .sort()
    .map((hash) => ({ player_hash: hash, id: playerIdOf(hash), is_private: 0 as const, first_at: now }));
  await db
    .insertInto('players')
    .values(rows)
    .onConflict((conflict) => conflict.column('player_hash').doUpdateSet({ first_at: sql`players.first_at` }))
    .execute();
  if (`${await find()}` === `${found}`) return found;
  // PostgreSQL's own code for a transaction that met a rival, and is to be tried again.
  throw Object.assign(new Error('The player changed meanwhile'), { code: '40001' });
}

export const claimPlayerOf = async (db: Database, deviceHash: string, now: number): Promise<string> =>
  (await claimPlayers(db, () => playerHashesOf(db, [deviceHash]), now))[0];

/** A player of the first release may have a name on their scores alone. */
export async function nameOf(db: Database, playerHash: string): Promise<string> {
  const given = db.selectFrom('names').select('name').where('player_hash', '=', playerHash);
  const scored = db
    .selectFrom('scores')
    .select('name')
    .where('player_hash', '=', playerHash)
    .orderBy('played_at', 'desc')
    .limit(1);
  const { name } = await db
    .selectNoFrom(({ fn }) => fn.coalesce(given, scored).as('name'))
    .executeTakeFirstOrThrow();
  return name ?? guestName(tagOf(playerHash));
}
