import * as v from 'valibot';
import { MAX_CHAT_LENGTH } from '../../../server/protocol/limits.ts';
import type { ClientMessages } from '../../../server/protocol/messages.ts';
import type { Connection } from '../../net/connection.ts';
import type { Roster } from '../../net/entities/roster.ts';
import { t, type TextKey } from '../../text/translate.ts';
import { tooLong } from '../../ui/too-long.ts';
import type { Naming } from '../naming/index.ts';
import { Kept } from '../../storage/kept.ts';

/** The hall says nothing of some refusals. A line that it has not repeated by now did not get through. */
export const PATIENCE = 8000;
const LONGEST_DRAFT = 1000;

type Words = ClientMessages['chat'];

/** The person's own words, from the first letter until the hall has repeated them. None is lost on the way. */
export class Outbox {
  draft: string;
  /** Why the last line came back. */
  private refusal: TextKey | null = null;
  /** Typed lines that have left the field. */
  private pending: string[] = [];
  /** Lines that were put back in the field, and may yet turn out to have arrived. */
  private returned: string[] = [];
  /** The link may go while its speaker is thinking of a name. */
  private unsent: Words[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly kept = new Kept(() => sessionStorage, 'minohall.draft', v.string());

  constructor(
    private readonly connection: Pick<Connection, 'events' | 'send' | 'online' | 'welcome'>,
    private readonly roster: Pick<Roster, 'me'>,
    private readonly naming: Pick<Naming, 'beforeSpeaking'>,
  ) {
    const { events } = connection;
    this.draft = this.kept.read() ?? '';
    events.on('state', () => this.unsent.splice(0).forEach((words) => this.send(words)));
    events.on(
      'chat',
      (said) => 'text' in said && said.player === connection.welcome?.player && this.arrived(),
    );
    events.on('notice', ({ code, detail }) => {
      if (detail?.startsWith('chat')) this.takeBack(code === 'tooFast' ? 'notice.tooFast' : 'chat.unsent');
    });
    // With no timer running, a line has not been sent yet.
    events.on('dropped', () => this.timer !== undefined && this.takeBack('chat.unsent'));
    for (const event of ['leaving', 'dismissed'] as const) events.on(event, () => this.takeBack(null));
  }

  /** What stands in the way of saying anything. */
  get obstacle(): string | undefined {
    if (!this.connection.online) return t('link.reconnecting');
    return this.roster.me?.muted === 'byName' ? t('notice.muted') : undefined;
  }

  get fault(): string | undefined {
    return (
      this.obstacle ??
      tooLong(this.draft.trim(), MAX_CHAT_LENGTH) ??
      (this.refusal ? t(this.refusal) : undefined)
    );
  }

  readonly edit = (text: string): void => {
    this.draft = text.slice(0, LONGEST_DRAFT);
    this.refusal = null;
    this.kept.write([...this.pending, this.draft].filter(Boolean).join(' '));
  };

  readonly sendDraft = (): void => {
    const text = this.draft.trim();
    this.refusal = null;
    if (!text || this.fault) return;
    this.pending.push(text);
    this.returned = [];
    this.edit('');
    this.say({ text });
  };

  say(words: Words): void {
    if (!this.obstacle) this.naming.beforeSpeaking(() => this.send(words));
  }

  private send(words: Words): void {
    if (!this.connection.online) return void this.unsent.push(words);
    if ('text' in words) {
      // It was taken back while its speaker was being asked for a name.
      if (!this.pending.includes(words.text)) return;
      this.stopWaiting();
      this.timer = setTimeout(() => this.takeBack('chat.unsent'), PATIENCE);
    }
    this.connection.send('chat', words);
  }

  private arrived(): void {
    const { draft } = this;
    const late = this.pending.shift() === undefined ? this.returned.shift() : undefined;
    if (this.pending.length === 0) this.stopWaiting();
    this.edit(late && draft.startsWith(late) ? draft.slice(late.length).trimStart() : draft);
  }

  private takeBack(why: TextKey | null): void {
    this.stopWaiting();
    this.unsent = [];
    if (this.pending.length === 0) return;
    this.returned = this.pending.splice(0);
    this.edit([...this.returned, this.draft].filter(Boolean).join(' '));
    this.refusal = why;
  }

  private stopWaiting(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
