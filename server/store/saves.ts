import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { UnconfirmedSave, type SaveWatcher } from './score-keeper.ts';
import type { Database } from './database.ts';
import { Lane, Overloaded } from './lane.ts';
import { mayPass } from './patience.ts';
import { gzipReplay, inputsIn, type Recording } from './replay-gzip.ts';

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

export interface Packed {
  readonly id: string;
  readonly gzip: Buffer | null;
  readonly date: Date;
}

/** For a transaction. It gives null, and changes nothing, if an earlier try went through. */
type Write<Written> = (db: Database, packed: Packed) => Promise<Written | null>;

/** One game or set on its way into the database. */
interface Save<Written> {
  readonly write: Write<Written>;
  readonly givenUp: AbortSignal;
  /** What the game will have earned if a commit that has had no answer went through. */
  unconfirmed: Written | null;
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

  /** Nothing that outlasts the packing may hold on to `recording`, whose log can take megabytes. */
  add<Written>(
    recording: Recording | null,
    date: Date,
    write: Write<Written>,
    { onDelay, closing }: SaveWatcher,
  ): Promise<Written> {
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

    const isLong = recording !== null && inputsIn(recording) > LONG_GAME;
    const packed = this.pack(recording, date, isLong, deadline.signal);
    const saved = this.keep(packed, isLong, { write, givenUp: deadline.signal, unconfirmed: null }).finally(
      () => {
        timers.forEach(clearTimeout);
        closing?.removeEventListener('abort', hurry);
        this.underWay.delete(saved);
      },
    );
    this.underWay.set(saved, hurry);
    return saved;
  }

  async finish(): Promise<void> {
    for (const hurry of this.underWay.values()) hurry();
    await Promise.allSettled(this.underWay.keys());
  }

  private async pack(
    recording: Recording | null,
    date: Date,
    isLong: boolean,
    givenUp: AbortSignal,
  ): Promise<Packed> {
    const lane = this.packing[isLong ? 'long' : 'short'];
    const gzip = recording && (await lane.run(() => gzipReplay(recording, date), givenUp));
    return { gzip, date, id: randomBytes(12).toString('hex') };
  }

  private async keep<Written>(
    packed: Promise<Packed>,
    isLong: boolean,
    save: Save<Written>,
  ): Promise<Written> {
    const game = await packed;
    const bytes = isLong ? game.gzip!.length : 0;
    if (this.waitingBytes + bytes > this.limits.waitingBytes) throw new Overloaded();
    this.waitingBytes += bytes;
    try {
      return await this.writing.run(() => this.persist(game, save), save.givenUp);
    } catch (cause) {
      throw save.unconfirmed ? new UnconfirmedSave('Its commit was never answered', { cause }) : cause;
    } finally {
      this.waitingBytes -= bytes;
    }
  }

  /** It keeps its place in the lane between tries, so a database in trouble is not stormed by all that waits. */
  private async persist<Written>(game: Packed, save: Save<Written>): Promise<Written> {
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

  private async attempt<Written>(db: Database, game: Packed, save: Save<Written>): Promise<Written> {
    const saved = (await save.write(db, game)) ?? save.unconfirmed!;
    // Its player has been told that it failed, so it must never be committed.
    save.givenUp.throwIfAborted();
    return (save.unconfirmed = saved);
  }
}
