import type { Director } from '../../director/director.ts';
import type { Connection } from '../../net/connection.ts';
import { remember } from '../../page/address.ts';
import { element, onClick, setText } from '../../page/elements.ts';
import { onLanguageChange, t } from '../../text/translate.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Messages } from '../../ui/messages.ts';
import type { Prompter } from '../../ui/prompter.ts';
import type { Vr } from '../../xr/vr.ts';
import type { Play } from '../play/index.ts';
import { hallMenu } from './hall-menu.ts';
import { followLink } from './link-notices.ts';
import { mover } from './moving.ts';

interface Parts {
  readonly connection: Connection;
  readonly vr: Pick<Vr, 'leave'>;
  readonly director: Pick<Director, 'openInstead'>;
  readonly menus: Menus;
  readonly prompter: Prompter;
  readonly messages: Messages;
}

/** Which hall the person is in: its code, going to another, and the link to it. */
export function addHalls(
  { connection, vr, director, menus, prompter, messages }: Parts,
  { seat }: Play,
): void {
  followLink(connection, seat, messages, vr);
  connection.events.on('leaving', () => menus.closeAll());

  const menu = hallMenu(connection, mover(connection, seat), { menus, prompter, messages });
  menus.main.add('people', () => [menus.link('hall', t('hall.menu'), menu, 'link')]);
  onClick('#hall-button', () => director.openInstead(menu));

  const showCode = (): void =>
    setText(element('#hall-button span'), t('page.hall', { code: connection.welcome?.hall ?? '' }));
  onLanguageChange(showCode);
  connection.events.on('welcome', ({ hall }) => {
    remember('hall', hall);
    showCode();
  });
}
