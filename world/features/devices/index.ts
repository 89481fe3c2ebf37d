import { ADDRESS } from '../../page/address.ts';
import { t } from '../../text/translate.ts';
import { button } from '../../ui/menu.ts';
import { menuLoadedBy } from '../../ui/waiting.ts';
import type { Company } from '../company/index.ts';
import type { Play } from '../play/index.ts';
import { Following } from './following.ts';
import type { Parts } from './parts.ts';

/** Being one player on several devices, and keeping, taking or deleting that player. */
export function addDevices(parts: Parts, { seat }: Play, { blocks }: Company): void {
  if (ADDRESS.gamesAlone) return;
  const { menus } = parts;
  const following = new Following(parts, blocks);
  const open = (): void => {
    const closing = new AbortController();
    const menu = menuLoadedBy(menus, t('devices.title'), async () => {
      const { DevicesMenu } = await import(/* webpackChunkName: "devices" */ './devices-menu.ts');
      return new DevicesMenu(parts, following, seat, closing.signal).source;
    });
    menus.open(menu, () => closing.abort());
  };
  menus.main.add('you', () => [
    button('devices', t('devices.title'), open, { icon: 'devices', isLink: true }),
  ]);
}
