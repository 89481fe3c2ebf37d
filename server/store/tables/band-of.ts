const BITS = 6;

/** Rises with the merit, by one for each 1% or so. Bands are stored, so this never changes. */
export function bandOf(merit: number): number {
  const bits = Math.abs(merit).toString(2);
  const band = bits.length * 2 ** BITS + parseInt(bits.slice(1, 1 + BITS).padEnd(BITS, '0'), 2);
  return merit === 0 ? 0 : Math.sign(merit) * band;
}
