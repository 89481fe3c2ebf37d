import type { Piece } from '../../../engine/piece.ts';
import type { GameOptions } from '../../../engine/replay.ts';

/**
 * The whole lesson is one game: a second would cost the seat while people queue.
 * The T, J and O complete the rows, the I waits in hold, and the S brings it back. No second I shows among the rest.
 */
export const EXERCISE = {
  seed: 0,
  gravity: false,
  setup: {
    // prettier-ignore
    rows: [
      '___XXX__X_',
      'X_XXXX__X_',
      'XXXXXX__X_',
      'XXXXXX_XX_',
      'XXXXXX_XXX',
    ],
    queue: 'TJIOSZLTZJ',
  },
} as const;

export function isLesson({ mode, seed, setup }: GameOptions): boolean {
  return mode === 'practice' && seed === EXERCISE.seed && setup?.queue === EXERCISE.setup.queue;
}

/** Its name finds its texts: `lesson.NAME`, and that with `.why` and `.praise`. */
type StepName = 'move' | 'turn' | 'drop' | 'row' | 'hold' | 'build' | 'swap' | 'tetris';

export type Step =
  | { readonly name: StepName; readonly until: 'held' }
  /** `moved` asks only for the target's column, and `turned` only for its shape. */
  | { readonly name: StepName; readonly until: 'moved' | 'turned' | 'placed'; readonly target: Piece };

const T_IN_NOTCH: Piece = { type: 'T', rotation: 2, x: 1, y: 4 };

export const STEPS: readonly Step[] = [
  // By the wall, so that a key which is held too long still ends in the right place.
  { name: 'move', until: 'moved', target: { type: 'T', rotation: 0, x: 1, y: 4 } },
  { name: 'turn', until: 'turned', target: T_IN_NOTCH },
  { name: 'drop', until: 'placed', target: T_IN_NOTCH },
  { name: 'row', until: 'placed', target: { type: 'J', rotation: 1, x: 6, y: 1 } },
  { name: 'hold', until: 'held' },
  { name: 'build', until: 'placed', target: { type: 'O', rotation: 0, x: 6, y: 2 } },
  { name: 'swap', until: 'held' },
  { name: 'tetris', until: 'placed', target: { type: 'I', rotation: 1, x: 9, y: 2 } },
];
