import { FEATURE_SIZES, FEATURES, type Feature } from '../../engine/brain/features.ts';
import type { School } from '../../engine/brain/rewards.ts';

/** By a feature's case. Those left out start at 0. */
type Guesses = Partial<Record<Feature, (index: number) => number>>;

const TIDY: Guesses = {
  danger: () => -50,
  roof: () => -1200,
  rowWithHoles: () => -400,
  step: () => -100,
};

const AMBITIOUS: Guesses = {
  ...TIDY,
  bulk: () => 100,
  well: (index) => (index % 5) * 150,
  hand: (index) => (index < FEATURE_SIZES.hand / 2 ? 0 : 900),
};

/** Slots start out overrated: a pupil that never builds one never learns what it is worth. */
const SPINNING: Guesses = {
  ...AMBITIOUS,
  slot: (index) => [0, 2000, 4000][Math.floor(index / 7) % 3] - (index % 7) * 150,
  slotWithT: () => 1000,
};

const GUESSES: Record<School, Guesses> = {
  lines: TIDY,
  tetrises: AMBITIOUS,
  wary: SPINNING,
  calm: SPINNING,
};

/** The weights that tuning starts from. */
export const guessesFor = (school: School): Int32Array =>
  Int32Array.from(
    FEATURES.flatMap((feature) =>
      Array.from({ length: FEATURE_SIZES[feature] }, (_, index) => GUESSES[school][feature]?.(index) ?? 0),
    ),
  );
