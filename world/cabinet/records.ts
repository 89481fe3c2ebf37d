import type { ModeName } from '../../engine/modes.ts';
import type { ScoreRow } from '../../server/protocol/scores.ts';

/** The bests that a cabinet shows beside a game, read whenever it draws them. */
export interface Records {
  ownBest(mode: ModeName): number | undefined;
  hallBest(mode: ModeName): ScoreRow | undefined;
  /** Of the local person's game so far, and of the best that it races. */
  readonly splits: Record<'own' | 'best', readonly number[]>;
}

export const NO_RECORDS: Records = {
  ownBest: () => undefined,
  hallBest: () => undefined,
  splits: { own: [], best: [] },
};
