import { VOTED_OUT_MINUTES } from '../../server/protocol/order.ts';
import { Refused } from './api.ts';
import type { Destination } from './connection.ts';
import { AlreadyThere } from './socket.ts';
import { t } from '../text/translate.ts';

const looksLikeLink = (hall: Destination | undefined): boolean =>
  typeof hall === 'object' && /[/?=]/.test(hall.code);

/** Why the server did not do what was asked, in the person's language. The network is blamed only if it gave no answer. */
export function whyNot(error: unknown, hall?: Destination): string {
  if (error instanceof AlreadyThere) return t('refused.alreadyThere');
  if (!(error instanceof Refused)) return t('refused.unreachable');
  if (error.code === 'badCode' && looksLikeLink(hall)) return t('refused.badLink');
  if (error.code === 'outdated' || error.code === 'malformed') return t('stopped.outdated');
  if (error.hallSize) return t('refused.fullAt', { size: error.hallSize });
  return t(`refused.${error.cause ?? error.code}`, { minutes: VOTED_OUT_MINUTES });
}

/** The same, for a link that goes on trying by itself. A locked hall's own words say so already. */
export const whyNotYet = (refusal: Refused | null): string =>
  refusal?.code === 'locked' ? whyNot(refusal) : t('link.retrying', { why: whyNot(refusal) });
