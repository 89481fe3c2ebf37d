import { randomInt } from 'node:crypto';
import type { Database } from '../database.ts';
import { Declined } from '../declined.ts';
import { hashOf } from '../tag.ts';
import { claimDevice, type Asker } from './devices.ts';
import { claimPlayers, playerHashesOf } from './identity.ts';
import { merge } from './merge.ts';

/** Crockford's, in which no two can be taken for each other. Twenty of them are 100 bits. */
const SIGNS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const KEY_LENGTH = 20;

/** The key in what somebody typed or pasted: any case or width, grouped or not. */
export function readRecoveryKey(text: string): string | null {
  const signs = text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]|ー/gu, '');
  const key = signs.replace(/O/g, '0').replace(/[IL]/g, '1');
  return key.length === KEY_LENGTH && [...key].every((sign) => SIGNS.includes(sign)) ? key : null;
}

/** For a transaction. The player's earlier keys stop working. */
export async function makeRecoveryKey(db: Database, asker: Asker, now: number): Promise<string> {
  const player_hash = await claimDevice(db, asker, now);
  const key = Array.from({ length: KEY_LENGTH }, () => SIGNS[randomInt(SIGNS.length)]).join('');
  await db.deleteFrom('recovery_keys').where('player_hash', '=', player_hash).execute();
  await db
    .insertInto('recovery_keys')
    .values({ key_hash: hashOf(key), player_hash, made_at: now })
    .execute();
  return key.replace(/(.{4})(?=.)/g, '$1-');
}

/** For a transaction. The device joins the key's player, with whatever it has played meanwhile. */
export async function recover(db: Database, key: string, asker: Asker, now: number): Promise<void> {
  const keys = db.selectFrom('recovery_keys').select('player_hash').where('key_hash', '=', hashOf(key));
  const both = async (): Promise<string[]> => {
    const found = await keys.executeTakeFirst();
    if (!found)
      throw new Declined('wrongKey', 'No player has that recovery key. A newer one may have replaced it.');
    return [found.player_hash, ...(await playerHashesOf(db, [asker.deviceHash]))];
  };
  const [heir, former] = await claimPlayers(db, both, now);
  await claimDevice(db, asker, now);
  if (heir !== former) await merge(db, heir, former, now);
}
