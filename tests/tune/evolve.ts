import type { Weights } from '../../engine/brain/weights.ts';
import type { Random } from '../../engine/random.ts';

type Name = keyof Weights;

/** Close enough to a normal distribution, and the same on every machine. */
const bellCurve = (random: Random) =>
  (random.below(2001) + random.below(2001) + random.below(2001) - 3000) / 1000;

/**
 * One generation of an evolution strategy. Each of `pairs` random changes is tried both ways in one trial, so that
 * luck with the pieces cancels, and the weights move along each change by how much better one way was than the other.
 */
export function evolve<W extends Partial<Weights>>(
  weights: W,
  spreads: Record<keyof W & Name, number>,
  { pairs, stride, random }: { pairs: number; stride: number; random: Random },
  trialFor: (pair: number) => (weights: W) => number,
): { weights: W; score: number } {
  const names = Object.keys(weights) as (keyof W & Name)[];
  const movedBy = (change: readonly number[], times: number) =>
    Object.fromEntries(
      names.map((name, index) => [name, Math.round(weights[name]! + times * change[index] * spreads[name])]),
    ) as W;

  const results = Array.from({ length: pairs }, (_, pair) => {
    const change = names.map(() => bellCurve(random));
    const trial = trialFor(pair);
    const [forth, back] = [trial(movedBy(change, 1)), trial(movedBy(change, -1))];
    return { change, gain: forth - back, score: (forth + back) / 2 };
  });
  const mean = (valueOf: (result: (typeof results)[number]) => number) =>
    results.reduce((sum, result) => sum + valueOf(result), 0) / pairs;
  const usualGain = Math.sqrt(mean(({ gain }) => gain * gain)) || 1;
  const slope = names.map((_, index) => mean(({ change, gain }) => (change[index] * gain) / usualGain));
  return { weights: movedBy(slope, stride), score: mean(({ score }) => score) };
}
