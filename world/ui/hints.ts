import type { SettingsStore } from '../storage/store.ts';
import { t, type TextKey } from '../text/translate.ts';

/** A hint counts as read once it has been on show this long. */
const READING_TIME = 14_000;

interface HintSource {
  /** The hint that fits just now. */
  key(): TextKey | null;
  text(key: TextKey): string;
}

/** The line at the foot of the view: first-time hints, which go away for good once they have been read. */
export class Hints {
  /** A line that comes before any hint, for as long as it is not empty. */
  status = (): string => '';
  private readonly sources: HintSource[] = [];
  private showing: { readonly key: TextKey; readonly since: number } | null = null;

  constructor(private readonly settings: Pick<SettingsStore, 'value' | 'update'>) {}

  add(key: HintSource['key'], text: HintSource['text'] = t): void {
    this.sources.push({ key, text });
  }

  hasSeen(key: TextKey): boolean {
    return this.settings.value.hintsSeen.includes(key);
  }

  markSeen(key: TextKey): void {
    if (!this.hasSeen(key)) this.settings.update({ hintsSeen: [...this.settings.value.hintsSeen, key] });
  }

  /** Nobody reads a hint while they are busy with a menu. */
  lineAt(now: number, isBusy: boolean): string {
    const status = this.status();
    if (status) return status;
    for (let index = 0; index < this.sources.length; index++) {
      const source = this.sources[index];
      const key = isBusy ? null : source.key();
      if (!key || this.hasSeen(key)) continue;
      if (this.showing?.key !== key) this.showing = { key, since: now };
      if (now - this.showing.since > READING_TIME) this.markSeen(key);
      return source.text(key);
    }
    this.showing = null;
    return '';
  }
}
