import type { Player } from '../../../server/protocol/entities.ts';
import type { Roster } from '../../net/entities/roster.ts';
import { t } from '../../text/translate.ts';
import { button, type Row } from '../../ui/menu.ts';
import { PeopleList, type Listed } from './people-list.ts';
import type { PersonRows } from './person-rows.ts';

export interface Choosing {
  /** Who can be chosen just now. */
  admits(player: Player): boolean;
  /** `key` is for the row's ids. */
  rowOf(player: Player, key: string): Row;
}

/** Gives a menu's rows and tabs afresh at each call. */
export type Choice = () => { readonly rows: Row[]; readonly tabs?: Row };

/** For one opening of a menu. The row of somebody who can no longer be chosen stays, and says what they are doing. */
export function choiceOf(
  roster: Pick<Roster, 'me' | 'people' | 'listedNameOf' | 'nameOf' | 'isBlocked'>,
  personRows: PersonRows,
  { admits, rowOf }: Choosing,
): Choice {
  const list = new PeopleList(roster, { admits, nameOf: ({ netId }) => roster.nameOf(netId) });

  function presentRowOf({ key, person }: Listed): Row {
    if (person.isHere && admits(person.player)) return rowOf(person.player, key);
    const name = roster.isBlocked(person) ? t('people.blockedName') : person.name;
    const label = t('people.nameAndDoing', { name, doing: personRows.faceOf(person).line });
    return [button(`gone.${key}`, label, () => {}, { look: 'disabled' })];
  }

  return () => {
    const { part, tabs } = list.follow();
    return { rows: part.map(presentRowOf), tabs };
  };
}
