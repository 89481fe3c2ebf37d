import { randomInt } from 'node:crypto';
import { LINK_CODE_LENGTH, LINK_CODE_LIFE, type LinkState } from '../../protocol/devices.ts';
import type { Database } from '../database.ts';
import type { Tables } from '../schema.ts';
import { claimDevice, type Asker } from './devices.ts';
import { countGuess, EVERYBODY, MOST_GUESSES } from './guesses.ts';
import { claimPlayers, nameOf, playerHashesOf } from './identity.ts';
import { merge, seniorFirst } from './merge.ts';

// One device shows a code, another enters it, and the first confirms. Each that writes is for a transaction.

/** An entered code waits at least this long for its answer, and an answer this long to be heard. */
const TIME_TO_ANSWER = 60_000;

/** `address` is a hash. */
export type Linker = Asker & { readonly address: string };
export type NotEntered = 'wrongCode' | 'alreadyLinked' | 'guesses';

const liveCode = (db: Database, code: string, now: number): Promise<Tables['link_codes'] | undefined> =>
  db
    .selectFrom('link_codes')
    .selectAll()
    .where('code', '=', code)
    .where('ends_at', '>', now)
    .executeTakeFirst();

export async function linkState(
  db: Database,
  code: string,
  deviceHash: string,
  now: number,
): Promise<LinkState> {
  const row = await liveCode(db, code, now);
  if (!row || ![row.shower, row.enterer].includes(deviceHash))
    return { code, state: 'over', timeLeft: 0, other: null };
  const state = row.outcome ?? (row.enterer ? 'entered' : 'open');
  return { code, state, timeLeft: row.ends_at - now, other: await otherEnd(db, row, deviceHash) };
}

async function otherEnd(
  db: Database,
  link: Tables['link_codes'],
  deviceHash: string,
): Promise<LinkState['other']> {
  if (!link.enterer) return null;
  const { player_hash, kind } = await db
    .selectFrom('devices')
    .selectAll()
    .where('device_hash', '=', deviceHash === link.shower ? link.enterer : link.shower)
    .executeTakeFirstOrThrow();
  return { name: await nameOf(db, player_hash), device: kind, check: link.check_number };
}

/** In place of any that the device has shown before. */
export async function showCode(db: Database, linker: Linker, now: number): Promise<LinkState> {
  const { deviceHash: shower, address } = linker;
  await claimDevice(db, linker, now);
  await db.deleteFrom('link_codes').where('shower', '=', shower).where('outcome', 'is', null).execute();
  await db.deleteFrom('link_codes').where('ends_at', '<=', now).execute();
  for (;;) {
    const code = String(randomInt(10 ** LINK_CODE_LENGTH)).padStart(LINK_CODE_LENGTH, '0');
    const { numInsertedOrUpdatedRows: isFree } = await db
      .insertInto('link_codes')
      .values({ code, shower, address, check_number: randomInt(10, 100), ends_at: now + LINK_CODE_LIFE })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    if (isFree) return linkState(db, code, shower, now);
  }
}

/** A guess is counted before it is tried, and given back if it was right. A refusal must be committed too. */
export async function enterCode(
  db: Database,
  code: string,
  linker: Linker,
  now: number,
): Promise<LinkState | NotEntered> {
  const { deviceHash, address } = linker;
  if ((await countGuess(db, address, now)) > MOST_GUESSES.address) return 'guesses';
  // Then a code is good only at the address that shows it: a crowd of guessers stops nobody who links at home.
  const isUnderSiege = (await countGuess(db, EVERYBODY, now)) > MOST_GUESSES.everybody;
  const link = await liveCode(db, code, now);
  const isGood = link && !link.outcome && (link.enterer ?? deviceHash) === deviceHash;
  if (isUnderSiege && !(isGood && link.address === address)) return 'guesses';
  if (!isGood) return 'wrongCode';
  for (const guesser of [address, EVERYBODY]) await countGuess(db, guesser, now, -1);

  const [shower, enterer] = await playerHashesOf(db, [link.shower, deviceHash]);
  if (shower === enterer) return 'alreadyLinked';
  await claimDevice(db, linker, now);
  await db
    .updateTable('link_codes')
    .set({ enterer: deviceHash, ends_at: Math.max(link.ends_at, now + TIME_TO_ANSWER) })
    .where('code', '=', code)
    .where('enterer', 'is', null)
    .execute();
  return linkState(db, code, deviceHash, now);
}

/** Only the device that shows the code can say yes; either can say no. A second answer changes nothing. */
export async function answerLink(
  db: Database,
  code: string,
  deviceHash: string,
  yes: boolean,
  now: number,
): Promise<LinkState> {
  const link = await db
    .updateTable('link_codes')
    .set({ outcome: yes ? 'linked' : 'refused', ends_at: now + TIME_TO_ANSWER })
    .where('code', '=', code)
    .where('ends_at', '>', now)
    .where('outcome', 'is', null)
    .where((row) =>
      yes
        ? row('shower', '=', deviceHash).and('enterer', 'is not', null)
        : row('shower', '=', deviceHash).or('enterer', '=', deviceHash),
    )
    .returningAll()
    .executeTakeFirst();
  if (link && yes) {
    const both = await claimPlayers(db, () => playerHashesOf(db, [link.shower, link.enterer!]), now);
    const [heir, former] = await seniorFirst(db, both);
    if (heir !== former) await merge(db, heir, former, now);
  }
  return linkState(db, code, deviceHash, now);
}
