import type { MatchSet } from '../../protocol/entities.ts';
import type { Terms } from '../../protocol/terms.ts';
import type { HallContext } from '../core/context.ts';
import type { Keeping } from '../core/keeping.ts';
import type { Seat } from '../seats/seat.ts';
import { Lobby, type Seating } from './lobby.ts';

/** A hall's matches. Each lasts as long as a person is in it, or as its tournament wants it. */
export class Matches {
  private readonly lobbies = new Map<number, Lobby>();

  constructor(
    private readonly context: HallContext,
    private readonly seating: Seating,
    private readonly keeping: Keeping,
  ) {}

  withNetId(netId: number): Lobby | undefined {
    return this.lobbies.get(netId);
  }

  of(seat: Seat | undefined): Lobby | undefined {
    return seat && this.lobbies.get(seat.board.match);
  }

  isInSet(seat: Seat | undefined): boolean {
    return Boolean(seat && this.of(seat)?.running?.has(seat));
  }

  /** A set is on, and this seat plays in it or is ready for the next. */
  isEngaged(seat: Seat): boolean {
    return this.isInSet(seat) || Boolean(seat.board.ready && this.of(seat)?.running);
  }

  /** The rated set that it plays in, if any. */
  ratedSetOf(seat: Seat | undefined): MatchSet | undefined {
    const set = this.isInSet(seat) ? this.of(seat)!.running!.entity : undefined;
    return set?.rated ? set : undefined;
  }

  /** Its set could not go on without it. */
  isNeeded(seat: Seat): boolean {
    return this.of(seat)?.running?.needs(seat) ?? false;
  }

  open(seat: Seat, terms: Terms): Lobby {
    const lobby = this.add(seat, terms);
    this.join(seat, lobby);
    return lobby;
  }

  openOfficial(terms: Terms): Lobby {
    return this.add(null, terms);
  }

  /** Whoever is still in it is stood up. */
  dissolve(lobby: Lobby): void {
    this.lobbies.delete(lobby.match.netId);
    lobby.dissolve();
  }

  join(seat: Seat, lobby: Lobby): void {
    if (this.of(seat) === lobby) return;
    this.leave(seat);
    lobby.admit(seat);
  }

  leave(seat: Seat): void {
    const lobby = this.of(seat);
    if (lobby && !lobby.release(seat)) this.dissolve(lobby);
  }

  tick(now: number): void {
    for (const lobby of this.lobbies.values()) lobby.tick(now);
  }

  close(): void {
    for (const lobby of this.lobbies.values()) lobby.running?.callOff();
  }

  private add(opener: Seat | null, terms: Terms): Lobby {
    const lobby = new Lobby(this.context, this.seating, this.keeping, opener, terms);
    this.lobbies.set(lobby.match.netId, lobby);
    return lobby;
  }
}
