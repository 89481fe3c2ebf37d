import type { Match } from '../protocol/entities.ts';
import type { Choice } from '../protocol/vocabulary.ts';
import { isBot, type HallContext } from './context.ts';
import { Person } from './person.ts';
import { Refusal } from './refusal.ts';
import { Round } from './round.ts';
import type { Seat } from './seat.ts';

const VERSUS: Choice = { mode: 'versus', startLevel: 1, vm: false };

interface Gathering {
  readonly match: Match;
  readonly seats: Set<Seat>;
  round: Round | null;
}

/** A hall's matches: who is in which, and when a round starts. */
export class Versus {
  private readonly gatherings = new Map<number, Gathering>();

  constructor(
    private readonly context: HallContext,
    private readonly dismissBot: (seat: Seat) => void,
    /** Whether the seat has been asked to make room for somebody who waits. */
    private readonly isYielding: (seat: Seat) => boolean,
  ) {}

  isInRound({ board }: Seat): boolean {
    return Boolean(this.gatherings.get(board.match)?.round);
  }

  open(seat: Seat, speedCap: number): void {
    const match = this.context.entities.spawn('match', null, (match) =>
      match.assign({ running: false, speedCap }),
    );
    this.gatherings.set(match.netId, { match, seats: new Set(), round: null });
    this.join(seat, match.netId);
  }

  /** Somebody who joins during a round plays from the next one. */
  join(seat: Seat, netId: number): void {
    const gathering = this.gatherings.get(netId);
    if (!gathering) throw new Refusal(`there is no match ${netId}`, 'matchUnavailable');
    if (gathering.seats.has(seat)) return;
    this.leave(seat);
    seat.choose(VERSUS);
    gathering.seats.add(seat);
    seat.board.assign({ match: netId, ready: isBot(seat.sitter) });
  }

  /** A match lasts as long as a person is in it. */
  leave(seat: Seat): void {
    const gathering = this.gatherings.get(seat.board.match);
    if (!gathering) return;
    const { match, seats, round } = gathering;
    seats.delete(seat);
    seat.end('stopped');
    seat.board.assign({ match: 0, ready: false, place: 0, wins: 0 });
    round?.settle(this.context.now());
    if ([...seats].some(({ sitter }) => !isBot(sitter))) return;
    this.gatherings.delete(match.netId);
    this.context.entities.destroy(match);
    seats.forEach(this.dismissBot);
  }

  tick(now: number): void {
    for (const gathering of this.gatherings.values()) {
      const { match, seats, round } = gathering;
      round?.settle(now);
      if (round?.isOver) gathering.round = null;
      else if (!round && this.areReady([...seats])) gathering.round = this.begin(gathering);
      match.running = gathering.round !== null;
    }
  }

  private areReady(seats: readonly Seat[]): boolean {
    const isReady = (seat: Seat): boolean =>
      seat.board.ready && !seat.sitter.player.away && !this.isYielding(seat);
    return seats.length > 1 && seats.every(isReady);
  }

  private begin({ match, seats }: Gathering): Round {
    const { speedCap } = match;
    const seed = this.context.newSeed();
    for (const seat of seats) {
      const { sitter, board } = seat;
      board.assign({ ready: isBot(sitter), place: 0 });
      const handling = sitter instanceof Person ? sitter.handling : {};
      seat.start(VERSUS, { seed, handling, ...(speedCap > 0 && { speedCap }) });
    }
    return new Round(this.context, match.netId, [...seats]);
  }
}
