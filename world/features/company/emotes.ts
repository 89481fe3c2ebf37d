import { EMOTE_LIFE } from '../../../server/protocol/entities.ts';
import { EMOTE_KINDS, type EmoteKind } from '../../../server/protocol/vocabulary.ts';
import type { Director } from '../../director/director.ts';
import type { Connection } from '../../net/connection.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { Spawner } from '../../net/entities/spawner.ts';
import { ADDRESS } from '../../page/address.ts';
import { t } from '../../text/translate.ts';
import { button, type Row } from '../../ui/menu.ts';
import type { Messages } from '../../ui/messages.ts';
import type { Avatars } from '../avatars/index.ts';
import { EmoteStrip } from './emote-strip.ts';

export interface EmoteParts {
  readonly connection: Pick<Connection, 'send' | 'events'>;
  readonly spawner: Spawner;
  readonly roster: Roster;
  readonly director: Pick<Director, 'commands'>;
  readonly messages: Messages;
}

/** Making emotes and showing them. It gives a row of the six for menus, with what is to follow a press. */
export function addEmotes(parts: EmoteParts, avatars: Pick<Avatars, 'emote'>): (then: () => void) => Row {
  const { connection, spawner, roster, director, messages } = parts;
  const make = (kind: EmoteKind): void => connection.send('emote', { kind });
  if (!ADDRESS.gamesAlone) for (const kind of EMOTE_KINDS) director.commands[kind] = () => make(kind);
  const strip = new EmoteStrip(make);
  connection.events.on('state', () => strip.offer(roster.people.length > 1));

  let own: EmoteKind | null = null;
  spawner.registerPrefab('emote', (emote, isOwn) => {
    const [maker, kind] = [roster.players.get(emote.owner), emote.kind as EmoteKind];
    if (!maker || roster.isBlocked(maker)) return null;
    avatars.emote(emote.owner, kind);
    if (!isOwn) return null;
    // Nobody sees their own avatar.
    messages.mention(t(`emoted.${kind}`), 'emote', EMOTE_LIFE);
    strip.light((own = kind));
    return { destroy: () => strip.light((own = null)) };
  });

  return (then) =>
    EMOTE_KINDS.map((kind) => {
      const press = (): void => {
        make(kind);
        then();
      };
      const look = kind === own ? 'selected' : null;
      return button(`emote.${kind}`, t(`emote.${kind}`), press, { icon: kind, shape: 'mark', look });
    });
}
