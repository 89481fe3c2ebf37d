import { MODES, type ModeName } from '../../../engine/modes.ts';
import type { Replay } from '../../../engine/replay.ts';
import { fetchReplay, fetchReplayPlayer } from '../../net/api.ts';
import { whyNot } from '../../net/refusals.ts';
import { remember } from '../../page/address.ts';
import { translatedName } from '../../text/names.ts';
import { t } from '../../text/translate.ts';
import { LONG_NOTICE, type Messages } from '../../ui/messages.ts';
import type { Scores } from '../scores/index.ts';
import { ghostOf, type Ghost } from './race.ts';

export const STANDING = ['none', 'best', 'leader'] as const;
/** `best` and `leader` follow the mode and its table. `entry` is one game. */
export type Wish = (typeof STANDING)[number] | 'entry';

export const canBeRaced = (replay: object): replay is Replay =>
  'mode' in replay && MODES[replay.mode as ModeName].rankedBy !== null && !('setup' in replay);

/** Whom the person wants to race, and that game's replay. */
export class Ghosts {
  wish: Wish = 'none';
  entry: (Ghost & { readonly id: string }) | null = null;
  private last: { readonly id: string; readonly ghost: Promise<Ghost | null> } | null = null;

  constructor(
    private readonly scores: Pick<Scores, 'bestIn' | 'leaderIn'>,
    private readonly messages: Pick<Messages, 'notify'>,
  ) {}

  /** Those that there is a game for. */
  wishesIn(mode: ModeName): Wish[] {
    return ['none', ...(['best', 'leader', 'entry'] as const).filter((wish) => this.idOf(wish, mode))];
  }

  /** The address keeps it, for a reload. */
  choose(wish: Wish): void {
    this.wish = wish;
    remember('ghost', wish === 'none' ? null : wish === 'entry' ? this.entry!.id : wish);
  }

  chooseEntry(id: string, ghost: Ghost): void {
    this.entry = { ...ghost, id };
    this.choose('entry');
  }

  /** Of the stored game that a game of this mode would race just now. */
  idFor(mode: ModeName): string | undefined {
    return this.idOf(this.wish, mode);
  }

  /** Null, after a notice, if it cannot be had. */
  fetch(id: string): Promise<Ghost | null> {
    if (this.last?.id !== id) this.last = { id, ghost: this.download(id) };
    return this.last.ghost;
  }

  private idOf(wish: Wish, mode: ModeName): string | undefined {
    if (wish === 'entry') return this.entry?.replay.mode === mode ? this.entry.id : undefined;
    return wish === 'none' ? undefined : this.scores[wish === 'best' ? 'bestIn' : 'leaderIn'](mode)?.replayId;
  }

  private async download(id: string): Promise<Ghost | null> {
    let cause = t('ghost.notARace');
    try {
      const [replay, player] = await Promise.all([fetchReplay(id), fetchReplayPlayer(id)]);
      if (canBeRaced(replay))
        return ghostOf(replay, {
          name: player ? translatedName(player) : '',
          device: player?.device ?? 'keyboard',
        });
    } catch (error) {
      cause = whyNot(error);
    }
    if (this.last?.id === id) this.last = null;
    this.messages.notify(t('ghost.failed', { cause }), 'ghost', LONG_NOTICE);
    return null;
  }
}
