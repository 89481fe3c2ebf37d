import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type { ModeName } from '../../engine/modes.ts';
import type { Database } from './database.ts';
import { Overloaded } from './lane.ts';
import { mayPass } from './patience.ts';
import { UNAWARE } from './players/devices.ts';
import { playerHashesOf } from './players/identity.ts';
import type { GivenName } from './score-keeper.ts';
import { periodsAt } from './tables/periods.ts';
import { bestGames } from './tables/score-table.ts';

export const NAME_LIMITS = {
  /** In one transaction, so that a crowd that arrives together costs few. */
  batch: 200,
  /** Players whose names wait for a database in trouble. */
  waiting: 10_000,
  retryAfter: 500,
};

interface Waiting {
  given: GivenName;
  readonly written: Promise<ModeName[]>;
  readonly resolve: (changed: ModeName[]) => void;
  readonly reject: (error: unknown) => void;
}

function waitingFor(given: GivenName): Waiting {
  let settle!: Pick<Waiting, 'resolve' | 'reject'>;
  const written = new Promise<ModeName[]>((resolve, reject) => (settle = { resolve, reject }));
  return { given, written, ...settle };
}

/** For a transaction. Gives, for each of them, the modes in which a row of theirs had another name. */
async function writeNames(db: Database, names: readonly GivenName[], now: Date): Promise<ModeName[][]> {
  const players = await playerHashesOf(
    db,
    names.map(({ deviceHash }) => deviceHash),
  );
  const given = names.map(({ name, at }, index) => ({ player_hash: players[index], name, given_at: at }));
  const unaware = await db
    .selectFrom('devices')
    .select('player_hash')
    .where('player_hash', 'in', players)
    .where('seen_at', '=', UNAWARE)
    .execute();
  // One for each player, whose devices may each have given one.
  const latest = new Map(
    given.toSorted((a, b) => a.given_at - b.given_at).map((row) => [row.player_hash, row]),
  );
  for (const { player_hash } of unaware) latest.delete(player_hash);
  if (latest.size === 0) return names.map(() => []);
  // In one order, so that two processes never wait for each other's rows.
  const rows = [...latest.keys()].sort().map((player) => latest.get(player)!);
  const bests = await bestGames(db)
    .where('bests.player_hash', 'in', players)
    .where('bests.period', 'in', Object.values(periodsAt(now)))
    .where('bests.device', '=', '')
    .execute();
  const ratings = await db
    .selectFrom('ratings')
    .leftJoin('names', 'names.player_hash', 'ratings.player_hash')
    .select(['ratings.player_hash', 'name'])
    .where('ratings.player_hash', 'in', players)
    .execute();
  await db
    .insertInto('names')
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .column('player_hash')
        .doUpdateSet({ name: sql`excluded.name`, given_at: sql`excluded.given_at` })
        .whereRef('names.given_at', '<=', 'excluded.given_at'),
    )
    .execute();
  const shown = [...bests, ...ratings.map((rating) => ({ ...rating, mode: 'versus' as const }))];
  return given.map(({ player_hash, name }) => {
    const outdated = shown.filter((row) => row.player_hash === player_hash && row.name !== name);
    return [...new Set(outdated.map(({ mode }) => mode))];
  });
}

/**
 * Keeps each player's last name, which all their games are shown under. It is stored with the time at which it was
 * given, and apart from the games, so it does not matter in which order names and saves reach the database.
 */
export class Names {
  private readonly waiting = new Map<string, Waiting>();
  private writing: Promise<void> | null = null;
  private isClosing = false;

  constructor(
    private readonly db: Database,
    private readonly now: () => Date,
  ) {}

  give(given: GivenName): Promise<ModeName[]> {
    const known = this.waiting.get(given.deviceHash);
    if (!known && this.waiting.size >= NAME_LIMITS.waiting) return Promise.reject(new Overloaded());
    const waiting = known ?? waitingFor(given);
    if (given.at >= waiting.given.at) waiting.given = given;
    this.waiting.set(given.deviceHash, waiting);
    this.writing ??= this.writeAll();
    return waiting.written;
  }

  /** What waits gets one more try. */
  async finish(): Promise<void> {
    this.isClosing = true;
    await this.writing;
  }

  private async writeAll(): Promise<void> {
    while (this.waiting.size > 0) {
      const batch = [...this.waiting.values()].slice(0, NAME_LIMITS.batch);
      const names = batch.map(({ given }) => given);
      for (const { deviceHash } of names) this.waiting.delete(deviceHash);
      try {
        const changed = await this.persist(names);
        batch.forEach(({ resolve }, index) => resolve(changed[index]));
      } catch (error) {
        for (const { reject } of [...batch, ...this.waiting.values()]) reject(error);
        this.waiting.clear();
      }
    }
    this.writing = null;
  }

  private async persist(names: readonly GivenName[]): Promise<ModeName[][]> {
    for (;;) {
      try {
        return await this.db.transaction().execute((db) => writeNames(db, names, this.now()));
      } catch (error) {
        if (this.isClosing || !mayPass(error)) throw error;
      }
      await sleep(NAME_LIMITS.retryAfter);
    }
  }
}
