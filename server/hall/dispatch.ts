import { SCREEN_MESSAGES } from '../protocol/messages.ts';
import type { RateName } from '../shares/sizes.ts';
import { Refusal } from './core/refusal.ts';
import { parseMessage, type MessageType } from './message-schemas.ts';
import type { Handlers, Person } from './people/person.ts';

/** Null: limited only by the socket's rates, because dropping one would lose part of a game or a pose. */
const RATES: Partial<Record<MessageType, RateName | null>> = {
  pose: null,
  interest: null,
  report: null,
  ping: null,
  away: null,
  chat: 'chat',
  cheer: 'cheer',
  emote: 'cheer',
  voiceTicket: 'voiceTicket',
  challenge: 'challenges',
  pointAt: 'marks',
  leaveOutline: 'marks',
  // The seat counts these, with all else that fetches a log.
  resync: null,
};

/** Passes a message to its feature, if it is well formed and within the person's share. */
export function dispatch<Type extends MessageType>(
  handlers: Handlers<Type>,
  person: Person,
  type: Type,
  payload: unknown,
): void {
  if (person.player.screen && !SCREEN_MESSAGES.includes(type))
    throw new Refusal(`${type}: a screen only watches`);
  const rate = RATES[type];
  if (rate !== null && !person.share.spend(rate ?? 'action'))
    throw new Refusal(`${type}: too many`, 'tooFast');
  handlers[type](person, parseMessage(type, payload));
}
