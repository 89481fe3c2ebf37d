import type { Rate } from './budget.ts';

/** Past these a socket is closed. The bursts hold half a minute of the busiest honest traffic. */
export const SOCKET_RATES = {
  frames: { burst: 2000, perSecond: 200 },
  bytes: { burst: 512 * 1024, perSecond: 16 * 1024 },
} satisfies Record<string, Rate>;

/** Past these a message is refused. They belong to the person, so a new socket does not refill them. */
export const PERSON_RATES = {
  action: { burst: 100, perSecond: 20 },
  chat: { burst: 8, perSecond: 1 },
  cheer: { burst: 8, perSecond: 2 },
  /** Each answer holds a game's whole log. */
  resync: { burst: 10, perSecond: 0.5 },
  /** Past this one, refusals go unanswered. */
  refusal: { burst: 20, perSecond: 2 },
} satisfies Record<string, Rate>;

export type RateName = keyof typeof PERSON_RATES;
