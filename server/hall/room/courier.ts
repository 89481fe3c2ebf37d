import { $changes, type Schema } from '@colyseus/schema';
import { CROWD_FOR_ANY, MAX_SCREENS } from '../../protocol/limits.ts';
import type { Link } from '../core/context.ts';
import type { Hall } from '../hall.ts';
import type { Person } from '../people/person.ts';
import { NO_SLOT, type Listener } from '../poses/listener.ts';
import { BATCH, type Outbox } from './outbox.ts';

/** In a hall with no more sockets than this, each is written to in every tick that has anything for it. */
const FEW_SOCKETS = CROWD_FOR_ANY + MAX_SCREENS;
/** For this long after asking for something, a person waits for no patch. */
const ANSWER_TIME = 200;

const hasChanged = (part: Schema): boolean => part[$changes]!.changes.operations.length > 0;

/** One socket's place on the courier's round. */
class Stop {
  /** The last tick wrote to it. */
  isServed = false;
  askedAt = -Infinity;
  private readonly link: Link | null;

  constructor(
    readonly person: Person,
    readonly listener: Listener,
    readonly outbox: Pick<Outbox, 'isBackedUp' | 'isHolding' | 'flush'>,
  ) {
    this.link = person.link;
  }

  /** False once its person has gone, or has another socket. */
  get isCurrent(): boolean {
    return this.person.link === this.link;
  }
}

export type { Stop };

/**
 * Decides which sockets a tick writes to. In a crowd that is every other tick, which is as often as poses come,
 * but for players and screens, and for whoever follows a game that has just changed.
 */
export class Courier {
  private readonly stops = new Set<Stop>();
  /** A bit for each cabinet whose board has changed since the last round. */
  private changed = 0;

  constructor(private readonly hall: Pick<Hall, 'poses' | 'cabinets'>) {}

  /** Before a patch is encoded, which forgets them. */
  noteChanges(): void {
    for (const { board } of this.hall.cabinets.seats.values())
      if (hasChanged(board) || hasChanged(board.well)) this.changed |= 1 << board.cabinet;
  }

  /** Before the first state: the poses of all who are there already. */
  begin(person: Person, outbox: Stop['outbox'], now: number): Stop {
    const { poses } = this.hall;
    const stop = new Stop(person, poses.listenerOf(person.player), outbox);
    this.stops.add(stop);
    outbox.flush(poses.writeBatch(BATCH, stop.listener, now, false));
    return stop;
  }

  end(stop: Stop | null | undefined): void {
    if (stop) this.stops.delete(stop);
  }

  deliver(now: number): void {
    const { poses } = this.hall;
    const isCrowd = this.stops.size > FEW_SOCKETS;
    for (const stop of this.stops) {
      if (!stop.isCurrent) continue;
      const { outbox, listener } = stop;
      const isSparing = isCrowd && listener.slot !== NO_SLOT && listener.player.cabinet < 0;
      const isUrgent = (listener.followed & this.changed) !== 0 || now - stop.askedAt < ANSWER_TIME;
      if (isSparing && stop.isServed && !isUrgent) {
        stop.isServed = false;
        continue;
      }
      // A pose that cannot go now is never sent: a later one will do as well. A patch cannot be left out.
      const length = outbox.isBackedUp(now) ? 0 : poses.writeBatch(BATCH, listener, now, isSparing);
      stop.isServed = length > 0 || outbox.isHolding;
      outbox.flush(length);
    }
    this.changed = 0;
  }
}
