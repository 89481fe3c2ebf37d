import { CABINETS, SEAT_HOLD } from '../../protocol/limits.ts';
import { isBot, type HallContext, type Sitter } from '../core/context.ts';
import { Refusal } from '../core/refusal.ts';
import type { Handlers, Person } from '../people/person.ts';
import { Seat, type GameEnded } from './seat.ts';

const fromMiddle = (cabinet: number): number => Math.abs(cabinet - (CABINETS - 1) / 2);
const MIDDLE_FIRST = [...Array(CABINETS).keys()].sort((a, b) => fromMiddle(a) - fromMiddle(b));

interface SeatWatcher {
  readonly gameEnded: GameEnded;
  /** The board is about to be destroyed. */
  vacating(seat: Seat): void;
  /** A bot that a set could not go on without gives way to nobody. */
  isNeeded(seat: Seat): boolean;
}

/** Who sits where, and who waits. */
export class Cabinets {
  /** The seats that are taken, in no order. */
  readonly seats = new Map<Sitter, Seat>();
  /** For a tournament's calls. Only `seat` puts anybody there. */
  readonly kept = new Set<number>();
  readonly requests: Handlers<'sit' | 'stand'> = {
    sit: (person, { cabinet }) => this.request(person, cabinet),
    stand: (person) => this.stand(person),
  };
  private queue: Sitter[] = [];

  constructor(
    private readonly context: HallContext,
    private readonly watcher: SeatWatcher,
  ) {}

  /** Somebody who has dropped cannot be called: they keep their place in the queue, but are passed over. */
  get waiting(): Sitter[] {
    return this.queue.filter(({ link }) => link);
  }

  /** Middle first. */
  get free(): number[] {
    return MIDDLE_FIRST.filter((cabinet) => !this.at(cabinet) && !this.kept.has(cabinet));
  }

  /** The seat of the bot that is least missed, middle first: one that plays for show. */
  get houseSeat(): Seat | undefined {
    return this.botSeats.find(({ board }) => board.match === 0);
  }

  /** Those that nobody would miss: the free ones, and those of bots that play for show. */
  get spare(): number[] {
    return [
      ...this.free,
      ...this.botSeats.filter(({ board }) => board.match === 0).map(({ cabinet }) => cabinet),
    ];
  }

  at(cabinet: number): Seat | undefined {
    for (const seat of this.seats.values()) if (seat.cabinet === cabinet) return seat;
    return undefined;
  }

  /** For a request that needs a seat. */
  seatOf(person: Person): Seat {
    const seat = this.seats.get(person);
    if (!seat) throw new Refusal('sit at a cabinet first');
    return seat;
  }

  /** Null asks for any cabinet, or else a place in the queue. */
  private request(person: Sitter, wanted: number | null): void {
    const current = this.seats.get(person);
    if (current && (wanted === null || wanted === current.cabinet)) return;
    if (wanted === null) {
      if (!this.queue.includes(person)) this.setQueue([...this.queue, person]);
      return this.serveQueue();
    }
    if (this.kept.has(wanted)) throw new Refusal(`cabinet ${wanted} is kept for a tournament`, 'cabinetKept');
    const taken = this.at(wanted);
    if (taken && !this.botSeats.includes(taken)) throw new Refusal(`cabinet ${wanted} is taken`, 'seatTaken');
    this.seat(person, wanted);
    this.serveQueue();
  }

  /** Whoever has the cabinet gives way. */
  seat(sitter: Sitter, cabinet: number): Seat {
    const taken = this.at(cabinet);
    if (taken) this.vacate(taken.sitter);
    this.vacate(sitter);
    const seat = new Seat(this.context, sitter, cabinet, this.watcher.gameEnded);
    this.seats.set(sitter, seat);
    sitter.player.cabinet = cabinet;
    return seat;
  }

  /** Gives up a seat, or a place in the queue. False if they had neither. */
  stand(sitter: Sitter): boolean {
    if (!this.seats.has(sitter) && !this.queue.includes(sitter)) return false;
    this.vacate(sitter);
    this.serveQueue();
    return true;
  }

  /** Stands up somebody who has been away, or whose game has been silent, for too long. */
  expireHold(person: Person, now: number): void {
    const seat = this.seats.get(person);
    if (!seat) return;
    // Somebody who was called from the queue while away has the whole time to come.
    const awaySince = Math.max(person.absentSince, seat.takenAt);
    if (now - Math.min(awaySince, seat.running ? seat.heardAt : Infinity) < SEAT_HOLD) return;
    seat.cutOff(person.player.away ? 'away' : 'link');
    this.stand(person);
    person.send('notice', { code: 'seatExpired' });
  }

  serveQueue(): void {
    for (const person of this.waiting) {
      const cabinet = this.spare[0] ?? this.botSeats[0]?.cabinet;
      if (cabinet === undefined) return;
      this.seat(person, cabinet);
    }
  }

  /** Those that a person may have. */
  private get botSeats(): Seat[] {
    return MIDDLE_FIRST.flatMap((cabinet) => this.at(cabinet) ?? []).filter(
      (seat) => isBot(seat.sitter) && !this.kept.has(seat.cabinet) && !this.watcher.isNeeded(seat),
    );
  }

  private vacate(sitter: Sitter): void {
    sitter.player.queuePlace = 0;
    this.setQueue(this.queue.filter((other) => other !== sitter));
    const seat = this.seats.get(sitter);
    if (!seat) return;
    this.seats.delete(sitter);
    sitter.player.cabinet = -1;
    seat.leave();
    this.watcher.vacating(seat);
    this.context.entities.destroy(seat.board);
  }

  private setQueue(queue: Sitter[]): void {
    this.queue = queue;
    queue.forEach(({ player }, index) => (player.queuePlace = index + 1));
  }
}
