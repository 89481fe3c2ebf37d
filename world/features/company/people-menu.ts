import type { Player } from '../../../server/protocol/entities.ts';
import { MAX_PEOPLE } from '../../../server/protocol/limits.ts';
import type { Device } from '../../../server/protocol/vocabulary.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { Send } from '../../net/socket.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { t } from '../../text/translate.ts';
import { button, inRows, note, picker, text, type MenuSource, type Row } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';

const PEOPLE_A_PAGE = 8;

export function peopleMenu(
  menus: Pick<Menus, 'page'>,
  roster: Pick<Roster, 'me' | 'people' | 'isBlocked' | 'listedNameOf'>,
  settings: Pick<SettingsStore, 'value' | 'update'>,
  send: Send,
): MenuSource {
  function rowOf(player: Player): Row {
    const { netId, tag } = player;
    const who = text(roster.listedNameOf(netId), { align: 'left', weight: 2.2 });
    const device = text(t(`device.${player.device as Device}`), { size: 'small', tone: 'soft' });
    if (player === roster.me)
      return [who, device, text(t('people.you'), { tone: 'soft', weight: roster.me.host ? 2.45 : 1.2 })];
    const { blocked } = settings.value;
    const isBlocked = roster.isBlocked(player);
    const block = (): void =>
      settings.update({ blocked: isBlocked ? blocked.filter((other) => other !== tag) : [...blocked, tag] });
    const remove = (): void => send('remove', { player: netId });
    return [
      who,
      device,
      button(`block.${netId}`, t(isBlocked ? 'people.unblock' : 'people.block'), block, {
        weight: 1.2,
        look: isBlocked ? 'selected' : null,
      }),
      ...(roster.me?.host ? [button(`remove.${netId}`, t('people.remove'), remove, { weight: 1.2 })] : []),
    ];
  }

  let wanted = 0;
  return () => {
    const { people } = roster;
    const pages = inRows(people, PEOPLE_A_PAGE);
    const shown = Math.max(0, Math.min(wanted, pages.length - 1));
    const nameOf = (index: number): string => `${index + 1} / ${pages.length}`;
    return menus.page(`${t('people.title')} ${people.length}/${MAX_PEOPLE}`, [
      ...(pages[shown] ?? []).map(rowOf),
      pages.length > 1 && [picker('page', '', [...pages.keys()], shown, nameOf, (index) => (wanted = index))],
      note(t('people.note')),
    ]);
  };
}
