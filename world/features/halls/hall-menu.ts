import type { Connection, Destination } from '../../net/connection.ts';
import { linkTo } from '../../page/address.ts';
import type { SettingsStore } from '../../storage/store.ts';
import { t } from '../../text/translate.ts';
import { button, note, text, toggle, type Button, type MenuSource } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import { LONG_NOTICE, type Messages } from '../../ui/messages.ts';
import type { Prompter } from '../../ui/prompter.ts';
import { copyUnseen } from './copy-unseen.ts';
import type { Move } from './moving.ts';

interface Parts {
  readonly menus: Pick<Menus, 'page'>;
  readonly prompter: Pick<Prompter, 'ask' | 'copy'>;
  readonly messages: Pick<Messages, 'notify'>;
  readonly settings: Pick<SettingsStore, 'value' | 'update'>;
}

/** For a link that has the hall's code in it. */
export async function copyInvite({ prompter, messages, settings }: Parts, link: string): Promise<void> {
  if (!settings.value.hideCode) return prompter.copy(link);
  messages.notify(t((await copyUnseen(link)) ? 'share.copied' : 'hall.notCopied'), 'share');
}

export function hallMenu(
  link: Pick<Connection, 'welcome'>,
  move: Move,
  extras: readonly (() => Button)[],
  parts: Parts,
): MenuSource {
  const { menus, prompter, messages, settings } = parts;
  const go = (destination: Destination): void =>
    void move(destination).then((why) => why && messages.notify(why, 'hall', LONG_NOTICE));
  const enterCode = (): void =>
    prompter.ask({
      title: t(settings.value.hideCode ? 'hall.codePromptShows' : 'hall.codePrompt'),
      answer: (code) => (code.trim() ? move({ code: code.trim().slice(0, 200) }) : undefined),
    });
  return () => {
    const { hall = '', private: isPrivate = false } = link.welcome ?? {};
    const { hideCode } = settings.value;
    const invite = (): void => void copyInvite(parts, linkTo('hall', hall));
    return menus.page(
      t(isPrivate ? 'hall.private' : 'hall.public'),
      [
        [text(hideCode ? '•••••' : hall, { size: 'large', tone: 'bright' })],
        note(t(hideCode ? 'hall.hiddenNote' : 'hall.note')),
        [toggle('hideCode', t('hall.hideCode'), hideCode, (on) => settings.update({ hideCode: on }))],
        extras.map((extra) => extra()),
        [button('code', t('hall.byCode'), enterCode, { icon: 'edit', isLink: true })],
        [button('newPrivate', t('hall.newPrivate'), () => go('newPrivate'), { icon: 'lock' })],
        isPrivate && [button('any', t('hall.anyPublic'), () => go('any'), { icon: 'globe' })],
      ],
      [button('invite', t('hall.invite'), invite, { look: 'primary', icon: 'link' })],
    );
  };
}
