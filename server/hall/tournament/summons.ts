import type { Handling } from '../../../engine/handling.ts';
import { Called, type Call } from '../../protocol/entities.ts';
import { CLEARING_TIME, REST_AFTER_SET, SETTLING_TIME } from '../../protocol/tournaments.ts';
import type { Share } from '../../shares/shares.ts';
import { tagOf } from '../../store/tag.ts';
import type { Entry } from '../../tournament/record.ts';
import type { HouseBots } from '../bots/house-bots.ts';
import { isBot, type HallContext } from '../core/context.ts';
import type { Matches } from '../matches/matches.ts';
import type { People } from '../people/people.ts';
import type { Person } from '../people/person.ts';
import type { Cabinets } from '../seats/cabinets.ts';
import type { Seat } from '../seats/seat.ts';

/** What a tournament needs of its hall. */
export interface Venue {
  readonly context: HallContext;
  readonly people: Pick<People, 'persons' | 'all'>;
  readonly cabinets: Cabinets;
  readonly matches: Matches;
  readonly bots: Pick<HouseBots, 'seatCompetitor'>;
}

/** What a call is for: a set, or a try. */
export interface Bout {
  readonly heading: Pick<Call, 'fixture' | 'part' | 'round' | 'toFinal' | 'match'>;
  /** From left to right. */
  readonly competitors: readonly number[];
  /** The tournament still waits for it, between these competitors. */
  readonly isDue: boolean;
  /** Its result has been recorded. */
  readonly isOver: boolean;
  admit(seat: Seat): void;
  has(seat: Seat): boolean;
  /** `share` pays for its replay. */
  begin(seats: readonly Seat[], share: Share): void;
  /** False if it has to be called again. */
  canGoOn(now: number): boolean;
  forfeit(absent: readonly number[]): void;
  /** After this it records nothing. */
  close(): void;
}

interface Side {
  readonly entry: Entry;
  readonly called: Called;
  /** The tab that has answered. */
  person: Person | null;
  /** They have answered at some time. */
  hasCome: boolean;
  seat: Seat | null;
  /** Whoever else has the cabinet, and has been asked to leave it. */
  warned: Seat | null;
}

/** The circumstances of one tick. */
export interface Moment {
  readonly now: number;
  /** Of somebody who is connected, for bots. Null if no wait is to run: the tournament is paused, or nobody could see it. */
  readonly share: Share | null;
  /** In milliseconds. */
  readonly wait: number;
}

/** One call: it keeps cabinets, seats those who answer, and starts their bout or gives it up. */
export class Summons {
  readonly entity: Call;
  private readonly sides: readonly Side[];
  private readonly clearedAt: number;
  /** 0 while the wait stands still. */
  private deadline = 0;

  constructor(
    private readonly venue: Venue,
    readonly bout: Bout,
    entries: readonly Entry[],
    cabinets: readonly number[],
  ) {
    this.sides = entries.map((entry, index) => {
      const tag = entry.playerHash ? tagOf(entry.playerHash) : '';
      const called = new Called().assign({
        competitor: entry.id,
        tag,
        cabinet: cabinets[index],
        answered: false,
      });
      return { entry, called, person: null, hasCome: false, seat: null, warned: null };
    });
    for (const cabinet of cabinets) venue.cabinets.kept.add(cabinet);
    this.clearedAt = venue.context.now() + CLEARING_TIME;
    this.entity = venue.context.entities.spawn('call', null, (call) => {
      call.assign({ ...bout.heading, phase: 'calling', endsAt: 0 });
      call.sides.push(...this.sides.map(({ called }) => called));
    });
  }

  get hasBegun(): boolean {
    return this.entity.phase === 'playing' || this.entity.phase === 'resting';
  }

  /** Those of its players who are in their places. */
  get seats(): Seat[] {
    const { cabinets } = this.venue;
    return this.sides.flatMap(({ seat }) =>
      seat && cabinets.seats.get(seat.sitter) === seat && this.bout.has(seat) ? seat : [],
    );
  }

  /** A player who is now another's, or has been deleted, must be called afresh. */
  isFor(entries: readonly Entry[]): boolean {
    return this.sides.every(({ entry }) =>
      entries.some(({ id, playerHash }) => id === entry.id && playerHash === entry.playerHash),
    );
  }

