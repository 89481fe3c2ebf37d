import type { Player } from '../../../server/protocol/entities.ts';
import { MAX_PEOPLE } from '../../../server/protocol/limits.ts';
import type { Roster } from '../../net/entities/roster.ts';
import { language, t } from '../../text/translate.ts';
import { button, inRows, note, type Button, type MenuSource, type Row } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import { Acquaintance } from './acquaintance.ts';
import type { Cards } from './cards.ts';
import type { PersonRows } from './person-rows.ts';

/** Past this, a newcomer takes the row of somebody who has left. */
const MOST_ROWS = 2 * MAX_PEOPLE;
/** A longer list comes in parts: nobody could find a name in it, and it is drawn afresh several times a second. */
const PART = 32;

interface Listed {
  readonly id: string;
  readonly person: Acquaintance;
}

interface Parts {
  readonly menus: Pick<Menus, 'page' | 'link'>;
  readonly roster: Pick<Roster, 'me' | 'people' | 'listedNameOf'>;
  readonly rows: PersonRows;
  readonly cards: Cards;
  readonly hallSize: number;
  blockedLink(): Button;
  /** From the local person. */
  distanceOf(player: Player): number;
}

/** A crowd's order, and what its parts are called: hosts and those nearby, and then the rest by name. */
function sorted({ roster, distanceOf }: Parts): { people: Player[]; labels: string[] } {
  const people = [...roster.people].sort((a, b) => Number(b === roster.me) - Number(a === roster.me));
  if (people.length <= PART) return { people, labels: [] };
  const remoteness = (player: Player): number =>
    player === roster.me ? -2 : player.host ? -1 : distanceOf(player);
  people.sort((a, b) => remoteness(a) - remoteness(b));
  const nameOf = ({ netId }: Player): string => roster.listedNameOf(netId);
  const { compare } = new Intl.Collator(language(), { numeric: true });
  const rest = people.splice(PART).sort((a, b) => compare(nameOf(a), nameOf(b)));
  const startOf = (player: Player): string => Array.from(nameOf(player)).slice(0, 3).join('');
  const ranges = inRows(rest, PART).map((part) =>
    t('people.range', { from: startOf(part[0]), to: startOf(part.at(-1)!) }),
  );
  return { people: [...people, ...rest], labels: [t('people.nearby'), ...ranges] };
}

/** The list for one opening. No row moves: whoever leaves keeps theirs, and newcomers go last. */
export function peopleMenu(parts: Parts): MenuSource {
  const { menus, roster, rows, cards, hallSize, blockedLink } = parts;
  const listed: Listed[] = [];
  const [tags, ids] = [new Set<string>(), new Set<string>()];
  let labels: string[] = [];
  let shown = 0;

  function list(player: Player): void {
    const hasLeft = ({ person }: Listed): boolean => !person.findAmong(roster.people).isHere;
    const place = listed.length < MOST_ROWS ? listed.length : listed.findIndex(hasLeft);
    if (place < listed.length) {
      tags.delete(listed[place].person.tag);
      ids.delete(listed[place].id);
    }
    // A restarted hall gives out the same numbers again.
    const id = `person.${ids.has(`person.${player.netId}`) ? player.tag : player.netId}`;
    listed[place] = { id, person: new Acquaintance(player, roster) };
    tags.add(player.tag);
    ids.add(id);
  }

  function rowOf({ id, person }: Listed): Row {
    person.findAmong(roster.people);
    const link = { ...menus.link(id, person.name, cards.of(person), 'right'), ...rows.faceOf(person) };
    if (person.tag !== roster.me?.tag) return [link];
    return [{ ...link, line: t('people.you'), look: 'plain', isLink: false, icon: undefined }];
  }

  function partTabs(): Row {
    const labelOf = (part: number): string =>
      labels[part] ?? t('people.range', { from: part * PART + 1, to: (part + 1) * PART });
    return inRows(listed, PART).map((_, part) =>
      button(`part.${part}`, labelOf(part), () => (shown = part), {
        look: part === shown ? 'selected' : null,
        isTab: true,
      }),
    );
  }

  return () => {
    if (listed.length === 0) {
      const order = sorted(parts);
      order.people.forEach(list);
      labels = order.labels;
    }
    const { people } = roster;
    for (const player of people) if (!tags.has(player.tag)) list(player);
    const title = `${t('people.title')} ${people.length}/${hallSize}`;
    const alone = listed.length === 1 && note(t('people.alone'));
    const part = listed.slice(shown * PART, (shown + 1) * PART).map(rowOf);
    const tabs = listed.length > PART ? partTabs() : undefined;
    return { ...menus.page(title, [...part, alone], [blockedLink()]), tabs, keepsSize: true };
  };
}
