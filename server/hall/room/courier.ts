import { $changes, type Schema } from '@colyseus/schema';
import { CROWD_FOR_ANY, MAX_SCREENS } from '../../protocol/limits.ts';
import type { Hall } from '../hall.ts';
import type { Person } from '../people/person.ts';
import type { Outbox } from './outbox.ts';

/** In a hall with no more sockets than this, each is written to in every tick that has anything for it. */
const FEW_SOCKETS = CROWD_FOR_ANY + MAX_SCREENS;
/** For this long after asking for something, a person waits for no patch. */
const ANSWER_TIME = 200;

const hasChanged = (part: Schema): boolean => part[$changes]!.changes.operations.length > 0;

/** One socket's place on the courier's round. */
export class Stop {
  /** The last tick wrote to it. */
  isServed = false;
  askedAt = -Infinity;

  constructor(
    readonly person: Person,
    readonly outbox: Pick<Outbox, 'isBackedUp' | 'isHolding' | 'flush'>,
  ) {}
}

/**
 * Decides which sockets a tick writes to. In a crowd that is every other tick, which is as often as poses come,
 * but for players and screens, and for whoever follows a game that has just changed.
 */
export class Courier {
  readonly stops = new Set<Stop>();
  /** A bit for each cabinet whose board has changed since the last round. */
  private changed = 0;

  constructor(private readonly hall: Pick<Hall, 'poses' | 'cabinets'>) {}

  /** Before a patch is encoded, which forgets them. */
  noteChanges(): void {
    for (const { board } of this.hall.cabinets.seats.values())
      if (hasChanged(board) || hasChanged(board.well)) this.changed |= 1 << board.cabinet;
  }

  /** Before the first state: the poses of all who are there already. */
  begin(stop: Stop, now: number): void {
    this.stops.add(stop);
    const { poses } = this.hall;
    stop.outbox.flush(poses.batchFor(poses.listenerOf(stop.person.player), now, false));
  }

  deliver(now: number): void {
    const { poses } = this.hall;
    const isCrowd = this.stops.size > FEW_SOCKETS;
    for (const stop of this.stops) {
      const { outbox, person } = stop;
      const { player } = person;
      const listener = poses.listenerOf(player);
      const isSparing = isCrowd && player.cabinet < 0 && !player.screen;
      const isUrgent = (listener.followed & this.changed) !== 0 || now - stop.askedAt < ANSWER_TIME;
      if (isSparing && stop.isServed && !isUrgent) {
        stop.isServed = false;
        continue;
      }
      // A pose that cannot go now is never sent: a later one will do as well. A patch cannot be left out.
      const batch = outbox.isBackedUp(now) ? null : poses.batchFor(listener, now, isSparing);
      stop.isServed = batch !== null || outbox.isHolding;
      outbox.flush(batch);
    }
    this.changed = 0;
  }
}
