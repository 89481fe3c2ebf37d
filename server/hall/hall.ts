import type { MatchSet } from '../protocol/entities.ts';
import { SEAT_HOLD } from '../protocol/limits.ts';
import { CLOSE_CODES } from '../protocol/messages.ts';
import type { Share } from '../shares/shares.ts';
import { HouseBots } from './bots/house-bots.ts';
import { Chat } from './chat/chat.ts';
import type { HallContext, HallEnvironment, Link, Send } from './core/context.ts';
import { EntityRegistry } from './core/entity-registry.ts';
import { Refusal } from './core/refusal.ts';
import type { Admission, HallOptions, Ticket, Vacancy } from './core/services.ts';
import { dispatch } from './dispatch.ts';
import { Keeping } from './core/keeping.ts';
import { gameRequests } from './games/requests.ts';
import { Results } from './games/results.ts';
import { Shoulders } from './games/shoulders.ts';
import { Challenges } from './matches/challenges.ts';
import type { Seating } from './matches/lobby.ts';
import { Matches } from './matches/matches.ts';
import { matchRequests } from './matches/requests.ts';
import { isMessageType, type MessageType } from './message-schemas.ts';
import type { Expel } from './order/door.ts';
import { Hosting } from './order/hosting.ts';
import { Votes } from './order/votes.ts';
import { People } from './people/people.ts';
import { Person, type Handlers } from './people/person.ts';
import { Renames } from './people/renames.ts';
import { peopleRequests } from './people/requests.ts';
import { Poses } from './poses/poses.ts';
import { Cabinets } from './seats/cabinets.ts';
import type { Seat } from './seats/seat.ts';
import { newHallState } from './seats/snapshot-writer.ts';
import { Turnover } from './seats/turnover.ts';
import { MainStage } from './stage/main-stage.ts';
import { Tournaments } from './tournament/tournaments.ts';
import { Voices } from './voice/voices.ts';

const LONGEST_DETAIL = 200;
const CLOSE_CODE_FOR = {
  closing: CLOSE_CODES.shutdown,
  removed: CLOSE_CODES.removed,
  votedOut: CLOSE_CODES.votedOut,
  locked: CLOSE_CODES.shutOut,
  inviteReplaced: CLOSE_CODES.shutOut,
  full: CLOSE_CODES.full,
  addressFull: CLOSE_CODES.full,
};

/** One hall, with no socket: messages and ticks in, state and messages out. */
export class Hall {
  readonly state = newHallState();
  readonly people: People;
  readonly cabinets: Cabinets;
  readonly poses: Poses;
  isClosing = false;
  private readonly context: HallContext;
  private readonly turnover: Turnover;
  private readonly keeping: Keeping;
  private readonly results: Results;
  private readonly renames: Renames;
  private readonly matches: Matches;
  private readonly challenges: Challenges;
  private readonly bots: HouseBots;
  private readonly shoulders: Shoulders;
  private readonly chat: Chat;
  private readonly voices: Voices;
  private readonly hosting: Hosting;
  private readonly votes: Votes;
  private readonly stage: MainStage;
  private readonly tournaments: Tournaments;
  private readonly handlers: Handlers<MessageType>;

