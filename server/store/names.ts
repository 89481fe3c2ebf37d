import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import type { ModeName } from '../../engine/modes.ts';
import { ALL_TIME, dayOf, SHOWN_NAME } from './bests.ts';
import type { Database } from './database.ts';
import { Overloaded } from './lane.ts';
import { mayPass } from './patience.ts';
import type { GivenName } from './score-keeper.ts';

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

/** For a transaction. Gives, for each of them, the modes in which a best of theirs had another name. */
async function writeNames(db: Database, names: readonly GivenName[], today: number): Promise<ModeName[][]> {
  const rows = names.map(({ playerHash, name, at }) => ({ player_hash: playerHash, name, given_at: at }));
  // In one order, so that two processes never wait for each other's rows.
  rows.sort((a, b) => (a.player_hash < b.player_hash ? -1 : 1));
  const players = rows.map((row) => row.player_hash);
  const shown = await db
    .selectFrom('bests')
    .innerJoin('scores', 'scores.replay_id', 'bests.replay_id')
    .leftJoin('names', 'names.player_hash', 'bests.player_hash')
    .select(['bests.player_hash', 'bests.mode', SHOWN_NAME])
    .where('bests.player_hash', 'in', players)
    .where('period', 'in', [ALL_TIME, today])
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
  return names.map(({ playerHash, name }) => {
    const outdated = shown.filter((best) => best.player_hash === playerHash && best.name !== name);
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
    const known = this.waiting.get(given.playerHash);
    if (!known && this.waiting.size >= NAME_LIMITS.waiting) return Promise.reject(new Overloaded());
    const waiting = known ?? waitingFor(given);
    if (given.at >= waiting.given.at) waiting.given = given;
    this.waiting.set(given.playerHash, waiting);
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
      for (const { playerHash } of names) this.waiting.delete(playerHash);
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
        return await this.db.transaction().execute((db) => writeNames(db, names, dayOf(this.now())));
      } catch (error) {
        if (this.isClosing || !mayPass(error)) throw error;
      }
      await sleep(NAME_LIMITS.retryAfter);
    }
  }
}
