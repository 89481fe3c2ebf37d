import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { UnconfirmedSave, type FinishedGame, type RecordedMatch, type SaveWatcher } from './score-keeper.ts';
import type { Database } from './database.ts';
import { Lane, Overloaded } from './lane.ts';
import { mayPass } from './patience.ts';
import { gzipReplay, inputsIn } from './replay-gzip.ts';
import { writeGame, type PackedGame, type WrittenGame } from './write-game.ts';

export const SAVE_LIMITS = {
  delayedAfter: 3000,
  giveUpAfter: 5 * 60_000,
  /** What a save has left once its hall or the store is closing. */
  lastChance: 5000,
  /** More than the cabinets of 200 halls, whose games all end together at a shutdown. */
  waiting: 2000,
  /** Of long replays, so that they cannot take the room of ordinary ones. */
  waitingBytes: 64 * 2 ** 20,
};
export type SaveLimits = typeof SAVE_LIMITS;

const SAVES_AT_ONCE = 4;
/** In inputs: about five minutes of brisk play. */
const LONG_GAME = 8192;
const FIRST_PAUSE = 20;
const LONGEST_PAUSE = 1000;

/** One game on its way into the database. */
interface Save {
  readonly givenUp: AbortSignal;
  /** What the game will have earned if a commit that has had no answer went through. */
  unconfirmed: WrittenGame | null;
}

/** Tries each game until the database has it, once, or its time is up. */
export class Saves {
  /** Each with the function that cuts its time short. */
  private readonly underWay = new Map<Promise<unknown>, () => void>();
  private readonly packing = { short: new Lane(2), long: new Lane(1) };
  private readonly writing = new Lane(SAVES_AT_ONCE);
  private waitingBytes = 0;
  /** Null while writes succeed. */
  private lastFault: Error | null = null;

  constructor(
    private readonly db: Database,
    private readonly limits: SaveLimits,
  ) {}

  /** Nothing that outlasts the packing may hold on to `game`, whose log can take megabytes. */
  add(
    game: FinishedGame | RecordedMatch,
    date: Date,
    { onDelay, closing }: SaveWatcher,
  ): Promise<WrittenGame> {
    const { delayedAfter, giveUpAfter, lastChance, waiting } = this.limits;
    if (this.underWay.size >= waiting) return Promise.reject(new Overloaded());
    const deadline = new AbortController();
    const giveUp = (): void =>
      deadline.abort(new Error('The database did not take it in time', { cause: this.lastFault }));
    const timers = [
      setTimeout(() => onDelay?.(this.lastFault), delayedAfter),
      setTimeout(giveUp, giveUpAfter),
    ];
    const hurry = (): void => void timers.push(setTimeout(giveUp, lastChance));
    closing?.addEventListener('abort', hurry);

    const isLong = inputsIn(game) > LONG_GAME;
    const packed = this.pack(game, date, isLong, deadline.signal);
    const saved = this.keep(packed, isLong, deadline.signal).finally(() => {
      timers.forEach(clearTimeout);
      closing?.removeEventListener('abort', hurry);
      this.underWay.delete(saved);
    });
    this.underWay.set(saved, hurry);
    return saved;
  }

  async finish(): Promise<void> {
    for (const hurry of this.underWay.values()) hurry();
    await Promise.allSettled(this.underWay.keys());
  }

  private async pack(
    game: FinishedGame | RecordedMatch,
    date: Date,
    isLong: boolean,
    givenUp: AbortSignal,
  ): Promise<PackedGame> {
    const lane = this.packing[isLong ? 'long' : 'short'];
    const gzip = await lane.run(() => gzipReplay(game, date), givenUp);
    const entry = 'log' in game ? { ...game, log: null } : null;
    return { entry, gzip, date, replayId: randomBytes(12).toString('hex') };
  }

  private async keep(
    packed: Promise<PackedGame>,
    isLong: boolean,
    givenUp: AbortSignal,
  ): Promise<WrittenGame> {
    const game = await packed;
    const bytes = isLong ? game.gzip.length : 0;
    if (this.waitingBytes + bytes > this.limits.waitingBytes) throw new Overloaded();
    this.waitingBytes += bytes;
    const save: Save = { givenUp, unconfirmed: null };
    try {
      return await this.writing.run(() => this.persist(game, save), givenUp);
    } catch (cause) {
      throw save.unconfirmed ? new UnconfirmedSave('Its commit was never answered', { cause }) : cause;
    } finally {
      this.waitingBytes -= bytes;
    }
  }

  /** It keeps its place in the lane between tries, so a database in trouble is not stormed by all that waits. */
  private async persist(game: PackedGame, save: Save): Promise<WrittenGame> {
    for (let pause = FIRST_PAUSE; ; pause = Math.min(2 * pause, LONGEST_PAUSE)) {
      const before = save.unconfirmed;
      try {
        const saved = await this.db.transaction().execute((db) => this.attempt(db, game, save));
        this.lastFault = null;
        return saved;
      } catch (error) {
        if (save.givenUp.aborted) throw error;
        this.lastFault = error as Error;
        if (!mayPass(error)) {
          // A commit that the database refused has had its answer.
          if (save.unconfirmed !== before) save.unconfirmed = null;
          if (!save.unconfirmed) throw error;
        }
      }
      await sleep(pause, null, { signal: save.givenUp });
    }
  }

  private async attempt(db: Database, game: PackedGame, save: Save): Promise<WrittenGame> {
    const saved = (await writeGame(db, game)) ?? save.unconfirmed!;
    // Its player has been told that it failed, so it must never be committed.
    save.givenUp.throwIfAborted();
    return (save.unconfirmed = saved);
  }
}
