import type { Player } from '../../../server/protocol/entities.ts';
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
import { blockedMenu } from './blocked-menu.ts';
import { Blocks } from './blocks.ts';
import { Cards } from './cards.ts';
import { Chat } from './chat.ts';
import { peopleMenu } from './people-menu.ts';
import { PersonRows } from './person-rows.ts';

interface Parts {
  readonly connection: Connection;
  readonly spawner: Spawner;
  readonly roster: Roster;
  readonly settings: SettingsStore;
  readonly controls: Pick<Controls, 'family'>;
  readonly director: Pick<Director, 'commands' | 'openInstead' | 'onPick'>;
  readonly menus: Menus;
  readonly prompter: Prompter;
  readonly messages: Messages;
  readonly sound: Sound;
}

export interface Company {
  readonly cards: Pick<Cards, 'add'>;
  /** Rings whoever speaks, in the list and on their card. It is asked of each of a person's tabs. */
  showSpeakers(isSpeaking: (player: Player) => boolean): void;
}

/** Being among people: chat, emotes, the list of them and each one's card. */
export function addCompany(parts: Parts, naming: Naming, avatars: Avatars): Company {
  const { connection, spawner, roster, settings, controls } = parts;
  const { director, menus, prompter, messages, sound } = parts;
  spawner.registerPrefab('emote', ({ owner, kind }) => (avatars.emote(owner, kind as EmoteKind), null));
  const rows = new PersonRows(roster);
  const blocks = new Blocks(settings);
  const cards = new Cards(menus, roster, rows, blocks);
  director.onPick(({ kind, player }) => {
    const person = kind === 'person' && roster.players.get(player!);
    if (person && person.device !== 'bot' && person.tag !== roster.me?.tag)
      director.openInstead(cards.of(person));
    return kind === 'person';
  });

  const chat = new Chat(connection, roster, menus, prompter, messages, naming);
  connection.events.on('chat', (line) => {
    if (roster.isBlocked(line)) return;
    chat.hear(line);
    sound.cue('chat');
  });
  director.commands.chat = () => (controls.family === 'controller' ? menus.open(chat.menu) : chat.type());
  onClick('#chat-button', () => director.openInstead(chat.menu));

  const chatLink = (): Button => menus.link('chat', t('page.chat'), chat.menu, 'chat');
  const blockedLink = (): Button =>
    menus.link(
      'blocked',
      t('people.blockedList', { count: blocks.tags.length }),
      blockedMenu(menus, roster, blocks),
      'block',
    );
  const peopleLink = (): Button =>
    menus.link('people', t('people.title'), peopleMenu(menus, roster, rows, cards, blockedLink), 'people');
  menus.main.shortcuts.push(chatLink);
  menus.main.add('people', () => [chatLink(), peopleLink()]);
  return { cards, showSpeakers: (isSpeaking) => (rows.isSpeaking = isSpeaking) };
}
