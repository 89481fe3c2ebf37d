import type { Director } from '../../director/director.ts';
import type { Connection } from '../../net/connection.ts';
import { ADDRESS, rememberHall } from '../../page/address.ts';
import { element, onClick, setText } from '../../page/elements.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { onLanguageChange, t } from '../../text/translate.ts';
import type { Button, MenuSource } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Messages } from '../../ui/messages.ts';
import type { Prompter } from '../../ui/prompter.ts';
import type { Vr } from '../../xr/vr.ts';
import type { Naming } from '../naming/index.ts';
import type { Play } from '../play/index.ts';
import { copyInvite, hallMenu } from './hall-menu.ts';
import { knockFromCover } from './knock-from-cover.ts';
import { knockFromHall } from './knock-from-hall.ts';
import { followLink } from './link-notices.ts';
import { mover, type Move } from './moving.ts';

interface Parts {
  readonly connection: Connection;
  readonly vr: Pick<Vr, 'leave'>;
  readonly director: Pick<Director, 'openInstead'>;
  readonly menus: Menus;
  readonly prompter: Prompter;
  readonly messages: Messages;
  readonly settings: SettingsStore;
}

export interface Halls {
  readonly move: Move;
  /** It has the hall's code and its invite. */
  readonly menu: MenuSource;
  /** More buttons for the hall's menu. */
  readonly buttons: (() => Button)[];
  /** Copies a link that has the hall's code in it, and never shows one that is hidden. */
  copy(link: string): void;
}

/** Which hall the person is in: its code, going to another, and the link to it. */
export function addHalls(parts: Parts, { seat }: Play, naming: Naming): Halls {
  const { connection, vr, director, menus, messages, settings } = parts;
  followLink(connection, seat, messages, vr);
  connection.events.on('leaving', () => menus.closeAll());

  knockFromCover(parts, naming);
  const move = mover(connection, seat, knockFromHall(parts, seat, naming));
  const buttons: Halls['buttons'] = [];
  const menu = hallMenu(connection, move, buttons, parts);
  menus.main.add('people', () => [menus.link('hall', t('hall.menu'), menu, 'link')]);
  onClick('#hall-button', () => director.openInstead(menu));

  let isHidden = settings.value.hideCode;
  const showCode = (): void => {
    const code = connection.welcome?.hall;
    setText(
      element('#hall-button span'),
      isHidden || ADDRESS.gamesAlone ? t('page.hallHidden') : t('page.hall', { code: code ?? '' }),
    );
    if (code) rememberHall(code, isHidden);
  };
  onLanguageChange(showCode);
  // Only on a change: Safari throws at a history that is rewritten as often as a slider moves.
  settings.onChange(({ hideCode }) => isHidden !== (isHidden = hideCode) && showCode());
  connection.events.on('welcome', showCode);
  connection.events.on('invite', () => {
    showCode();
    messages.notify(t('hall.inviteReplaced'));
  });
  return { move, menu, buttons, copy: (link) => void copyInvite(parts, link) };
}
