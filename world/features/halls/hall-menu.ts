import type { Connection, Destination } from '../../net/connection.ts';
import { linkTo } from '../../page/address.ts';
import { t } from '../../text/translate.ts';
import { button, note, text, type MenuSource } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import { LONG_NOTICE, type Messages } from '../../ui/messages.ts';
import type { Prompter } from '../../ui/prompter.ts';
import type { Move } from './moving.ts';

interface Parts {
  readonly menus: Pick<Menus, 'page'>;
  readonly prompter: Pick<Prompter, 'ask' | 'copy'>;
  readonly messages: Pick<Messages, 'notify'>;
}

export function hallMenu(
  link: Pick<Connection, 'welcome'>,
  move: Move,
  { menus, prompter, messages }: Parts,
): MenuSource {
  const go = (destination: Destination): void =>
    void move(destination).then((why) => why && messages.notify(why, 'hall', LONG_NOTICE));
  const enterCode = (): void =>
    prompter.ask({
      title: t('hall.codePrompt'),
      answer: (code) => (code.trim() ? move({ code: code.trim().slice(0, 200) }) : undefined),
    });
  return () => {
    const { hall = '', private: isPrivate = false } = link.welcome ?? {};
    const invite = (): void => void prompter.copy(linkTo('hall', hall));
    return menus.page(
      t(isPrivate ? 'hall.private' : 'hall.public'),
      [
        [text(hall, { size: 'large', tone: 'bright' })],
        note(t('hall.note')),
        [button('code', t('hall.byCode'), enterCode, { icon: 'edit', isLink: true })],
        [button('newPrivate', t('hall.newPrivate'), () => go('newPrivate'), { icon: 'lock' })],
        isPrivate && [button('any', t('hall.anyPublic'), () => go('any'), { icon: 'globe' })],
      ],
      [button('invite', t('hall.invite'), invite, { look: 'primary', icon: 'link' })],
    );
  };
}