  constructor(
    private readonly options: HallOptions,
    environment: HallEnvironment,
  ) {
    const broadcast: Send = (type, payload) => {
      // Nobody can see that a screen is there, so it must not listen in.
      for (const person of type === 'chat' ? this.people.persons() : this.people.all())
        person.post(type, payload);
    };
    const context = (this.context = { ...environment, entities: new EntityRegistry(this.state), broadcast });
    this.people = new People(context);
    this.keeping = new Keeping(context.services);
    this.results = new Results(context, this.keeping);
    this.renames = new Renames(context);
    this.chat = new Chat(context);
    const cabinets = (this.cabinets = new Cabinets(context, {
      gameEnded: (seat, referee, outcome) => {
        const isTry = this.tournaments.calls.gameEnded(referee, outcome);
        if (seat.sitter instanceof Person) this.results.record(seat.sitter, seat, referee, outcome, isTry);
      },
      vacating: (seat) => {
        this.matches.leave(seat);
        this.bots.retire(seat);
      },
      isNeeded: (seat) => this.matches.isNeeded(seat),
    }));
    const isCalled = (seat: Seat): boolean => this.tournaments.calls.holds(seat);
    this.turnover = new Turnover(cabinets, (seat) => this.matches.isEngaged(seat) || isCalled(seat));
    const seating: Seating = {
      all: () => cabinets.seats.values(),
      stand: ({ sitter }) => cabinets.stand(sitter),
      isYielding: (seat) => this.turnover.isYielding(seat),
    };
    this.matches = new Matches(context, seating, this.keeping);
    this.challenges = new Challenges(context, this.people, cabinets, this.matches);
    this.bots = new HouseBots(context, cabinets);
    this.shoulders = new Shoulders(context, this.people, cabinets);
    this.poses = new Poses(context.now, {
      matchAt: (cabinet) => cabinets.at(cabinet)?.board.match ?? 0,
      isOnStage: (cabinet) => this.stage.shows(cabinet),
      isSpeaking: (player) => this.voices.isSpeaking(player),
    });
    this.voices = new Voices(context, options.private, {
      placeOf: (player) => this.poses.placeOf(player),
      matchOf: ({ cabinet }) => (cabinet < 0 ? 0 : (cabinets.at(cabinet)?.board.match ?? 0)),
      isOnStage: ({ cabinet }) => this.stage.shows(cabinet),
      isOnStream: () => this.hosting.rulebook.rules.voicesOnStream,
    });
    this.hosting = new Hosting(context, options, this.people, this.expel, (person) =>
      this.ratedSetOf(person),
    );
    this.votes = new Votes(context, options, this.people, this.expel);
    this.stage = new MainStage(context, this.state);
    const venue = { context, people: this.people, cabinets, matches: this.matches, bots: this.bots };
    this.tournaments = new Tournaments(venue, options, (person, refusal) => this.refuse(person, refusal));
    this.handlers = {
      ...peopleRequests(context.now),
      ...this.poses.requests,
      ...cabinets.requests,
      ...gameRequests({
        cabinets,
        newSeed: context.newSeed,
        leaveMatch: (seat) => this.matches.leave(seat),
        isCalled,
        grantsAnother: (seat) => this.turnover.grantsAnother(seat, context.now()),
      }),
      ...matchRequests(this.matches, cabinets, this.bots),
      ...this.challenges.requests,
      ...this.shoulders.requests,
      ...this.chat.requests,
      ...this.stage.requests,
      ...this.voices.requests,
      ...this.hosting.requests,
      ...this.votes.requests,
      ...this.tournaments.requests,
    };
  }

  /** Nobody is inside, held, expected or knocking, and nothing is still being stored. */
  get isEmpty(): boolean {
    return (
      this.people.isNobodyLeft && !this.keeping.isBusy && !this.hosting.isBusy && !this.tournaments.isBusy
    );
  }

  /** The one that invites people now. */
  get code(): string {
    return this.hosting.rulebook.shownCode;
  }

  get vacancy(): Vacancy {
    const { people, code, context } = this;
    return { people: people.placesTaken, size: context.services.hallSize, code, held: people.heldMarks };
  }

  /** Whether they would get in just now. At a locked hall, to ask is to knock. */
  ask(ticket: Ticket): Admission {
    const changed = this.people.recognise(ticket);
    for (const person of changed) this.expel(person, CLOSE_CODES.shutOut);
    if (changed.length > 0) this.tournaments.recallPlayers();
    this.hosting.recognise(ticket);
    const admission = this.admission(ticket);
    return admission === 'locked' ? this.hosting.hearKnock(ticket) : admission;
  }

