/** A passing line of text: a notice from the hall, or something that somebody said. */
export interface Line {
  readonly speaker?: string;
  readonly text: string;
}

/** The lines on show, each until its time is up. The list is replaced whenever it changes. */
export class Lines {
  shown: readonly Line[] = [];
  private entries: { readonly line: Line; readonly topic: string | null; readonly until: number }[] = [];

  constructor(
    private readonly most: number,
    private readonly life: number,
  ) {}

  /** A line with a `topic` replaces the last on that topic. */
  add(line: Line, topic: string | null = null, life = this.life): void {
    const others = this.entries.filter((entry) => topic === null || entry.topic !== topic);
    this.set([...others, { line, topic, until: performance.now() + life }].slice(-this.most));
  }

  remove(topic: string): void {
    this.set(this.entries.filter((entry) => entry.topic !== topic));
  }

  expire(now: number): void {
    if (this.entries.some(({ until }) => until <= now))
      this.set(this.entries.filter(({ until }) => until > now));
  }

  private set(entries: Lines['entries']): void {
    this.entries = entries;
    this.shown = entries.map(({ line }) => line);
  }
}

/** As many of the longest lines as fit the chat menu. */
const CHAT_KEPT = 2;

export class Messages {
  readonly notices = new Lines(3, 7000);
  readonly chat = new Lines(5, 14_000);
  /** For the chat menu, after they have faded. */
  recentChat: readonly Line[] = [];

  notify(text: string, topic = text, life?: number): void {
    this.notices.add({ text }, topic, life);
  }

  said(line: Line): void {
    this.chat.add(line);
    this.recentChat = [...this.recentChat, line].slice(-CHAT_KEPT);
  }
}
