import { MAX_PEOPLE } from '../../../server/protocol/limits.ts';
import type { Roster } from '../../net/entities/roster.ts';
import { t } from '../../text/translate.ts';
import { note, type Button, type MenuSource, type Row } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import { Acquaintance } from './acquaintance.ts';
import type { Cards } from './cards.ts';
import type { PersonRows } from './person-rows.ts';

/** Past this, a newcomer takes the row of somebody who has left. */
const MOST_ROWS = 2 * MAX_PEOPLE;

interface Listed {
  readonly id: string;
  readonly person: Acquaintance;
}

/** The list for one opening. No row moves: whoever leaves keeps theirs, and newcomers go last. */
export function peopleMenu(
  menus: Pick<Menus, 'page' | 'link'>,
  roster: Pick<Roster, 'me' | 'people' | 'listedNameOf'>,
  rows: PersonRows,
  cards: Cards,
  blockedLink: () => Button,
  hallSize: number,
): MenuSource {
  const listed: Listed[] = [];

  function rowOf({ id, person }: Listed): Row {
    const link = { ...menus.link(id, person.name, cards.of(person), 'right'), ...rows.faceOf(person) };
    if (person.tag !== roster.me?.tag) return [link];
    return [{ ...link, line: t('people.you'), look: 'plain', isLink: false, icon: undefined }];
  }

  return () => {
    const people = [...roster.people].sort((a, b) => Number(b === roster.me) - Number(a === roster.me));
    for (const { person } of listed) person.findAmong(people);
    for (const player of people) {
      if (listed.some(({ person }) => person.tag === player.tag)) continue;
      const place =
        listed.length < MOST_ROWS ? listed.length : listed.findIndex(({ person }) => !person.isHere);
      // A restarted hall gives out the same numbers again.
      const isTaken = listed.some(({ id }) => id === `person.${player.netId}`);
      listed[place] = {
        id: `person.${isTaken ? player.tag : player.netId}`,
        person: new Acquaintance(player, roster),
      };
    }
    const title = `${t('people.title')} ${people.length}/${hallSize}`;
    const alone = listed.length === 1 && note(t('people.alone'));
    return { ...menus.page(title, [...listed.map(rowOf), alone], [blockedLink()]), keepsSize: true };
  };
}
