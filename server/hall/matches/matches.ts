import type { Match } from '../../protocol/entities.ts';
import { READY_WAIT } from '../../protocol/limits.ts';
import type { Choice } from '../../protocol/vocabulary.ts';
import { isBot, type HallContext } from '../core/context.ts';
import { Person } from '../people/person.ts';
import { Refusal } from '../core/refusal.ts';
import { Round } from './round.ts';
import type { Seat } from '../seats/seat.ts';

export const VERSUS: Choice = { mode: 'versus', rules: 'classic', startLevel: 1, vm: false };

/** What matches need of the cabinets. */
interface Seating {
  all(): Iterable<Seat>;
  stand(seat: Seat): void;
  /** Whether the seat has been asked to make room for somebody who waits. */
  isYielding(seat: Seat): boolean;
}

/** A hall's matches, and when their rounds start. Who is in which is kept on the boards alone. */
export class Matches {
  private readonly byNetId = new Map<number, Match>();
  /** The rounds that are on, by match. A match's `running` only tells clients of this, and is never read here. */
  private readonly rounds = new Map<number, Round>();

  constructor(
    private readonly context: Omit<HallContext, 'services'>,
    private readonly seating: Seating,
  ) {}

  /** A round is on, and this seat plays in it or is ready for the next. */
  isInRound(seat: Seat): boolean {
    const round = this.rounds.get(seat.board.match);
    return Boolean(round && (seat.board.ready || round.seats.includes(seat)));
  }

  open(seat: Seat, speedCap: number): void {
    const match = this.context.entities.spawn('match', null, (match) =>
      match.assign({ running: false, startsAt: 0, speedCap }),
    );
    this.byNetId.set(match.netId, match);
    this.join(seat, match.netId);
  }

  /** Somebody who joins during a round plays from the next one. */
  join(seat: Seat, netId: number): void {
    if (!this.byNetId.has(netId)) throw new Refusal(`there is no match ${netId}`, 'matchUnavailable');
    if (seat.board.match === netId) return;
    this.leave(seat);
    seat.choose(VERSUS);
    seat.board.assign({ match: netId, ready: isBot(seat.sitter) });
  }

  /** A match lasts as long as a person is in it. */
  leave(seat: Seat): void {
    const match = this.byNetId.get(seat.board.match);
    if (!match) return;
    const { netId } = match;
    seat.end('stopped');
    seat.board.assign({ match: 0, ready: false, place: 0, wins: 0 });
    this.rounds.get(netId)?.settle(this.context.now());
    const others = this.seatsIn(netId);
    if (others.some(({ sitter }) => !isBot(sitter))) return;
    this.byNetId.delete(netId);
    this.rounds.delete(netId);
    this.context.entities.destroy(match);
    for (const bot of others) this.seating.stand(bot);
  }

  /** Takes a bot out of `asker`'s match. One that has already gone is no fault: people click twice. */
  removeBot(asker: Seat, player: number): void {
    const seat = this.seatsIn(asker.board.match).find(
      ({ sitter }) => isBot(sitter) && sitter.player.netId === player,
    );
    if (seat?.running) throw new Refusal('removeBot: that bot is playing a round', 'botIsPlaying');
    if (seat) this.seating.stand(seat);
  }

  tick(now: number): void {
    for (const [netId, match] of this.byNetId) {
      const round = this.rounds.get(netId);
      round?.settle(now);
      if (round?.isOver) this.rounds.delete(netId);
      else if (!round) this.beginIfDue(match, now);
      match.running = this.rounds.has(netId);
    }
  }

  private seatsIn(match: number): Seat[] {
    return [...this.seating.all()].filter(({ board }) => board.match === match);
  }

  /** Whoever is not ready in time sits the round out, and keeps their wins. */
  private beginIfDue(match: Match, now: number): void {
    const seats = this.seatsIn(match.netId);
    const ready = seats.filter(
      (seat) => seat.board.ready && !seat.sitter.player.away && !this.seating.isYielding(seat),
    );
    const couldBegin = ready.length > 1 && ready.some(({ sitter }) => !isBot(sitter));
    match.startsAt = couldBegin ? match.startsAt || now + READY_WAIT : 0;
    if (!couldBegin || (ready.length < seats.length && now < match.startsAt)) return;

    match.startsAt = 0;
    for (const seat of seats) {
      seat.board.place = 0;
      if (!ready.includes(seat)) seat.choose(VERSUS);
    }
    this.rounds.set(match.netId, this.begin(match, ready));
  }

  private begin(match: Match, seats: readonly Seat[]): Round {
    const { speedCap } = match;
    const seed = this.context.newSeed();
    for (const seat of seats) {
      const { sitter, board } = seat;
      board.ready = isBot(sitter);
      const handling = sitter instanceof Person ? sitter.handling : {};
      seat.start(VERSUS, { seed, handling, ...(speedCap > 0 && { speedCap }) });
    }
    return new Round(this.context.broadcast, match.netId, seats);
  }
}
