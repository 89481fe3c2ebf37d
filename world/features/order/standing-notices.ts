import type { HostMute } from '../../../server/protocol/vocabulary.ts';
import { t } from '../../text/translate.ts';
import { LONG_NOTICE } from '../../ui/messages.ts';
import type { Order } from './order.ts';
import type { Parts } from './parts.ts';

/** Tells the person when hosts mute them, make them a co-host, or lock the hall. A mute is told on arrival too. */
export function tellStanding(
  { connection, roster, messages, sound }: Pick<Parts, 'connection' | 'roster' | 'messages' | 'sound'>,
  order: Pick<Order, 'rules'>,
): void {
  let known: { visit: string; muted: string; host: boolean; locked: boolean } | null = null;
  connection.events.on('state', () => {
    if (!roster.me || roster.me.screen) return;
    const { muted, host, tag } = roster.me;
    // No host has decided what comes of linking or unlinking a device.
    const now = {
      visit: `${connection.welcome!.id} ${tag}`,
      muted,
      host,
      locked: order.rules?.locked ?? false,
    };
    const isNewVisit = known?.visit !== now.visit;
    const before = known && !isNewVisit ? known : { ...now, muted: '' };
    known = now;
    if (isNewVisit) messages.notices.remove('hostMute');

    if (muted && muted !== before.muted) {
      messages.notify(t(`order.muted.${muted as HostMute}`), 'hostMute', LONG_NOTICE);
      sound.cue('refused');
    } else if (muted !== before.muted) messages.notify(t('order.unmuted'), 'hostMute');
    if (host !== before.host) messages.notify(t(host ? 'order.coHost' : 'order.noLongerHost'), 'coHost');
    // Not to a host: in a small window it would push their menu down between two presses.
    if (now.locked !== before.locked && !host)
      messages.mention(t(now.locked ? 'order.locked' : 'order.unlocked'), 'lock');
  });
}
