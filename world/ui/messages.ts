import { createNanoEvents } from 'nanoevents';

/** A line of text that comes and goes: a notice from the hall, or something that somebody said. */
export interface Line {
  readonly text: string;
}

export interface Said extends Line {
  /** Rises from each line to the next. */
  readonly id: number;
  readonly speaker: string;
  readonly colour: string;
  readonly isOwn: boolean;
}

interface Entry {
  readonly line: Line;
  readonly topic: string | null;
  /** Its time runs only while somebody is looking. */
  readonly waits: boolean;
  until: number;
}

/** A longer gap between frames is time in which nothing was seen. */
const LONGEST_FRAME = 500;

/** The lines on show, each until its time is up. The list is replaced whenever it changes. */
export class Lines {
  shown: readonly Line[] = [];
  private entries: Entry[] = [];
  /** How long the lines have been in front of somebody, in all. */
  private seenFor = 0;
  private lastFrameAt = Infinity;

  constructor(private readonly most: number) {}

  get isWaiting(): boolean {
    return this.entries.some(({ waits }) => waits);
  }

  /** A line with a `topic` replaces the last on that topic. Where there are too many, those that wait stay. */
  add(
    line: Line,
    life: number,
    { topic = null, waits = false }: Partial<Pick<Entry, 'topic' | 'waits'>> = {},
  ): void {
    const entries = this.entries.filter((entry) => topic === null || entry.topic !== topic);
    entries.push({ line, topic, waits, until: (waits ? this.seenFor : performance.now()) + life });
    if (entries.length > this.most)
      entries.splice(
        Math.max(
          0,
          entries.findIndex((entry) => !entry.waits),
        ),
        1,
      );
    this.set(entries);
  }

  remove(topic: string): void {
    this.set(this.entries.filter((entry) => entry.topic !== topic));
  }

  /** Each frame. */
  expire(now: number, isSeen: boolean): void {
    if (isSeen) this.seenFor += Math.min(LONGEST_FRAME, Math.max(0, now - this.lastFrameAt));
    this.lastFrameAt = now;
    if (this.entries.length > 0) this.dropExpired(now);
  }

  private dropExpired(now: number): void {
    const lasts = ({ waits, until }: Entry): boolean => until > (waits ? this.seenFor : now);
    if (!this.entries.every(lasts)) this.set(this.entries.filter(lasts));
  }

  private set(entries: Entry[]): void {
    this.entries = entries;
    this.shown = entries.map(({ line }) => line);
  }
}

const NOTICE_LIFE = 7000;
export const LONG_NOTICE = 15_000;

export class Messages {
  readonly events = createNanoEvents<{ notice(): void }>();
  readonly notices = new Lines(3);
  /** The last that was said, until it fades. The list is replaced whenever it changes. */
  readonly chat: { shown: readonly Said[] } = { shown: [] };

  /** It waits to be seen. */
  notify(text: string, topic = text, life = NOTICE_LIFE): void {
    this.notices.add({ text }, life, { topic, waits: true });
    this.events.emit('notice');
  }

  /** For what is true or of interest only just now. It goes on time, seen or not. */
  mention(text: string, topic = text, life = NOTICE_LIFE): void {
    this.notices.add({ text }, life, { topic });
    this.events.emit('notice');
  }
}
