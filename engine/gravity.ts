export const INSTANT_GRAVITY_LEVEL = 20;

const knownFallTimes: number[][] = Array.from({ length: INSTANT_GRAVITY_LEVEL }, () => []);

/**
 * The first whole millisecond by which `rows` rows have fallen, at (0.8 - 0.007 (L-1))^(L-1) seconds each.
 * BigInt keeps it exact, so that every browser agrees.
 */
export function fallTime(level: number, rows: number): number {
  const known = knownFallTimes[level];
  if (known[rows] === undefined) {
    const exponent = BigInt(level - 1);
    const numerator = BigInt(rows) * 1000n * (800n - 7n * exponent) ** exponent;
    const denominator = 1000n ** exponent;
    known[rows] = Number((numerator + denominator - 1n) / denominator);
  }
  return known[rows];
}
