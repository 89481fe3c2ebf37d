import type { Player } from '../../../server/protocol/entities.ts';
import { MAX_PEOPLE } from '../../../server/protocol/limits.ts';
import type { Roster } from '../../net/entities/roster.ts';
import { splitMark } from '../../text/names.ts';
import { language, t } from '../../text/translate.ts';
import { button, inRows, type Row } from '../../ui/menu.ts';
import { Acquaintance } from './acquaintance.ts';

/** Past this, a newcomer takes the row of somebody who has left. */
const MOST_ROWS = 2 * MAX_PEOPLE;
/** A longer list comes in parts: nobody could find a name in it, and it is drawn afresh several times a second. */
const PART = 32;

export interface Listed {
  /** For the ids of their row. It stays through their reload. */
  readonly key: string;
  readonly person: Acquaintance;
}

interface Listing {
  /** Who gets a row. */
  admits(player: Player): boolean;
  /** As their row has it. */
  nameOf(player: Player): string;
  /** With it, a crowd's first part has those for whom it is least. */
  remoteness?(player: Player): number;
}

/** What the tabs call the names at the ends of their parts. Guests all begin alike, and go by their numbers. */
function shortened(names: readonly string[]): string[] {
  const bodies = names.map((name) => splitMark(name).body);
  const starts = bodies.map((body) => Array.from(body).slice(0, 3).join(''));
  const fillingAPart = inRows(starts, 2).flatMap(([from, to]) => (from === to ? from : []));
  return starts.map((start, index) => {
    const [, initial = '', between = '', number = ''] = /^(.)(.*?)(\d{1,4})$/u.exec(bodies[index]) ?? [];
    return number && (fillingAPart.includes(start) || !between)
      ? `${initial}${between && '…'}${number}`
      : start;
  });
}

/** The people of one opening of a menu. No row moves: whoever leaves keeps theirs, and newcomers go last. */
export class PeopleList {
  private readonly listed: Listed[] = [];
  private readonly tags = new Set<string>();
  private readonly keys = new Set<string>();
  private labels: string[] = [];
  private shown = 0;

  constructor(
    private readonly roster: Pick<Roster, 'me' | 'people' | 'listedNameOf'>,
    private readonly listing: Listing,
  ) {}

  get length(): number {
    return this.listed.length;
  }

  /** The part that is chosen, as its people are now, and the tabs if there are other parts. */
  follow(): { part: Listed[]; tabs?: Row } {
    const { listed, roster, listing, shown } = this;
    const newcomers = roster.people.filter((player) => !this.tags.has(player.tag) && listing.admits(player));
    for (const player of listed.length === 0 ? this.arrange(newcomers) : newcomers) this.add(player);
    const part = listed.slice(shown * PART, (shown + 1) * PART);
    for (const { person } of part) person.findAmong(roster.people);
    return { part, tabs: listed.length > PART ? this.tabs() : undefined };
  }

  /** Puts those who are there at the opening in order, and names their parts. */
  private arrange(people: Player[]): Player[] {
    const { me } = this.roster;
    const { nameOf, remoteness } = this.listing;
    if (people.length <= PART) return people.sort((a, b) => Number(b === me) - Number(a === me));
    const nearest = remoteness ? people.sort((a, b) => remoteness(a) - remoteness(b)).splice(0, PART) : [];
    const { compare } = new Intl.Collator(language(), { numeric: true });
    const parts = inRows(
      people.sort((a, b) => compare(nameOf(a), nameOf(b))),
      PART,
    );
    const ends = shortened(parts.flatMap((part) => [nameOf(part[0]), nameOf(part.at(-1)!)]));
    const ranges = inRows(ends, 2).map(([from, to]) => t('people.range', { from, to }));
    this.labels = remoteness ? [t('people.nearby'), ...ranges] : ranges;
    return [...nearest, ...people];
  }

  private add(player: Player): void {
    const { listed, tags, keys, roster } = this;
    const hasLeft = ({ person }: Listed): boolean => !person.findAmong(roster.people).isHere;
    const place = listed.length < MOST_ROWS ? listed.length : listed.findIndex(hasLeft);
    if (place < listed.length) {
      tags.delete(listed[place].person.tag);
      keys.delete(listed[place].key);
    }
    // A restarted hall gives out the same numbers again.
    const key = keys.has(String(player.netId)) ? player.tag : String(player.netId);
    listed[place] = { key, person: new Acquaintance(player, roster) };
    tags.add(player.tag);
    keys.add(key);
  }

  private tabs(): Row {
    const labelOf = (part: number): string =>
      this.labels[part] ?? t('people.range', { from: part * PART + 1, to: (part + 1) * PART });
    return inRows(this.listed, PART).map((_, part) =>
      button(`part.${part}`, labelOf(part), () => (this.shown = part), {
        look: part === this.shown ? 'selected' : null,
        isTab: true,
      }),
    );
  }
}
