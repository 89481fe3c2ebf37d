import { CLOSE_CODES } from '../../protocol/messages.ts';
import type { Ticket } from '../core/services.ts';
import type { People } from '../people/people.ts';
import type { Person } from '../people/person.ts';
import type { Knocks } from './knocks.ts';
import { isOn, LONGEST_LIST } from './lists.ts';
import type { Rulebook } from './rulebook.ts';

export type Expel = (person: Person, closeCode: number) => void;

/** Whom a private hall's rules keep out. */
export class Door {
  constructor(
    private readonly rulebook: Rulebook,
    private readonly people: People,
    private readonly knocks: Knocks,
    private readonly expel: Expel,
  ) {}

  objection(ticket: Ticket): 'removed' | 'inviteReplaced' | 'locked' | null {
    const { rules, validCode } = this.rulebook;
    const { playerHash, keyHash, host, code = validCode } = ticket;
    if (host || isOn(rules.coHosts, playerHash)) return null;
    if (rules.removed.some((gone) => gone.playerHash === playerHash || gone.keyHash === keyHash))
      return 'removed';
    if (rules.guests.includes(playerHash) || this.people.placeOf(ticket)) return null;
    if (code !== validCode) return 'inviteReplaced';
    return rules.locked ? 'locked' : null;
  }

  lock(locked: boolean): void {
    if (locked) this.shutOutStrangers({ locked });
    else this.rulebook.change({ locked });
    this.knocks.clear();
  }

  replaceCode(code: string): void {
    this.shutOutStrangers({ code, replacements: this.rulebook.rules.replacements + 1 });
    this.knocks.clear();
  }

  /** The guests with one more. Where that is too many, the earliest who is not inside has to knock again. */
  guestsWith(playerHash: string): string[] {
    const guests = [...new Set([...this.rulebook.rules.guests, playerHash])];
    if (guests.length <= LONGEST_LIST) return guests;
    const absent = guests.find((guest) => this.people.tabsOf(guest).length === 0);
    return guests.filter((guest) => guest !== absent);
  }

  /**
   * Those inside become the only guests. A screen is in no list of people, so a pest could hide behind one and
   * learn the new code: it stays only if its device is a person's, a host's or a guest's.
   */
  private shutOutStrangers(changes: Parameters<Rulebook['change']>[0]): void {
    const { people, rulebook } = this;
    const everybody = [...people.all()];
    const isKnown = ({ playerHash, isOwner }: Person): boolean =>
      isOwner ||
      isOn(rulebook.rules.coHosts, playerHash) ||
      rulebook.rules.guests.includes(playerHash) ||
      people.tabsOf(playerHash).length > 0;
    const [known, strangers] = [everybody.filter(isKnown), everybody.filter((other) => !isKnown(other))];
    rulebook.change({ ...changes, guests: [...new Set(known.map(({ playerHash }) => playerHash))] });
    for (const screen of strangers) this.expel(screen, CLOSE_CODES.shutOut);
  }
}
