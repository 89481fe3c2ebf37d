import type { Tagged } from '../../../../server/protocol/order.ts';
import { namerAmong } from '../../../text/names.ts';
import { t } from '../../../text/translate.ts';
import { button, note, text, type Button, type MenuSource } from '../../../ui/menu.ts';
import type { Menus } from '../../../ui/menus.ts';
import type { Order } from '../order.ts';
import { SteadyList } from './steady-list.ts';

const ICONS = { removed: 'leave', muted: 'microphoneOff', coHosts: 'crown' } as const;
type ListName = keyof typeof ICONS;

function lift(order: Order, name: ListName, tag: string): void {
  if (name === 'removed') order.ask('undoRemoval', { tag });
  else if (name === 'muted') order.ask('mute', { tag, muted: false });
  else order.ask('coHost', { tag, named: false });
}

/** One of a hall's lists, from which people can be taken whether they are here or not. It is for one opening. */
function listMenu(menus: Pick<Menus, 'page' | 'close'>, order: Order, name: ListName): MenuSource {
  const list = new SteadyList<Tagged>();
  return () => {
    const entries = list.follow(order.lists?.[name] ?? []);
    const namer = namerAmong(entries.map(({ entry }) => entry));
    const mayLift = name !== 'coHosts' || order.lists?.isOwner;
    const rows = entries.map(({ entry, isListed }) => {
      const icon = isListed ? ICONS[name] : 'check';
      const who = text(namer(entry), { align: 'left', weight: 2, icon, tone: isListed ? 'plain' : 'good' });
      const undo = button(`lift.${entry.tag}`, t(`host.${name}.lift`), () => lift(order, name, entry.tag), {
        look: isListed ? null : 'disabled',
      });
      return mayLift ? [who, undo] : [who];
    });
    const body = [...(rows.length > 0 ? rows : [[text(t('host.nobody'))]]), note(t(`host.${name}.note`))];
    const done = button('done', t('order.done'), menus.close, { look: 'primary' });
    return { ...menus.page(t(`host.${name}`), body, [done]), keepsSize: true };
  };
}

export function listLink(
  menus: Pick<Menus, 'page' | 'close' | 'link'>,
  order: Order,
  name: ListName,
): Button {
  const label = t('host.counted', { list: t(`host.${name}`), count: order.lists?.[name].length ?? 0 });
  return menus.link(name, label, listMenu(menus, order, name), ICONS[name]);
}
