import { VOTED_OUT_MINUTES } from '../../../server/protocol/order.ts';
import type { Connection } from '../../net/connection.ts';
import { whyNot, whyNotYet } from '../../net/refusals.ts';
import { stopWith } from '../../page/cover.ts';
import { t } from '../../text/translate.ts';
import { LONG_NOTICE, type Messages } from '../../ui/messages.ts';
import type { Vr } from '../../xr/vr.ts';
import type { OwnSeat } from '../play/index.ts';

/** After this many failed tries it is no passing hiccup, and the person is told what to check. */
const PATIENT_TRIES = 5;

/** Says what has become of the link, and what follows from a hall that will not have the person. */
export function followLink(
  connection: Pick<Connection, 'events' | 'welcome' | 'join'>,
  seat: Pick<OwnSeat, 'events' | 'own' | 'cutOff' | 'forget'>,
  messages: Messages,
  vr: Pick<Vr, 'leave'>,
): void {
  const { events } = connection;
  let isOutdated = false;
  const stop = (message: string): void => {
    void vr.leave();
    stopWith(message);
  };
  const awaitReload = (): void => {
    seat.cutOff('restart');
    if (!seat.own.cutOff) return stop(t('stopped.outdated'));
    messages.notify(t('link.updated'), 'link', Infinity);
    seat.events.on('stood', () => stop(t('stopped.outdated')));
    isOutdated = true;
  };

  seat.events.on('offline', () => {
    if (!isOutdated) messages.mention(t('link.needed'), 'linkNeeded');
    else if (seat.own.summary) stop(t('stopped.outdated'));
    else messages.notify(t('link.updated'), 'link', Infinity);
  });

  let wasDropped = false;
  events.on('welcome', () => {
    messages.notices.remove('linkNeeded');
    if (wasDropped) messages.mention(t('link.back'), 'link', 3000);
    else messages.notices.remove('link');
    wasDropped = false;
  });
  events.on('dropped', (failures, refusal) => {
    // Until the first welcome the loading screen does the explaining.
    if (!connection.welcome) return;
    wasDropped = true;
    const patient = t(failures < PATIENT_TRIES ? 'link.reconnecting' : 'link.lost');
    messages.notify(refusal ? whyNotYet(refusal) : patient, 'link', Infinity);
  });
  events.on('dismissed', (reason, refusal) => {
    if (reason === 'replaced') return stop(t('stopped.replaced'));
    if (reason === 'outdated' || reason === 'malformed') return awaitReload();
    // A typed code is tried without leaving, so a bad one here came in the page's address.
    const cause = reason === 'badCode' ? 'refused.badLink' : (`refused.${reason}` as const);
    const why = reason === 'full' && refusal ? whyNot(refusal) : t(cause, { minutes: VOTED_OUT_MINUTES });
    messages.notify(t('link.elsewhere', { why }), 'dismissed', LONG_NOTICE);
    if (reason === 'removed' || reason === 'votedOut') seat.forget();
    connection.join('any');
  });
}
