import type { Player } from '../../../server/protocol/entities.ts';
import type { Roster } from '../../net/entities/roster.ts';
import { t } from '../../text/translate.ts';
import { note, type Button, type MenuSource, type Row } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Cards } from './cards.ts';
import { PeopleList, type Listed } from './people-list.ts';
import type { PersonRows } from './person-rows.ts';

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

/** Everybody, for one opening. Of a crowd, the hosts and those nearby come first. */
export function peopleMenu(parts: Parts): MenuSource {
  const { menus, roster, rows, cards, hallSize, blockedLink, distanceOf } = parts;
  const list = new PeopleList(roster, {
    admits: () => true,
    nameOf: ({ netId }) => roster.listedNameOf(netId),
    remoteness: (player) => (player === roster.me ? -2 : player.host ? -1 : distanceOf(player)),
  });

  function rowOf({ key, person }: Listed): Row {
    const link = menus.link(`person.${key}`, person.name, cards.of(person), 'right');
    const entry = { ...link, ...rows.faceOf(person) };
    if (person.tag !== roster.me?.tag) return [entry];
    return [{ ...entry, line: t('people.you'), look: 'plain', isLink: false, icon: undefined }];
  }

  return () => {
    const { part, tabs } = list.follow();
    const title = `${t('people.title')} ${roster.people.length}/${hallSize}`;
    const alone = list.length === 1 && note(t('people.alone'));
    return { ...menus.page(title, [...part.map(rowOf), alone], [blockedLink()]), tabs, keepsSize: true };
  };
}
