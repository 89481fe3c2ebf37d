import type { Storage } from '../../protocol/vocabulary.ts';
import { Declined } from '../../store/declined.ts';
import { UnconfirmedSave, type SaveWatcher } from '../../store/score-keeper.ts';
import type { HallServices } from './services.ts';

/** Hears how a save goes. It may wait for minutes, so it must keep no log alive. */
export interface Tidings<Saved> {
  saved(saved: Saved): void;
  unsaved(storage: Extract<Storage, 'pending' | 'unknown' | 'failed' | 'skipped'>): void;
}

/** A hall's saves that are under way. */
export class Keeping {
  private readonly underWay = new Map<Promise<void>, AbortController>();

  constructor(private readonly services: Pick<HallServices, 'log' | 'count'>) {}

  get isBusy(): boolean {
    return this.underWay.size > 0;
  }

  /** For a hall that is closing: saves get a few more seconds, and every player a last word. */
  async settled(): Promise<void> {
    for (const closing of this.underWay.values()) closing.abort();
    await Promise.all(this.underWay.keys());
  }

  keep<Saved>(save: (watcher: SaveWatcher) => Promise<Saved>, tidings: Tidings<Saved>): void {
    const { services } = this;
    const closing = new AbortController();
    const onDelay = (err: Error | null): void => {
      services.log.warn({ err }, 'a game is waiting for the database');
      tidings.unsaved('pending');
    };
    const onSaved = (saved: Saved): void => {
      services.count('scoreSaved');
      tidings.saved(saved);
    };
    const onFailed = (err: unknown): void => {
      if (err instanceof Declined) return tidings.unsaved('skipped');
      const isUnknown = err instanceof UnconfirmedSave;
      services.count('scoreFailed');
      services.log.error({ err }, isUnknown ? 'a game may not have been saved' : 'a game was not saved');
      tidings.unsaved(isUnknown ? 'unknown' : 'failed');
    };
    const saving = save({ closing: closing.signal, onDelay })
      .then(onSaved, onFailed)
      .catch((err: unknown) => services.log.error({ err }, 'a result was not sent'))
      .finally(() => this.underWay.delete(saving));
    this.underWay.set(saving, closing);
  }
}
