import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Move, Position } from '../../../engine/position.ts';
import type { Casting, GameMind, Thinkers } from '../minds.ts';
import { newThinker, type Thinker } from './thinker.ts';

export const MOST_WAITING = 256;
const MOST_THREADS = 4;
const LEAST_EFFORT = 0.02;
/** In milliseconds. Past either, effort falls in proportion. */
const EASY = { wait: 100, loopDelay: 10 };
/** A bot that plays for show thinks this much less, and gives way this much sooner. */
const SHOW_EFFORT = 0.25;
/** So that a thread which cannot start is not started all the time. */
const REST_AFTER_CRASH = 1000;

interface Asking extends Casting {
  readonly position: Position;
  readonly askedAt: number;
  readonly answer: (moves: readonly Move[]) => void;
}

interface Surroundings {
  readonly log: Pick<Logger, 'error'>;
  /** Of the halls' thread, in milliseconds. */
  readonly loopDelay: { readonly value: number };
  /** By default one core is left to the halls. */
  readonly threads?: number;
  readonly newThinker?: () => Thinker;
  readonly now?: () => number;
}

/** The threads on which all of a process's bots think. Each starts when it is first needed. */
export class ThinkerPool implements Thinkers {
  /** Each mind's one question, the oldest first. */
  private readonly waiting = { opponents: new Map<object, Asking>(), show: new Map<object, Asking>() };
  private readonly thinkers = new Set<Thinker>();
  private readonly idle: Thinker[] = [];
  private readonly around: Required<Surroundings>;
  private busy = 0;
  private isClosed = false;

  constructor(surroundings: Surroundings) {
    const threads = Math.max(1, Math.min(MOST_THREADS, availableParallelism() - 1));
    this.around = { threads, newThinker, now: () => performance.now(), ...surroundings };
  }

  mindFor(casting: Casting): GameMind {
    const queue = casting.forShow ? this.waiting.show : this.waiting.opponents;
    let { seed } = casting;
    let isOpen = true;
    const mind: GameMind = {
      ask: (position, tell) => {
        queue.delete(mind);
        if (!this.makeRoom(casting)) return;
        const answer = (moves: readonly Move[]): void => void (isOpen && tell(moves));
        queue.set(mind, { ...casting, seed: seed++ >>> 0, position, answer, askedAt: this.around.now() });
        if (this.busy < this.around.threads) void this.work();
      },
      close() {
        isOpen = false;
        queue.delete(mind);
      },
    };
    return mind;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([...this.thinkers].map((thinker) => thinker.close()));
  }

  /** A question that finds no room is never answered. Its piece falls by itself, which costs nothing and takes a while. */
  private makeRoom({ forShow }: Casting): boolean {
    const { opponents, show } = this.waiting;
    if (opponents.size + show.size < MOST_WAITING) return true;
    return !forShow && show.delete(show.keys().next().value ?? {});
  }

  private takeNext(): Asking | null {
    for (const queue of this.isClosed ? [] : [this.waiting.opponents, this.waiting.show]) {
      const [first] = queue;
      if (first && queue.delete(first[0])) return first[1];
    }
    return null;
  }

  private effortFor({ askedAt, forShow }: Asking): number {
    const { now, loopDelay } = this.around;
    const load = Math.max((now() - askedAt) / EASY.wait, loopDelay.value / EASY.loopDelay);
    const share = forShow ? SHOW_EFFORT : 1;
    return Math.max(LEAST_EFFORT, share / Math.max(1, load / share));
  }

  private async work(): Promise<void> {
    this.busy++;
    for (let asking = this.takeNext(); asking; asking = this.takeNext()) {
      const { position, level, seed, answer } = asking;
      let thinker = this.idle.pop();
      try {
        this.thinkers.add((thinker ??= this.around.newThinker()));
        answer(await thinker.think({ position, level, seed, effort: this.effortFor(asking) }));
        this.idle.push(thinker);
      } catch (err) {
        if (this.isClosed) break;
        this.around.log.error({ err }, 'a thinking thread failed');
        if (thinker && this.thinkers.delete(thinker)) void thinker.close();
        // It is not asked again, since the question may be what did it.
        answer([]);
        await sleep(REST_AFTER_CRASH, null, { ref: false });
      }
    }
    this.busy--;
  }
}
