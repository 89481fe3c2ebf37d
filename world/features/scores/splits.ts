import { analyseReplay } from '../../../engine/analyse-replay.ts';
import { splitsIn } from '../../../engine/analyst.ts';
import type { GameResult } from '../../../server/protocol/messages.ts';
import type { Records } from '../../cabinet/records.ts';
import { fetchReplay } from '../../net/api.ts';
import type { Row } from '../../ui/menu.ts';
import { splitRow, type LocalGame, type Summary } from '../play/index.ts';
import type { ShownRow } from './scoreboard.ts';

type Best = Pick<ShownRow, 'replayId' | 'time'>;

/** A sprint's splits, against those of the person's best. */
export class Splits {
  readonly splits: Records['splits'] = { own: [], best: [] };
  /** Once a game is over it may be the best itself, and is still shown against the one that it raced. */
  private best: readonly number[] = [];
  private asked: Best | null = null;

  /** Each frame. */
  follow(local: LocalGame | null): void {
    this.splits.own = local?.analyst.splits ?? [];
    if (local && !local.outcome) this.splits.best = this.best;
  }

  /** From a table, which may be older than the last result. */
  hearOfBest(best: Best | undefined): void {
    if (!best || best.time >= (this.asked?.time ?? Infinity)) return;
    const before = this.asked;
    this.asked = best;
    fetchReplay(best.replayId).then(
      (replay) => this.asked === best && (this.best = analyseReplay(replay).splits),
      // The next reading of the table asks again.
      () => this.asked === best && (this.asked = before),
    );
  }

  hearResult({ mode, personalBest, replayId, time, analysis }: GameResult): void {
    if (!personalBest || !replayId || splitsIn(mode) === 0) return;
    this.asked = { replayId, time };
    this.best = analysis.splits;
  }

  forget(): void {
    [this.asked, this.best] = [null, []];
  }

  rowFor({ analysis }: Summary): Row {
    return splitRow(analysis.splits, this.splits.best);
  }
}
