import type { Player } from '../../../server/protocol/entities.ts';
import { MAX_PEOPLE } from '../../../server/protocol/limits.ts';
import { HALL_RADIUS } from '../../floor-plan/layout.ts';
import { apart } from '../../floor-plan/standing-room.ts';
import { watchFields } from '../../net/entities/watch-fields.ts';
import { t } from '../../text/translate.ts';
import type { Button } from '../../ui/menu.ts';
import type { Avatars } from '../avatars/index.ts';
import type { Naming } from '../naming/index.ts';
import { blockedMenu } from './blocked-menu.ts';
import { Blocks } from './blocks.ts';
import { Cards } from './cards.ts';
import { Chat, type ChatParts } from './chat.ts';
import { choiceOf, type Choice, type Choosing } from './choice.ts';
import { addEmotes, type EmoteParts } from './emotes.ts';
import { peopleMenu } from './people-menu.ts';
import { PersonRows } from './person-rows.ts';

type Parts = ChatParts & EmoteParts;

export interface Company {
  readonly cards: Pick<Cards, 'add'>;
  readonly blocks: Pick<Blocks, 'people'>;
  /** Rows for a menu in which somebody is chosen, which come in parts for a crowd. Ask anew for each opening. */
  choiceOf(choosing: Choosing): Choice;
  /** Rings whoever speaks, in the list and on their card. It is asked of each of a person's tabs. */
  showSpeakers(isSpeaking: (player: Player) => boolean): void;
}

/** Being among people: chat, emotes, the list of them and each one's card. */
export function addCompany(parts: Parts, naming: Naming, avatars: Avatars): Company {
  const { connection, spawner, roster, settings, director, menus } = parts;
  const emotes = addEmotes(parts, avatars);
  const chat = new Chat(parts, naming, avatars, emotes);

  const rows = new PersonRows(roster);
  const blocks = new Blocks(settings);
  spawner.registerPrefab('player', (player) => {
    const hasMerged = watchFields(player, ['formerTags']);
    return {
      start: () => blocks.passOn(player),
      update: () => hasMerged() && blocks.passOn(player),
      destroy() {},
    };
  });
  const cards = new Cards(menus, roster, rows, blocks);
  director.onPick(({ kind, player }) => {
    const person = kind === 'person' && roster.players.get(player!);
    if (person && person.device !== 'bot' && person.tag !== roster.me?.tag)
      director.openInstead(cards.of(person));
    return kind === 'person';
  });

  const blockedLink = (): Button => {
    const label = t('people.blockedList', { count: blocks.tags.length });
    return menus.link('blocked', label, blockedMenu(menus, roster, blocks), 'block');
  };
  const distanceOf = ({ netId }: Player): number => {
    const [own, head] = [avatars.headOf(roster.me?.netId ?? 0), avatars.headOf(netId)];
    return own && head ? apart(own, head) : 2 * HALL_RADIUS;
  };
  const peopleLink = (): Button => {
    const hallSize = connection.welcome?.size ?? MAX_PEOPLE;
    const list = peopleMenu({ menus, roster, rows, cards, hallSize, blockedLink, distanceOf });
    return menus.link('people', t('people.title'), list, 'people');
  };
  menus.main.shortcuts.push(chat.link);
  menus.main.add('people', () => [chat.link(), peopleLink()]);
  menus.main.footer = () => emotes(() => menus.closeAll());
  return {
    cards,
    blocks,
    choiceOf: (choosing) => choiceOf(roster, rows, choosing),
    showSpeakers: (isSpeaking) => (rows.isSpeaking = isSpeaking),
  };
}
