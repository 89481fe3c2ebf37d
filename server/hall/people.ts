import { MAX_PEOPLE } from '../protocol/limits.ts';
import type { HallContext } from './context.ts';
import { Person } from './person.ts';
import type { Admission, Ticket } from './services.ts';

/** How long a place waits for a key that was admitted. */
export const RESERVATION_LIFE = 15_000;

/** Who holds the hall's places. A place belongs to a key, never to a socket. */
export class People {
  private readonly inside = new Map<string, Person>();
  /** When each reservation runs out, by key. */
  private readonly expected = new Map<string, number>();
  /** Hashes of keys and of devices. */
  private readonly barred = new Set<string>();

  constructor(private readonly context: HallContext) {}

  get placesTaken(): number {
    return this.inside.size + this.expected.size;
  }

  all(): Iterable<Person> {
    return this.inside.values();
  }

  admit(keyHash: string, playerHash: string): Admission {
    if (this.inside.has(keyHash)) return 'admitted';
    if (this.barred.has(keyHash) || this.barred.has(playerHash)) return 'removed';
    if (!this.expected.has(keyHash) && this.placesTaken >= MAX_PEOPLE) return 'full';
    this.expected.set(keyHash, this.context.now() + RESERVATION_LIFE);
    return 'admitted';
  }

  /** The person that an admitted ticket stands for: the one who is inside, or a new one. */
  enter(ticket: Ticket): Person {
    const person = this.inside.get(ticket.keyHash) ?? new Person(this.context, ticket);
    this.expected.delete(ticket.keyHash);
    this.inside.set(ticket.keyHash, person);
    return person;
  }

  remove(person: Person): void {
    person.link = null;
    this.inside.delete(person.keyHash);
    this.context.entities.destroy(person.player);
  }

  bar({ keyHash, playerHash }: Person): void {
    this.barred.add(keyHash).add(playerHash);
  }

  expireReservations(now: number): void {
    for (const [keyHash, until] of this.expected) if (until <= now) this.expected.delete(keyHash);
  }
}
