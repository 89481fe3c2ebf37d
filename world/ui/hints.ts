import type { SettingsStore } from '../storage/store.ts';
import { language, t, type TextKey } from '../text/translate.ts';

/** A hint counts as read once it has been on show this long. */
const READING_TIME = 14_000;

/** Wording a hint is too slow for every frame, and the keys that it names seldom change. */
const REWORDING_INTERVAL = 250;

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
  private worded: { key: TextKey; text: string; settings: object; language: string; at: number } | null =
    null;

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
      return this.wordsOf(source, key, now);
    }
    this.showing = null;
    return '';
  }

  private wordsOf(source: HintSource, key: TextKey, now: number): string {
    const { worded } = this;
    const settings = this.settings.value;
    const isSame = worded?.key === key && worded.settings === settings && worded.language === language();
    if (isSame && now - worded.at < REWORDING_INTERVAL) return worded.text;
    return (this.worded = { key, text: source.text(key), settings, language: language(), at: now }).text;
  }
}
