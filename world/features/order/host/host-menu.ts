import { HALL_SWITCHES } from '../../../../server/protocol/order.ts';
import { t } from '../../../text/translate.ts';
import { button, note, toggle, type MenuSource } from '../../../ui/menu.ts';
import type { Order } from '../order.ts';
import type { Parts } from '../parts.ts';
import { askFirst } from '../../../ui/question.ts';
import { doorLink } from './door-menu.ts';
import { listLink } from './list-menu.ts';

export function hostMenu(parts: Pick<Parts, 'menus' | 'roster' | 'settings'>, order: Order): MenuSource {
  const { menus, settings } = parts;
  const replaceInvite = (): void =>
    askFirst(
      menus,
      () => ({
        title: t('host.replaceQuestion'),
        warning: t('host.replaceWarning'),
        deed: t('host.replace'),
      }),
      () => order.ask('replaceInvite', null),
    );

  return () => {
    const { rules, lists } = order;
    if (!rules || !lists) return menus.page(t('host.title'), [note(t('order.noLongerHost'))]);
    const switches = HALL_SWITCHES.map((name) => [
      toggle(name, t(`host.${name}`), rules[name], (on) => order.ask('setSwitch', { name, on })),
    ]);
    const hideCode = (on: boolean): void => settings.update({ hideCode: on });
    return menus.page(t('host.title'), [
      ...switches,
      [toggle('hideCode', t('hall.hideCode'), settings.value.hideCode, hideCode)],
      [doorLink(parts, order), listLink(menus, order, 'removed')],
      [listLink(menus, order, 'muted'), listLink(menus, order, 'coHosts')],
      lists.isOwner && [button('replace', t('host.replace'), replaceInvite, { icon: 'key' })],
      lists.isUnstored ? note(t('host.unstored'), 'warning') : note(t('host.note')),
    ]);
  };
}
