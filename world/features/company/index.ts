import type { EmoteKind } from '../../../server/protocol/vocabulary.ts';
import type { Sound } from '../../audio/sound.ts';
import type { Director } from '../../director/director.ts';
import type { Controls } from '../../input/controls.ts';
import type { Connection } from '../../net/connection.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { Spawner } from '../../net/entities/spawner.ts';
import { onClick } from '../../page/elements.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { t } from '../../text/translate.ts';
import type { Button } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Messages } from '../../ui/messages.ts';
import type { Prompter } from '../../ui/prompter.ts';
import type { Avatars } from '../avatars/index.ts';
import type { Naming } from '../naming/index.ts';
import { Cards } from './cards.ts';
import { Chat } from './chat.ts';
import { peopleMenu } from './people-menu.ts';

interface Parts {
  readonly connection: Connection;
  readonly spawner: Spawner;
  readonly roster: Roster;
  readonly settings: SettingsStore;
  readonly controls: Pick<Controls, 'family'>;
  readonly director: Pick<Director, 'commands' | 'openInstead'>;
  readonly menus: Menus;
  readonly prompter: Prompter;
  readonly messages: Messages;
  readonly sound: Sound;
}

export interface Company {
  readonly cards: Pick<Cards, 'add'>;
}

/** Being among people: chat, emotes, the list of them and each one's card. */
export function addCompany(parts: Parts, naming: Naming, avatars: Avatars): Company {
  const { connection, spawner, roster, settings, controls } = parts;
  const { director, menus, prompter, messages, sound } = parts;
  spawner.registerPrefab('emote', ({ owner, kind }) => (avatars.emote(owner, kind as EmoteKind), null));
  const cards = new Cards(menus, roster);

  const chat = new Chat(connection, roster, menus, prompter, messages, naming);
  connection.events.on('chat', (line) => {
    if (roster.isBlocked(line)) return;
    chat.hear(line);
    sound.cue('chat');
  });
  director.commands.chat = () => (controls.family === 'controller' ? menus.open(chat.menu) : chat.type());
  onClick('#chat-button', () => director.openInstead(chat.menu));

  const chatLink = (): Button => menus.link('chat', t('page.chat'), chat.menu, 'chat');
  const people = peopleMenu(menus, roster, settings, cards);
  menus.main.shortcuts.push(chatLink);
  menus.main.add('people', () => [chatLink(), menus.link('people', t('people.title'), people, 'people')]);
  return { cards };
}
