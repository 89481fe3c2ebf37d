import type { LinkState, OwnPlayer } from '../../protocol/devices.ts';
import type { Followed, Following } from '../../protocol/preferences.ts';
import type { Database } from '../database.ts';
import { Declined } from '../declined.ts';
import { gamesPlayedBy } from '../history/totals.ts';
import { Lane } from '../lane.ts';
import { whenUnlocked } from '../patience.ts';
import type { Reads } from '../reads.ts';
import type { Identity } from '../score-keeper.ts';
import { playerIdOf } from '../tag.ts';
import { claimDevice, deviceIdOf, devicesOf, listed, release, type Asker } from './devices.ts';
import { erasePlayer } from './erase.ts';
import { claimPlayerOf, identityOf, playerHashOf } from './identity.ts';
import { answerLink, enterCode, linkState, showCode, type Linker, type NotEntered } from './links.ts';
import { changePreferences, preferencesOf } from './preferences.ts';
import { makeRecoveryKey, recover } from './recovery.ts';

/** Less than a page waits for an answer. */
const LONGEST_CHANGE = 12_000;
/** How stale a device's "last used" may be. */
const SEEN_WITHIN = 3_600_000;

async function ownPlayer(db: Database, deviceHash: string): Promise<OwnPlayer> {
  const playerHash = await playerHashOf(db, deviceHash);
  const player = await db
    .selectFrom('players')
    .select('is_private')
    .where('player_hash', '=', playerHash)
    .executeTakeFirst();
  const key = await db
    .selectFrom('recovery_keys')
    .select('made_at')
    .where('player_hash', '=', playerHash)
    .orderBy('made_at', 'desc')
    .executeTakeFirst();
  return {
    playerId: playerIdOf(playerHash),
    isPrivate: player?.is_private === 1,
    games: await gamesPlayedBy(db, playerHash),
    devices: (await devicesOf(db, playerHash)).map((row) => listed(row, deviceHash)),
    recoveryKeyMadeAt: key ? new Date(key.made_at).toISOString() : null,
  };
}

/** Who each device is, and all that its player may do about that. Every change is one transaction. */
export class PlayerStore {
  private readonly changes = new Lane(1, 256);

  /** `onGamesMoved` is called once a merge or a deletion may have changed any table. */
  constructor(
    private readonly db: Database,
    private readonly reads: Reads,
    private readonly now: () => Date,
    private readonly onGamesMoved: () => void,
  ) {}

  identify(deviceHash: string): Promise<Identity> {
    return this.reads.run('identities', (db) => identityOf(db, deviceHash));
  }

  own(deviceHash: string): Promise<OwnPlayer> {
    return this.reads.run('profiles', (db) => ownPlayer(db, deviceHash));
  }

  everythingOf(deviceHash: string): Promise<{ own: OwnPlayer } & Pick<Followed, 'preferences'>> {
    return this.reads.run('profiles', async (db) => ({
      own: await ownPlayer(db, deviceHash),
      preferences: await preferencesOf(db, await playerHashOf(db, deviceHash)),
    }));
  }

  /** What `follow` would give, unless that has something to write. */
  unchanged({ deviceHash, device }: Asker): Promise<Followed | null> {
    return this.reads.run('profiles', async (db) => {
      const row = await db
        .selectFrom('devices')
        .selectAll()
        .where('device_hash', '=', deviceHash)
        .executeTakeFirst();
      const playerHash = row?.player_hash ?? deviceHash;
      const preferences = await preferencesOf(db, playerHash);
      const isStale =
        row && (row.seen_at < +this.now() - SEEN_WITHIN || (device === 'headset' && row.kind !== device));
      return isStale ? null : { playerId: playerIdOf(playerHash), preferences };
    });
  }

  follow(deviceHash: string, following: Following): Promise<Followed> {
    return this.change(async (db, now) => {
      const playerHash = await claimDevice(db, { deviceHash, device: following.device }, now);
      return {
        playerId: playerIdOf(playerHash),
        preferences: await changePreferences(db, playerHash, following),
      };
    });
  }

  setPrivate(deviceHash: string, isPrivate: boolean): Promise<OwnPlayer> {
    return this.change(async (db, now) => {
      const playerHash = await claimPlayerOf(db, deviceHash, now);
      await db
        .updateTable('players')
        .set({ is_private: isPrivate ? 1 : 0 })
        .where('player_hash', '=', playerHash)
        .execute();
      return ownPlayer(db, deviceHash);
    });
  }

  showCode(linker: Linker): Promise<LinkState> {
    return this.change((db, now) => showCode(db, linker, now));
  }

  enterCode(code: string, linker: Linker): Promise<LinkState | NotEntered> {
    return this.change((db, now) => enterCode(db, code, linker, now));
  }

  linkState(code: string, deviceHash: string): Promise<LinkState> {
    return this.reads.run('profiles', (db) => linkState(db, code, deviceHash, +this.now()));
  }

  answerLink(code: string, deviceHash: string, yes: boolean): Promise<LinkState> {
    return this.change((db, now) => answerLink(db, code, deviceHash, yes, now)).finally(this.onGamesMoved);
  }

  makeRecoveryKey(asker: Asker): Promise<string> {
    return this.change((db, now) => makeRecoveryKey(db, asker, now));
  }

  recover(key: string, asker: Asker): Promise<OwnPlayer> {
    return this.change(async (db, now) => {
      await recover(db, key, asker, now);
      return ownPlayer(db, asker.deviceHash);
    }).finally(this.onGamesMoved);
  }

  /** One that has gone already is no fault: people click twice. */
  unlink(deviceHash: string, id: string): Promise<OwnPlayer> {
    return this.change(async (db, now) => {
      const devices = await devicesOf(db, await claimPlayerOf(db, deviceHash, now));
      const leaving = devices.filter((row) => deviceIdOf(row.device_hash) === id);
      if (leaving.length > 0 && devices.length === 1)
        throw new Declined(
          'malformed',
          "A player's last device cannot be unlinked. Delete the player instead.",
        );
      await release(db, leaving, now);
      return ownPlayer(db, deviceHash);
    });
  }

  /** `playerId` is the player who is meant, so that a repeated request deletes no other. */
  erase(asker: Asker, playerId: string): Promise<OwnPlayer> {
    return this.change(async (db, now) => {
      const playerHash = await claimDevice(db, asker, now);
      if (playerIdOf(playerHash) !== playerId)
        throw new Declined('notFound', 'This device is not that player any more.');
      await erasePlayer(db, playerHash, now);
      await claimDevice(db, asker, now);
      return ownPlayer(db, asker.deviceHash);
    }).finally(this.onGamesMoved);
  }

  private change<Result>(work: (db: Database, now: number) => Promise<Result>): Promise<Result> {
    const attempt = (): Promise<Result> => this.db.transaction().execute((db) => work(db, +this.now()));
    return this.changes.run(() => whenUnlocked(attempt), AbortSignal.timeout(LONGEST_CHANGE));
  }
}
