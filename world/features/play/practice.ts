import { MODES, type ModeName } from '../../../engine/modes.ts';
import type { GameOptions, Setup } from '../../../engine/replay.ts';
import type { Practice as PracticeOptions } from '../../../server/protocol/messages.ts';

/** A game that can be taken back can be set up too, and is retried with the same pieces. */
export const isPractice = (mode: ModeName): boolean => MODES[mode].undo;

/** How the person has set up their practice. */
export class Practice {
  gravity = true;
  setup: Setup | undefined;
  /** Each knows a feature's exercise: a practice game that the person neither chose nor set up. */
  readonly exercises: ((options: GameOptions) => boolean)[] = [];

  isExercise(options: GameOptions): boolean {
    return this.exercises.some((knows) => knows(options));
  }

  /** What a start asks for besides the choice. `last` is the game that it follows. */
  optionsFor(mode: ModeName, last: GameOptions | null): PracticeOptions {
    if (!isPractice(mode)) return {};
    const { gravity, setup } = this;
    const isRetry = last?.mode === mode && !this.isExercise(last);
    return { gravity, ...(setup && { setup }), ...(isRetry && { seed: last.seed }) };
  }

  /** So that a retry after a reload starts from the same position. */
  keep(options: GameOptions): void {
    const { mode, setup, gravity = true } = options;
    if (isPractice(mode) && !this.isExercise(options)) Object.assign(this, { gravity, setup });
  }
}
