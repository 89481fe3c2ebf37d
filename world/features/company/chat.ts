import { MAX_CHAT_LENGTH } from '../../../server/protocol/limits.ts';
import type { ClientMessages, ServerMessages } from '../../../server/protocol/messages.ts';
import { PHRASES } from '../../../server/protocol/vocabulary.ts';
import type { Connection } from '../../net/connection.ts';
import type { Roster } from '../../net/entities/roster.ts';
import { t } from '../../text/translate.ts';
import { button, inRows, note, type MenuSource } from '../../ui/menu.ts';
import type { Menus } from '../../ui/menus.ts';
import type { Line, Messages } from '../../ui/messages.ts';
import type { Prompter } from '../../ui/prompter.ts';
import { tooLong } from '../../ui/too-long.ts';
import type { Naming } from '../naming/index.ts';

const LINE_LIFE = 14_000;
/** As many of the longest lines as fit the menu. */
const LINES_KEPT = 2;

type Said = ServerMessages['chat'];

export class Chat {
  /** For the menu, after they have faded. */
  private recent: readonly Said[] = [];
  /** The link may go while its speaker is thinking of a name. */
  private unsent: ClientMessages['chat'] | null = null;

  constructor(
    private readonly connection: Pick<Connection, 'events' | 'send' | 'online'>,
    private readonly roster: Pick<Roster, 'namerWith'>,
    private readonly menus: Pick<Menus, 'page' | 'closeAll'>,
    private readonly prompter: Pick<Prompter, 'ask'>,
    private readonly messages: Pick<Messages, 'chat'>,
    private readonly naming: Pick<Naming, 'beforeSpeaking'>,
  ) {
    connection.events.on('state', () => this.unsent && this.send(this.unsent));
  }

  hear(said: Said): void {
    this.messages.chat.add(this.lineOf(said), LINE_LIFE);
    this.recent = [...this.recent, said].slice(-LINES_KEPT);
  }

  type(): void {
    this.prompter.ask({
      title: t('chat.prompt'),
      answer: (typed) => {
        const fault = this.connection.online
          ? tooLong(typed.trim(), MAX_CHAT_LENGTH)
          : t('link.reconnecting');
        if (!fault && typed.trim()) this.say({ text: typed.trim() });
        return fault;
      },
    });
  }

  readonly menu: MenuSource = () => {
    const phrases = PHRASES.map((phrase) =>
      button(phrase, t(`phrase.${phrase}`), () => this.say({ phrase })),
    );
    const recent = this.recent
      .map((said) => this.lineOf(said))
      .map((line) => note(`${line.speaker}: ${line.text}`, 'plain'));
    const type = button('type', t('chat.type'), () => this.type(), {
      look: 'primary',
      icon: 'edit',
      isLink: true,
    });
    return this.menus.page(t('page.chat'), [...recent, ...inRows(phrases, 2)], [type]);
  };

  /** A speaker is told apart from those whose lines are still to be read, even if they have left. */
  private lineOf(said: Said): Line {
    const speaker = this.roster.namerWith(this.recent)(said);
    return { speaker, text: 'text' in said ? said.text : t(`phrase.${said.phrase}`) };
  }

  private say(words: ClientMessages['chat']): void {
    this.menus.closeAll();
    this.naming.beforeSpeaking(() => this.send(words));
  }

  private send(words: ClientMessages['chat']): void {
    this.unsent = this.connection.online ? null : (this.unsent ?? words);
    if (!this.unsent) this.connection.send('chat', words);
  }
}
