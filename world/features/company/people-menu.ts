import type { Player } from '../../../server/protocol/entities.ts';
import { MAX_PEOPLE } from '../../../server/protocol/limits.ts';
import type { Device } from '../../../server/protocol/vocabulary.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { t } from '../../text/translate.ts';
import { button, note, text, type MenuSource, type Row } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Cards } from './cards.ts';

const DEVICE_ICONS = {
  keyboard: 'keys',
  pad: 'pad',
  touch: 'phone',
  headset: 'headset',
  bot: 'bot',
} as const;

export function peopleMenu(
  menus: Pick<Menus, 'page' | 'link'>,
  roster: Pick<Roster, 'me' | 'people' | 'isBlocked' | 'listedNameOf'>,
  settings: Pick<SettingsStore, 'value' | 'update'>,
  cards: Cards,
): MenuSource {
  function rowOf(player: Player): Row {
    const { netId, tag } = player;
    const isYou = player === roster.me;
    const who = text(roster.listedNameOf(netId), {
      align: 'left',
      icon: DEVICE_ICONS[player.device as Device],
    });
    const about = t(isYou ? 'people.you' : `device.${player.device as Device}`);
    const device = text(about, { size: 'small', tone: 'soft', align: 'right', weight: 0.01 });
    if (isYou) return [who, device];
    const { blocked } = settings.value;
    const isBlocked = roster.isBlocked(player);
    const block = (): void =>
      settings.update({ blocked: isBlocked ? blocked.filter((other) => other !== tag) : [...blocked, tag] });
    return [
      who,
      device,
      button(`block.${netId}`, t(isBlocked ? 'people.unblock' : 'people.block'), block, {
        weight: 0.01,
        look: isBlocked ? 'selected' : null,
      }),
      menus.link(`person.${netId}`, '…', cards.of(player)),
    ];
  }

  return () => {
    const { people } = roster;
    return menus.page(`${t('people.title')} ${people.length}/${MAX_PEOPLE}`, [
      ...people.map(rowOf),
      note(t('people.note')),
    ]);
  };
}
