import { sidesOf } from '../../../engine/sets.ts';
import type { Match } from '../../protocol/entities.ts';
import { termsOf, type Footing, type Terms } from '../../protocol/terms.ts';
import { isBot, type HallContext } from '../core/context.ts';
import { Refusal } from '../core/refusal.ts';
import type { Keeping } from '../core/keeping.ts';
import { Person } from '../people/person.ts';
import { IN_NO_MATCH } from '../seats/board-writer.ts';
import type { Seat } from '../seats/seat.ts';
import { isRated, RunningSet, versusBy, type Official, type Recorder } from './running-set.ts';
import { SetRecorder } from './set-recorder.ts';

/** What matches need of the cabinets. */
export interface Seating {
  all(): Iterable<Seat>;
  stand(seat: Seat): void;
  /** Whether the seat has been asked to make room for somebody who waits. */
  isYielding(seat: Seat): boolean;
}

const differs = <Value extends object>(from: Value, changes: Partial<Value>): boolean =>
  Object.entries(changes).some(([name, value]) => from[name as keyof Value] !== value);

/** One match: who is in it, on what terms, and when a set starts. Who is in it is kept on the boards alone. */
export class Lobby {
  readonly match: Match;
  /** The one that is on, or the last. */
  private set: RunningSet | null = null;

  constructor(
    private readonly context: HallContext,
    private readonly seating: Seating,
    private readonly keeping: Keeping,
    /** Null for a tournament's match, which that starts and ends. */
    opener: Seat | null,
    terms: Terms,
  ) {
    this.match = context.entities.spawn('match', opener?.sitter.player ?? null, (match) =>
      match.assign(terms),
    );
  }

  /** In the cabinets' order. */
  get seats(): Seat[] {
    const seats = [...this.seating.all()].filter(({ board }) => board.match === this.match.netId);
    return seats.sort((a, b) => a.cabinet - b.cabinet);
  }

  get running(): RunningSet | null {
    return this.set?.isOver ? null : this.set;
  }

  get terms(): Terms {
    return termsOf(this.match);
  }

  get isOfficial(): boolean {
    return this.match.owner === 0;
  }

  isOwner({ sitter }: Seat): boolean {
    return sitter.player.netId === this.match.owner;
  }

  /** Somebody who joins during a set plays from the next one. */
  admit(seat: Seat): void {
    seat.choose(versusBy(this.terms));
    seat.board.assign({ team: this.smallerTeam, ready: isBot(seat.sitter), match: this.match.netId });
  }

  /** False once no person is left, which is the end of the match. */
  release(seat: Seat): boolean {
    seat.end('stopped');
    seat.board.assign(IN_NO_MATCH);
    this.set?.forfeit(seat);
    const heir = this.seats.find(({ sitter }) => !isBot(sitter));
    if (heir && this.isOwner(seat)) this.match.owner = heir.sitter.player.netId;
    return heir !== undefined || this.isOfficial;
  }

  dissolve(): void {
    this.set?.callOff();
    this.forgetSet();
    this.context.entities.destroy(this.match);
    for (const seat of this.seats) this.seating.stand(seat);
  }

  changeTerms(asker: Seat, { open = this.match.open, ...changes }: Partial<Terms>): void {
    const { match, seats, terms } = this;
    match.open = open;
    if (!differs(terms, changes)) return;
    this.beforeChange(asker);
    match.assign(changes);
    if (match.teams !== terms.teams) {
      // Neighbours play together.
      seats.forEach(
        ({ board }, index) => (board.team = match.teams ? (index < seats.length / 2 ? 1 : 2) : 0),
      );
    }
    if (match.rules !== terms.rules) for (const seat of seats) seat.choose(versusBy(this.terms));
  }

  changeFooting(asker: Seat, { board }: Seat, changes: Partial<Footing>): void {
    if (changes.team && !this.match.teams) throw new Refusal('setFooting: this match has no teams');
    if (!differs<Footing>(board, changes)) return;
    this.beforeChange(asker);
    board.assign(changes);
  }

  chooseRated(asker: Seat, wantsRated: boolean): void {
    if (this.isOfficial) throw new Refusal("chooseRated: a tournament's sets are not rated");
    if (this.running?.has(asker)) throw new Refusal('chooseRated: your set has begun', 'setIsOn');
    const wasRated = isRated(this.terms, this.seats);
    asker.board.wantsRated = wantsRated;
    if (!this.running && wasRated !== isRated(this.terms, this.seats)) this.beforeChange(asker);
  }

  /** Without those who are not ready. */
  startNow(): void {
    // A second press finds it started.
    if (!this.running && !this.beginWith(this.readySeats)) {
      throw new Refusal('startSet: it takes two sides that are ready', 'needsRival');
    }
  }

  beginOfficial(recorder: Recorder, official: Official): void {
    for (const { board } of this.seats) board.ready = false;
    this.set = new RunningSet(this.context, this.match.netId, this.terms, this.seats, recorder, official);
  }

  tick(now: number): void {
    if (this.running) return this.running.tick(now);
    const { readySeats } = this;
    if (readySeats.length === this.seats.length && !this.isOfficial) this.beginWith(readySeats);
  }

  private get smallerTeam(): number {
    const sizeOf = (team: number): number => this.seats.filter(({ board }) => board.team === team).length;
    return this.match.teams ? (sizeOf(2) < sizeOf(1) ? 2 : 1) : 0;
  }

  private get readySeats(): Seat[] {
    return this.seats.filter(
      (seat) => seat.board.ready && !seat.sitter.player.away && !this.seating.isYielding(seat),
    );
  }

  /** Nobody is held to terms that they have not seen. */
  private beforeChange(asker: Seat): void {
    if (this.running) throw new Refusal('the terms stand until the set is over', 'setIsOn');
    for (const seat of this.seats) if (seat !== asker) seat.board.ready = isBot(seat.sitter);
  }

  private beginWith(seats: readonly Seat[]): boolean {
    const { context, match, terms } = this;
    const people = seats.map(({ sitter }) => (sitter instanceof Person ? sitter : null));
    if (!people.some(Boolean) || sidesOf(seats.map(({ board }) => board)).length < 2) return false;
    this.forgetSet();
    for (const seat of this.seats) {
      seat.choose(versusBy(terms));
      seat.board.assign({ place: 0, wins: 0 });
    }
    for (const { board, sitter } of seats) board.ready = isBot(sitter);
    const recorder = new SetRecorder(people, context, this.keeping);
    this.set = new RunningSet(context, match.netId, terms, seats, recorder);
    return true;
  }

  private forgetSet(): void {
    if (this.set) this.context.entities.destroy(this.set.entity);
    this.set = null;
  }
}