  /** Null, with the link closed, if there is no place for them after all. */
  arrive(ticket: Ticket, link: Link): Person | null {
    const admission = this.isClosing ? 'closing' : this.admission(ticket);
    if (admission !== 'admitted') {
      link.close(CLOSE_CODE_FOR[admission]);
      return null;
    }
    const person = this.people.enter(ticket);
    person.connect(link, ticket);
    this.poses.enter(person.player, ticket.pose);
    const { code: id, private: isPrivate } = this.options;
    link.send('welcome', {
      player: person.player.netId,
      hall: this.code,
      id,
      private: isPrivate,
      size: this.context.services.hallSize,
      voice: this.voices.isAllowed,
      guestBots: this.context.services.guests.names,
      time: this.context.now(),
    });
    this.tournaments.greet(person);
    if (person.player.screen) return person;

    this.hosting.greet(person);
    this.hosting.enrol(person);
    this.votes.greet(person);
    const seat = this.cabinets.seats.get(person);
    this.results.resend(person, seat);
    if (person.lastSet) link.send('setStored', person.lastSet);
    seat?.handOverAgain();
    this.results.sendBests(person);
    return person;
  }

  receive(person: Person, type: unknown, payload: unknown): void {
    if (this.isClosing) return;
    try {
      if (!isMessageType(type)) throw new Refusal('there is no such message type');
      dispatch(this.handlers, person, type, payload);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.refuse(person, error);
    }
  }

  refuse(person: Person, { code, message }: Refusal): void {
    this.context.services.count('messageRefused');
    if (person.share.spend('refusal'))
      person.send('notice', { code, detail: message.slice(0, LONGEST_DETAIL) });
  }

  /** For good: nothing is held for them. */
  leave(person: Person): void {
    this.cabinets.stand(person);
    this.shoulders.forget(person);
    this.renames.leave(person);
    this.poses.leave(person.player);
    this.people.remove(person);
  }

  tick(): void {
    if (this.isClosing) return;
    const now = this.context.now();
    let watcher: Share | null = null;
    this.people.expected.expire(now);
    for (const person of this.people.all()) {
      this.renames.tick(person);
      if (person.link) watcher ??= person.share;
      else if (now - person.droppedAt >= (person.player.screen ? 0 : SEAT_HOLD)) this.leave(person);
    }
    for (const sitter of this.cabinets.seats.keys())
      if (sitter instanceof Person) this.cabinets.expireHold(sitter, now);
    this.bots.tick(now, this.hosting.rulebook.rules.houseBots ? watcher : null);
    for (const seat of this.cabinets.seats.values()) seat.tick(now);
    this.turnover.review(now);
    this.matches.tick(now);
    this.tournaments.tick(now);
    this.challenges.tick(now);
    this.shoulders.tick(now);
    this.chat.tick(now);
    this.stage.tick(now);
    this.voices.tick(now);
    this.poses.tick(now);
    this.hosting.tick(now);
    this.votes.tick(now);
  }

  /** Tells everybody, and resolves once every game has been recorded and its result sent, and the rules stored. */
  async close(): Promise<void> {
    if (!this.isClosing)
      for (const person of this.people.all()) person.send('notice', { code: 'shuttingDown' });
    this.isClosing = true;
    this.voices.close();
    const tournamentStored = this.tournaments.close();
    for (const seat of this.cabinets.seats.values()) seat.cutOff('restart');
    this.matches.close();
    this.bots.close();
    for (const person of this.people.all()) this.renames.leave(person);
    await Promise.all([this.keeping.settled(), this.hosting.rulebook.close(), tournamentStored]);
  }

  /** After `close`: gives back all that the hall holds of anybody's share. */
  dispose(): void {
    for (const person of this.people.all()) this.leave(person);
    for (const sitter of this.cabinets.seats.keys()) this.cabinets.stand(sitter);
  }

  private readonly expel: Expel = (person, closeCode) => {
    // Being put out by others is not leaving, and costs nobody any rating.
    const set = closeCode !== CLOSE_CODES.shutOut && this.ratedSetOf(person);
    if (set) set.rated = false;
    person.link?.close(closeCode);
    this.leave(person);
  };

  private ratedSetOf(person: Person): MatchSet | undefined {
    return this.matches.ratedSetOf(this.cabinets.seats.get(person));
  }

  private admission(ticket: Ticket): 'admitted' | Exclude<keyof typeof CLOSE_CODE_FOR, 'closing'> {
    if (this.votes.bars(ticket)) return 'votedOut';
    return this.hosting.door.objection(ticket) ?? this.people.admission(ticket);
  }
}
