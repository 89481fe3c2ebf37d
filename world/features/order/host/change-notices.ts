import type { HostLists } from '../../../../server/protocol/order.ts';
import { translatedName } from '../../../text/names.ts';
import { t } from '../../../text/translate.ts';
import type { Order } from '../order.ts';
import type { Parts } from '../parts.ts';

/** Tells every host of a removal by any of them, and of a database that has not taken a change. */
export function tellOfChanges(
  { connection, messages }: Pick<Parts, 'connection' | 'messages'>,
  order: Order,
): void {
  let known: HostLists | null = order.lists;
  connection.events.on('welcome', () => (known = null));
  connection.events.on('hostLists', (lists) => {
    const [latest] = lists.removed;
    if (latest && known?.removed.every(({ tag }) => tag !== latest.tag))
      messages.mention(t('host.wasRemoved', { name: translatedName(latest) }), 'removed');
    if (!lists.isUnstored) messages.notices.remove('unstored');
    else if (!known?.isUnstored) messages.notify(t('host.unstored'), 'unstored');
    known = lists;
  });
}
