import { randomBytes } from 'node:crypto';
import { MOST_DEVICES, type LinkedDevice } from '../../protocol/devices.ts';
import type { HumanDevice } from '../../protocol/vocabulary.ts';
import type { Database } from '../database.ts';
import type { Tables } from '../schema.ts';
import { hashOf } from '../tag.ts';
import { claimPlayerOf } from './identity.ts';

type DeviceRow = Tables['devices'];

/** The `seen_at` of a device that has been released and has yet to hear of it. Any name that it gives is its old player's. */
export const UNAWARE = 0;
const DAY = 24 * 3_600_000;

/** A device that asks for something. */
export interface Asker {
  readonly deviceHash: string;
  readonly device: HumanDevice;
}

export const deviceIdOf = (deviceHash: string): string => hashOf(`device:${deviceHash}`).slice(0, 12);

/** The last used first. */
export const devicesOf = (db: Database, playerHash: string): Promise<DeviceRow[]> =>
  db
    .selectFrom('devices')
    .selectAll()
    .where('player_hash', '=', playerHash)
    .orderBy('seen_at', 'desc')
    .orderBy('device_hash')
    .execute();

export const listed = (row: DeviceRow, asker: string): LinkedDevice => ({
  id: deviceIdOf(row.device_hash),
  device: row.kind,
  isThis: row.device_hash === asker,
  linkedAt: new Date(row.linked_at).toISOString(),
  seenAt: new Date(row.seen_at).toISOString(),
});

/** For a transaction: claims the device's player, and puts the device in their list. Gives the player. */
export async function claimDevice(db: Database, { deviceHash, device }: Asker, now: number): Promise<string> {
  const player_hash = await claimPlayerOf(db, deviceHash, now);
  await db
    .insertInto('devices')
    .values({ device_hash: deviceHash, player_hash, kind: device, linked_at: now, seen_at: now })
    .onConflict((conflict) =>
      conflict.column('device_hash').doUpdateSet((row) => ({
        seen_at: now,
        // A headset's browser is a flat screen until it enters VR.
        kind: row
          .case()
          .when('devices.kind', '=', 'headset')
          .then(row.ref('devices.kind'))
          .else(row.ref('excluded.kind'))
          .end(),
      })),
    )
    .execute();
  return player_hash;
}

/** Each becomes a new player. It keeps a row, since without one it would be the player whom it founded. */
export async function release(db: Database, devices: readonly DeviceRow[], now: number): Promise<void> {
  for (const { device_hash } of devices) {
    const anew = { player_hash: randomBytes(32).toString('hex'), linked_at: now, seen_at: UNAWARE };
    await db.updateTable('devices').set(anew).where('device_hash', '=', device_hash).execute();
  }
}

/** Those that were never used after their first day go first, since a private window is one of them. */
export async function releaseSurplus(db: Database, playerHash: string, now: number): Promise<void> {
  const isLasting = (row: DeviceRow): boolean => row.linked_at === now || row.seen_at - row.linked_at > DAY;
  const devices = (await devicesOf(db, playerHash)).sort(
    (a, b) => Number(isLasting(b)) - Number(isLasting(a)),
  );
  await release(db, devices.slice(MOST_DEVICES), now);
}
