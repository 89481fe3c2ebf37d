import { MAX_SCREENS } from '../../protocol/limits.ts';
import type { HallContext } from '../core/context.ts';
import { Expected } from './expected.ts';
import { Person } from './person.ts';
import { crowdIn, hashesOf, heldMarkOf, type Applicant, type Ticket } from '../core/services.ts';

/** Who holds the hall's places. A place belongs to a key, never to a socket, and is held for its device. */
export class People {
  readonly expected: Expected;
  private readonly inside = new Map<string, Person>();
  /** Apart, so that a screen can never come into a person's place, whatever key it shows. */
  private readonly screens = new Map<string, Person>();

  constructor(private readonly context: HallContext) {
    this.expected = new Expected(context.now);
  }

  get placesTaken(): number {
    return this.inside.size;
  }

  get heldMarks(): string[] {
    const marks: string[] = [];
    for (const { link, deviceHash } of this.inside.values()) if (!link) marks.push(heldMarkOf(deviceHash));
    return marks;
  }

  /** No person or screen is inside, held or expected. */
  get isNobodyLeft(): boolean {
    return this.inside.size + this.screens.size + this.expected.size === 0;
  }

  /** Screens too. */
  *all(): Iterable<Person> {
    yield* this.inside.values();
    yield* this.screens.values();
  }

  /** Without the screens. */
  persons(): Person[] {
    return [...this.inside.values()];
  }

  /** On any of their devices. */
  tabsOf(playerHash: string): Person[] {
    return this.persons().filter((person) => person.playerHash === playerHash);
  }

  /**
   * Brings those inside into line with what a fresh ticket says of its player, who may have linked or unlinked
   * devices. Gives the people who are somebody else by now, and must come in again as such.
   */
  recognise(ticket: Ticket): Person[] {
    const { identity } = ticket;
    const hashes = hashesOf(ticket);
    const sameTab = this.placesFor(ticket).get(ticket.keyHash);
    return [...this.all()].filter((person) => {
      // A tab keeps its key when its browser's storage is cleared.
      if (person === sameTab && person.deviceHash !== ticket.deviceHash) return true;
      if (!identity) return false;
      const [was, is] = [
        hashes.includes(person.playerHash),
        identity.deviceHashes.includes(person.deviceHash),
      ];
      if (was && is) person.become(ticket);
      return was !== is;
    });
  }

  /** Whether there is a place for them just now. */
  admission(applicant: Applicant): 'admitted' | 'full' | 'addressFull' {
    if (this.placeOf(applicant)) return 'admitted';
    if (!this.context.services.shares.of(applicant.address).hasRoomFor('places')) return 'addressFull';
    const hasRoom = applicant.screen
      ? this.screens.size < MAX_SCREENS
      : this.placesTaken < this.sizeFor(applicant);
    return hasRoom ? 'admitted' : 'full';
  }

  /** Any hall will do, and those who are on their way to this one would take the room that it has. */
  isCrowdedFor(applicant: Applicant): boolean {
    const mayGoElsewhere = applicant.anyHallWillDo === true && !applicant.screen && !this.placeOf(applicant);
    return mayGoElsewhere && this.placesTaken + this.expected.aheadOf(applicant) >= this.sizeFor(applicant);
  }

  /** The person that an admitted ticket stands for: one who is inside, one who is held, or a new one. */
  enter(ticket: Ticket): Person {
    const { keyHash } = ticket;
    const person = this.placeOf(ticket) ?? new Person(this.context, ticket);
    const places = this.placesFor(ticket);
    this.expected.delete(keyHash);
    if (person.keyHash !== keyHash) places.delete(person.keyHash);
    person.keyHash = keyHash;
    places.set(keyHash, person);
    return person;
  }

  remove(person: Person): void {
    person.link = null;
    person.place.set(0);
    this.placesFor(person.player).delete(person.keyHash);
    this.context.entities.destroy(person.player);
  }

  /** A closed tab's key is gone for good, so its device's next tab comes in its place; to a seat, if one is held. */
  placeOf({ keyHash, deviceHash, screen }: Applicant): Person | undefined {
    if (screen) return this.screens.get(keyHash);
    const held = this.persons().filter((person) => person.deviceHash === deviceHash && !person.link);
    return this.inside.get(keyHash) ?? held.find(({ player }) => player.cabinet >= 0) ?? held[0];
  }

  private sizeFor({ anyHallWillDo }: Applicant): number {
    const { hallSize } = this.context.services;
    return anyHallWillDo ? crowdIn(hallSize) : hallSize;
  }

  private placesFor({ screen }: Pick<Applicant, 'screen'>): Map<string, Person> {
    return screen ? this.screens : this.inside;
  }
}
