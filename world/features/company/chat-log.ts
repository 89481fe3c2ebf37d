import * as v from 'valibot';
import type { ServerMessages } from '../../../server/protocol/messages.ts';
import { PHRASES } from '../../../server/protocol/vocabulary.ts';
import { AVATAR_HUES } from '../../avatar/colours.ts';
import type { Roster } from '../../net/entities/roster.ts';
import { t } from '../../text/translate.ts';
import type { Said } from '../../ui/messages.ts';
import { Kept } from '../../storage/kept.ts';

export const LINES_KEPT = 100;
export const LINE_LIFE = 14_000;
const MOST_FRESH = 5;

const SPEAKER = { name: v.string(), tag: v.string(), colour: v.number() };
const HEARD = v.union([
  v.object({ ...SPEAKER, text: v.string() }),
  v.object({ ...SPEAKER, phrase: v.picklist(PHRASES) }),
]);
const STORED = v.object({ hall: v.string(), unread: v.number(), lines: v.array(HEARD) });

interface Entry {
  readonly id: number;
  readonly heard: v.InferOutput<typeof HEARD>;
  readonly at: number;
  isRead: boolean;
  /** As it was last shown, so that a line that has not changed stays the same object. */
  shown?: Said;
}

/** The last of what was said in this hall. It outlasts a reload of the tab. */
export class ChatLog {
  /** Without blocked people's. */
  lines: readonly Said[] = [];
  private entries: Entry[] = [];
  private visible: Entry[] = [];
  private lastId = 0;
  /** Only to tell, after a reload, whether this is still the same hall. */
  private hall: string | null = null;
  private readonly kept = new Kept(() => sessionStorage, 'minohall.chat', STORED);

  constructor(private readonly roster: Pick<Roster, 'me' | 'players' | 'namerWith' | 'isBlocked'>) {}

  get unread(): number {
    return this.visible.filter(({ isRead }) => !isRead).length;
  }

  /** The newest lines, until they fade. */
  freshAt(now: number): Said[] {
    if (now - (this.visible.at(-1)?.at ?? -Infinity) >= LINE_LIFE) return [];
    return this.visible.slice(-MOST_FRESH).flatMap(({ at, shown }) => (now - at < LINE_LIFE ? shown! : []));
  }

  /** By its id, which a replaced invite does not change. The first takes up what the tab had kept of it. */
  setHall(hall: string): void {
    if (hall === this.hall) return;
    const stored = this.hall === null ? this.kept.read() : null;
    this.entries = [];
    if (stored?.hall === hall) {
      const firstUnread = stored.lines.length - stored.unread;
      stored.lines.forEach((heard, i) => this.push(heard, -Infinity, i < firstUnread));
    }
    this.hall = hall;
    this.changed();
  }

  add({ player, ...said }: ServerMessages['chat'], isRead: boolean): Said {
    const colour = this.roster.players.get(player)?.colour ?? 0;
    this.push({ ...said, colour }, performance.now(), isRead || said.tag === this.roster.me?.tag);
    this.changed();
    return this.lines.at(-1)!;
  }

  markRead(): void {
    if (this.entries.every(({ isRead }) => isRead)) return;
    for (const entry of this.entries) entry.isRead = true;
    this.changed();
  }

  clear(): void {
    this.entries = [];
    this.changed();
  }

  /** After a change of blocks, names or language. A speaker is told apart from earlier ones, even if they have left. */
  readonly reword = (): void => {
    const { roster } = this;
    const namer = roster.namerWith(this.entries.map(({ heard }) => heard));
    this.visible = this.entries.filter(({ heard }) => !roster.isBlocked(heard));
    this.lines = this.visible.map((entry) => {
      const { id, heard, shown } = entry;
      const [speaker, isOwn] = [namer(heard), heard.tag === roster.me?.tag];
      const text = 'text' in heard ? heard.text : t(`phrase.${heard.phrase}`);
      if (shown?.speaker === speaker && shown.text === text && shown.isOwn === isOwn) return shown;
      return (entry.shown = {
        id,
        speaker,
        text,
        isOwn,
        colour: AVATAR_HUES[heard.colour] ?? AVATAR_HUES[0],
      });
    });
  };

  private push(heard: Entry['heard'], at: number, isRead: boolean): void {
    this.entries = [...this.entries, { id: ++this.lastId, heard, at, isRead }].slice(-LINES_KEPT);
  }

  private changed(): void {
    const { hall, entries } = this;
    this.reword();
    const lines = entries.map(({ heard }) => heard);
    if (hall !== null) this.kept.write({ hall, unread: this.unread, lines });
  }
}
