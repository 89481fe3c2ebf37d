import type { Challenge } from '../../protocol/entities.ts';
import { CABINETS, CHALLENGE_LIFE } from '../../protocol/limits.ts';
import type { Terms } from '../../protocol/terms.ts';
import type { HallContext } from '../core/context.ts';
import { Refusal } from '../core/refusal.ts';
import type { People } from '../people/people.ts';
import type { Handlers, Person } from '../people/person.ts';
import type { Cabinets } from '../seats/cabinets.ts';
import type { Seat } from '../seats/seat.ts';
import type { Lobby } from './lobby.ts';
import type { Matches } from './matches.ts';

interface Asking {
  readonly entity: Challenge;
  readonly host: Person;
  readonly guest: Person;
  readonly terms: Terms;
}

const MIDDLE = (CABINETS - 1) / 2;

/** Of these, the one whose costs are lowest, the first cost counting most. */
function cheapest<Option>(
  options: readonly Option[],
  costsOf: (option: Option) => number[],
): Option | undefined {
  const costOf = (option: Option): number =>
    costsOf(option).reduce((sum, cost) => 2 * CABINETS * sum + cost, 0);
  return options.toSorted((a, b) => costOf(a) - costOf(b))[0];
}

/** Asking somebody to play, and seating those who agree. It takes no cabinet that the queue could have. */
export class Challenges {
  readonly requests: Handlers<'challenge' | 'answerChallenge'> = {
    challenge: (person, { player, terms }) => this.ask(person, player, terms),
    answerChallenge: (person, { challenge, yes }) => this.answer(person, challenge, yes),
  };
  private readonly open = new Set<Asking>();

  constructor(
    private readonly context: Pick<HallContext, 'entities' | 'now'>,
    private readonly people: Pick<People, 'persons'>,
    private readonly cabinets: Cabinets,
    private readonly matches: Matches,
  ) {}

  tick(now: number): void {
    for (const asking of this.open) {
      const { host, guest, entity } = asking;
      const here = [...this.people.persons()];
      const stands =
        here.includes(host) && here.includes(guest) && !this.isBusy(host) && !this.isInSet(guest);
      if (stands && now < entity.endsAt) continue;
      this.close(asking);
      if (stands) host.send('notice', { code: 'challengeLapsed' });
    }
  }

  private seatOf(person: Person): Seat | undefined {
    return this.cabinets.seats.get(person);
  }

  private lobbyOwnedBy(person: Person): Lobby | undefined {
    const seat = this.seatOf(person);
    const lobby = this.matches.of(seat);
    return seat && lobby?.isOwner(seat) ? lobby : undefined;
  }

  private isInSet(person: Person): boolean {
    return this.matches.isInSet(this.seatOf(person));
  }

  /** A yes would take them out of a game, or away from a tournament's call. */
  private isBusy(host: Person): boolean {
    if (this.cabinets.kept.has(host.player.cabinet)) return true;
    return !this.lobbyOwnedBy(host) && (this.isInSet(host) || Boolean(this.seatOf(host)?.running));
  }

  private ask(host: Person, player: number, offered: Terms): void {
    const guest = [...this.people.persons()].find((person) => person.player.netId === player);
    if (!guest || guest === host) throw new Refusal('challenge: there is no such person', 'personGone');
    if (this.isBusy(host)) throw new Refusal('challenge: finish your game first');
    if (this.isInSet(guest)) throw new Refusal('challenge: they are playing a set', 'personBusy');
    if ([...this.open].some((asking) => asking.host === host && asking.guest === guest)) return;
    const terms = this.lobbyOwnedBy(host)?.terms ?? { ...offered, open: false, teams: false };
    const { rules, firstTo } = terms;
    const entity = this.context.entities.spawn('challenge', host.player, (challenge) =>
      challenge.assign({ to: player, rules, firstTo, endsAt: this.context.now() + CHALLENGE_LIFE }),
    );
    this.open.add({ entity, host, guest, terms });
  }

  private answer(person: Person, challenge: number, yes: boolean): void {
    this.tick(this.context.now());
    const asking = [...this.open].find(({ entity }) => entity.netId === challenge);
    if (asking?.guest !== person) {
      // After a yes, a second press finds them in the match.
      if (!yes || this.matches.of(this.seatOf(person))) return;
      throw new Refusal('answerChallenge: it is not open to you', 'challengeGone');
    }
    const { host, guest, terms } = asking;
    for (const other of this.open) {
      if (other === asking || (other.host === guest && other.guest === host)) this.close(other);
    }
    if (!yes) return host.send('notice', { code: 'challengeDeclined' });
    const lobby = this.lobbyOwnedBy(host);
    if (lobby ? this.seatIn(lobby, host, guest) : this.seatTogether(host, guest, terms)) return;
    for (const told of [host, guest]) told.send('notice', { code: 'noRoomForBoth' });
  }

  /** The cabinets that these people could have. */
  private cabinetsFor(...people: Person[]): number[] {
    return [...this.cabinets.spare, ...people.flatMap((person) => this.seatOf(person)?.cabinet ?? [])];
  }

  /** A seat that is kept keeps its turn, too. */
  private move(person: Person, cabinet: number): Seat {
    const seat = this.seatOf(person);
    return seat?.cabinet === cabinet ? seat : this.cabinets.seat(person, cabinet);
  }

  private seatIn(lobby: Lobby, host: Person, guest: Person): boolean {
    if (this.matches.of(this.seatOf(guest)) === lobby) return true;
    const cabinet = cheapest(this.cabinetsFor(guest), (cabinet) => [
      Math.abs(cabinet - host.player.cabinet),
      Number(cabinet !== guest.player.cabinet),
    ]);
    if (cabinet !== undefined) this.matches.join(this.move(guest, cabinet), lobby);
    return cabinet !== undefined;
  }

  private seatTogether(host: Person, guest: Person, terms: Terms): boolean {
    const cabinets = this.cabinetsFor(host, guest);
    const [hostAt, guestAt] = [host.player.cabinet, guest.player.cabinet];
    // Neither takes the other's seat: that would stand its sitter up, and the queue might be given the rest.
    const pairs = cabinets.flatMap((a) => cabinets.map((b) => [a, b]));
    const pair = cheapest(
      pairs.filter(([a, b]) => a !== b && a !== guestAt && b !== hostAt),
      ([a, b]) => [
        Math.abs(a - b),
        Number(a !== hostAt) + Number(b !== guestAt),
        Math.abs(a + b - 2 * MIDDLE),
      ],
    );
    if (pair)
      this.matches.join(this.move(guest, pair[1]), this.matches.open(this.move(host, pair[0]), terms));
    return pair !== undefined;
  }

  private close(asking: Asking): void {
    this.open.delete(asking);
    this.context.entities.destroy(asking.entity);
  }
}
