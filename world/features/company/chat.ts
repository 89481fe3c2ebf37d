import type { Sound } from '../../audio/sound.ts';
import type { Appearance } from '../../body/appearance.ts';
import type { Director } from '../../director/director.ts';
import type { Controls } from '../../input/controls.ts';
import type { Connection } from '../../net/connection.ts';
import type { Roster } from '../../net/entities/roster.ts';
import { ADDRESS } from '../../page/address.ts';
import { element, onClick, setText } from '../../page/elements.ts';
import type { FrameEvents } from '../../render/frame-events.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { onLanguageChange, t } from '../../text/translate.ts';
import type { Captions } from '../../ui/captions.ts';
import { isSmallWindow } from '../../ui/flat/room.ts';
import { shortCount } from '../../ui/items.ts';
import type { Button, Menu, MenuSource, Row } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Messages } from '../../ui/messages.ts';
import type { Avatars } from '../avatars/index.ts';
import type { Naming } from '../naming/index.ts';
import { ChatLog } from './chat-log.ts';
import { chatMenu } from './chat-menu.ts';
import { Outbox } from './outbox.ts';
import { guardMicrophone } from './typing-guard.ts';

export interface ChatParts {
  readonly connection: Connection;
  readonly roster: Roster;
  readonly settings: SettingsStore;
  readonly controls: Pick<Controls, 'family' | 'device' | 'router'>;
  readonly appearance: Pick<Appearance, 'isAway'>;
  readonly eachFrame: FrameEvents;
  readonly director: Director;
  readonly menus: Menus;
  readonly messages: Messages;
  readonly captions: Pick<Captions, 'hidesChat'>;
  readonly sound: Sound;
}

/** Talking in writing: what is heard, where it is shown, and the ways to the menu. */
export class Chat {
  private readonly log: ChatLog;
  private readonly outbox: Outbox;
  private readonly tray = { isOut: false };
  private readonly count = element('#chat-button .count');
  private shownUnread = 0;

  constructor(
    private readonly parts: ChatParts,
    naming: Naming,
    avatars: Pick<Avatars, 'say'>,
    private readonly emotes: (then: () => void) => Row,
  ) {
    const { connection, roster, appearance, eachFrame, director, menus, sound } = parts;
    this.log = new ChatLog(roster);
    this.outbox = new Outbox(connection, roster, naming);
    this.keepLog();
    connection.events.on('chat', (said) => {
      if (roster.isBlocked(said)) return;
      // Somebody who walks has the whole line before them. Anywhere else it may be cut short, or missed.
      const isSeen = this.isUp || (director.activity === director.walking && !menus.driver.menu);
      avatars.say(said.player, this.log.add(said, isSeen && !appearance.isAway).text);
      this.show(performance.now());
      sound.cue('chat');
    });
    eachFrame.on('show', (now) => this.show(now));

    if (!ADDRESS.gamesAlone) director.commands.chat = () => menus.open(this.menu);
    onClick('#chat-button', () => this.pressButton());
    guardMicrophone(parts.controls, () => menus.isOpen(this.menu));
    director.events.on('enter', ({ context }) => {
      menus.setAside(null);
      if (context !== 'playing') menus.spare(this.menu);
    });
  }

  readonly link = (): Button => ({
    ...this.parts.menus.link('chat', t('page.chat'), this.menu, 'chat'),
    count: this.log.unread,
  });

  private get isUp(): boolean {
    const { menus } = this.parts;
    return menus.isOpen(this.menu) || menus.driver.source === this.besideGame;
  }

  private readonly menu: MenuSource = () => {
    const { controls, director, menus } = this.parts;
    const { beneath } = menus;
    const isOnGlass = beneath !== null && !beneath.place;
    // A headset has no side to put it at, unless there is a game to keep in view.
    const isInFront = isOnGlass || (controls.family === 'controller' && director.cabinet === null);
    return this.menuAt(isInFront ? undefined : 'beside', menus.close, beneath?.urgent);
  };

  private readonly besideGame: MenuSource = () => this.menuAt('aside', () => this.parts.menus.setAside(null));

  private menuAt(place: Menu['place'], close: () => void, urgent?: Menu['urgent']): Menu {
    const { log, outbox, emotes } = this;
    const tray = this.parts.controls.family !== 'controller' && isSmallWindow() ? this.tray : null;
    return chatMenu(outbox, { lines: log.lines, place, urgent, tray, emotes, close });
  }

  /** A game that can pause does. One that cannot keeps its keys and its buttons. */
  private pressButton(): void {
    const { controls, director, menus, messages } = this.parts;
    if (menus.driver.source === this.besideGame) return menus.setAside(null);
    if (menus.isOpen(this.menu)) return menus.closeAll();
    director.suspend();
    if (director.activity.context !== 'playing' || menus.hasControls) director.openInstead(this.menu);
    else if (controls.device === 'touch' || menus.beneath)
      messages.mention(t('chat.afterGame'), 'chat', 3000);
    else menus.setAside(this.besideGame);
  }

  private keepLog(): void {
    const { log } = this;
    const { connection, roster, settings } = this.parts;
    connection.events.on('welcome', ({ id }) => log.setHall(id));
    connection.events.on('leaving', () => log.clear());
    // After these two the person comes back to the same hall, by a reload.
    connection.events.on('dismissed', (why) => why !== 'outdated' && why !== 'replaced' && log.clear());
    roster.events.on('names', log.reword);
    onLanguageChange(log.reword);
    let { blocked } = settings.value;
    settings.onChange((now) => blocked !== (blocked = now.blocked) && log.reword());
  }

  private show(now: number): void {
    const { log, isUp } = this;
    const { messages, captions, appearance } = this.parts;
    if (!isUp) this.tray.isOut = false;
    else if (!appearance.isAway) log.markRead();
    captions.hidesChat = isUp;
    const { shown } = messages.chat;
    const fresh = log.freshAt(now);
    if (fresh.length !== shown.length || fresh.some((line, i) => line !== shown[i]))
      messages.chat.shown = fresh;
    const { unread } = log;
    if (unread !== this.shownUnread) setText(this.count, unread ? shortCount(unread) : '');
    this.shownUnread = unread;
  }
}