  /** False if it is not theirs. The tab that answers last is the one that plays. */
  answer(person: Person, handling: Handling): boolean {
    const side = this.sides.find(({ entry }) => entry.playerHash === person.playerHash);
    if (!side || this.hasBegun) return side !== undefined;
    person.handling = handling;
    if (side.seat && !this.seats.includes(side.seat)) side.seat = null;
    if (side.person !== person) side.seat = null;
    side.person = person;
    side.hasCome = true;
    return true;
  }

  /** False once it has run its course. */
  tick(moment: Moment): boolean {
    const { entity, bout } = this;
    if (!this.hasBegun) this.gather(moment);
    if (bout.isOver && entity.phase !== 'resting')
      entity.assign({ phase: 'resting', endsAt: moment.now + REST_AFTER_SET });
    return entity.phase === 'resting' ? moment.now < entity.endsAt : bout.canGoOn(moment.now);
  }

  close(): void {
    const { cabinets, context } = this.venue;
    const { seats } = this;
    for (const { called } of this.sides) cabinets.kept.delete(called.cabinet);
    this.bout.close();
    for (const { sitter } of seats) if (isBot(sitter)) cabinets.stand(sitter);
    context.entities.destroy(this.entity);
  }

  private gather({ now, share, wait }: Moment): void {
    const { entity, sides } = this;
    for (const side of sides) this.attendTo(side, now, share);
    const absent = sides.filter(({ called }) => !called.answered);
    this.deadline = share ? this.deadline || now + wait : 0;
    if (!share || absent.length > 0 || this.seats.length < sides.length) {
      entity.assign({ phase: 'calling', endsAt: this.deadline });
      if (share && absent.length > 0 && now >= this.deadline) this.forfeit(absent);
    } else if (entity.phase === 'calling') entity.assign({ phase: 'settling', endsAt: now + SETTLING_TIME });
    else if (now >= entity.endsAt) {
      entity.assign({ phase: 'playing', endsAt: 0 });
      this.bout.begin(this.seats, sides.find(({ person }) => person)?.person!.share ?? share);
    }
  }

  /** Somebody who answered, and looked away while they waited, has a better claim than one who never came. */
  private forfeit(absent: readonly Side[]): void {
    const neverCame = absent.filter(({ hasCome }) => !hasCome);
    this.bout.forfeit((neverCame.length > 0 ? neverCame : absent).map(({ entry }) => entry.id));
  }

  private attendTo(side: Side, now: number, share: Share | null): void {
    const { entry, called } = side;
    const hasLeft = side.seat
      ? !this.seats.includes(side.seat)
      : !this.venue.people.persons().includes(side.person!);
    if (hasLeft) side.person = side.seat = null;
    called.answered = entry.level > 0 || side.person?.player.away === false;
    if (side.seat || !this.clear(side, now)) return;
    side.seat = this.seatFor(side, share);
    if (side.seat) this.bout.admit(side.seat);
  }

  private seatFor({ entry, called: { cabinet }, person }: Side, share: Share | null): Seat | null {
    const { cabinets, bots } = this.venue;
    if (!person) return entry.level > 0 && share ? bots.seatCompetitor(entry, cabinet, share) : null;
    const own = cabinets.seats.get(person);
    this.spareRating(own);
    return own?.cabinet === cabinet ? own : cabinets.seat(person, cabinet);
  }

  /** A set that the tournament breaks up costs nobody any rating. */
  private spareRating(seat: Seat | undefined): void {
    const set = this.venue.matches.ratedSetOf(seat);
    if (set) set.rated = false;
  }

  /** Whether the cabinet is free for them. Only a game in play is worth waiting for. */
  private clear(side: Side, now: number): boolean {
    const { cabinets, matches } = this.venue;
    const seat = cabinets.at(side.called.cabinet);
    if (!seat || seat.sitter.player.tag === (side.called.tag || null)) return true;
    const isPlaying = matches.isInSet(seat) || (seat.running && !isBot(seat.sitter));
    if (isPlaying && now < this.clearedAt) {
      const seconds = Math.ceil((this.clearedAt - now) / 1000);
      if (side.warned !== seat) seat.sitter.send('notice', { code: 'cabinetNeeded', seconds });
      side.warned = seat;
      return false;
    }
    this.spareRating(seat);
    cabinets.stand(seat.sitter);
    seat.sitter.send('notice', { code: 'stoodUpForTournament' });
    return true;
  }
}
