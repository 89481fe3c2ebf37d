import { Random } from '../../../engine/random.ts';

const STEPS = 2 ** 20;

/** Numbers from 0 up to 1, so that everybody sees the same scenery. */
export function seededRandom(seed: number): () => number {
  const random = new Random(seed);
  return () => random.below(STEPS) / STEPS;
}
