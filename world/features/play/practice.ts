import * as v from 'valibot';
import type { Game } from '../../../engine/game.ts';
import { MODES, type ModeName } from '../../../engine/modes.ts';
import { setupSchema, type GameOptions, type Setup } from '../../../engine/replay.ts';
import type { Practice as PracticeOptions } from '../../../server/protocol/messages.ts';
import { Kept } from '../../storage/kept.ts';
import type { Button } from '../../ui/menu.ts';

/** A game that can be taken back can be set up too, and is retried with the same pieces. */
export const isPractice = (mode: ModeName): boolean => MODES[mode].undo;

/** How the person has set up their practice. */
export class Practice {
  gravity = true;
  /** Other features' buttons: for setting it up at the cabinet, and for the pause of a game that `isFree`. */
  readonly tools: { readonly before: (() => Button)[]; readonly paused: ((game: Game) => Button)[] } = {
    before: [],
    paused: [],
  };
  private readonly kept = new Kept(() => sessionStorage, 'minohall.setup', v.nullable(setupSchema));
  private chosen = this.kept.read() ?? undefined;
  /** Each knows a feature's exercise: a practice game that the person neither chose nor set up. */
  readonly exercises: ((options: GameOptions) => boolean)[] = [];

  /** It outlasts a reload, since it may have been drawn cell by cell. */
  get setup(): Setup | undefined {
    return this.chosen;
  }

  set setup(setup: Setup | undefined) {
    this.chosen = setup;
    this.kept.write(setup ?? null);
  }

  /** Practice that the person set up, where they may be helped. */
  isFree(options: GameOptions): boolean {
    return isPractice(options.mode) && !this.isExercise(options);
  }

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
    const { setup, gravity = true } = options;
    if (this.isFree(options)) Object.assign(this, { gravity, setup });
  }
}
