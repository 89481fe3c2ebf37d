import type { Sound } from '../../audio/sound.ts';
import type { Crowd } from '../../avatar/crowd.ts';
import type { Director } from '../../director/director.ts';
import type { Controls } from '../../input/controls.ts';
import type { Connection } from '../../net/connection.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { Spawner } from '../../net/entities/spawner.ts';
import { onClick } from '../../page/elements.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { onLanguageChange, t } from '../../text/translate.ts';
import type { Button } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Messages } from '../../ui/messages.ts';
import type { Prompter } from '../../ui/prompter.ts';
import type { Naming } from '../naming/index.ts';
import { avatarOf } from './avatars.ts';
import { Chat } from './chat.ts';
import { peopleMenu } from './people-menu.ts';
import { profileMenu } from './profile-menu.ts';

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
  readonly crowd: Crowd;
  readonly sound: Sound;
}

/** Being among people: their avatars, chat, blocking, and one's own name and colour. */
export function addCompany(parts: Parts, naming: Naming): void {
  const { connection, spawner, roster, settings, controls } = parts;
  const { director, menus, prompter, messages, crowd, sound } = parts;
  // You see through your own avatar's eyes, so it is not drawn.
  spawner.registerPrefab('player', (player, isOwn) => (isOwn ? null : avatarOf(player, crowd, roster)));
  settings.onChange(spawner.refresh);
  onLanguageChange(spawner.refresh);

  const chat = new Chat(connection, roster, menus, prompter, messages, naming);
  connection.events.on('chat', (line) => {
    if (roster.isBlocked(line)) return;
    chat.hear(line);
    sound.cue('chat');
  });
  director.commands.chat = () => (controls.family === 'controller' ? menus.open(chat.menu) : chat.type());
  onClick('#chat-button', () => director.openInstead(chat.menu));

  const chatLink = (): Button => menus.link('chat', t('page.chat'), chat.menu, 'chat');
  const people = peopleMenu(menus, roster, settings, connection.send);
  menus.main.shortcuts.push(chatLink);
  menus.main.add('people', () => [chatLink(), menus.link('people', t('people.title'), people, 'people')]);
  const profile = profileMenu(menus, prompter, roster, settings, naming);
  menus.main.add('you', () => [menus.link('profile', t('profile.title'), profile, 'person')]);
}
