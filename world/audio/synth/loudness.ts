/** The two filters of ITU-R BS.1770, as the analogue ones that give its coefficients at 48 kHz. */
const SHELF = { hertz: 1681.974, q: 0.707175, high: 1.584865, middle: 1.258721, low: 1 };
const LOW_CUT = { hertz: 38.13547, q: 0.500327, high: 1.004995, middle: 0, low: 0 };

function filter(samples: Float32Array, { hertz, q, high, middle, low }: typeof SHELF, rate: number): void {
  const g = Math.tan((Math.PI * hertz) / rate);
  const scale = 1 / (1 + g * (g + 1 / q));
  for (let i = 0, band = 0, slow = 0; i < samples.length; i++) {
    const bandOut = (band + g * (samples[i] - slow)) * scale;
    const lowOut = slow + g * bandOut;
    band = 2 * bandOut - band;
    slow = 2 * lowOut - slow;
    samples[i] = high * (samples[i] - bandOut / q - lowOut) + (middle * bandOut) / q + low * lowOut;
  }
}

/** The mean square of one channel, with each frequency weighted as the ear has it. */
export function powerOf(samples: Float32Array, rate: number): number {
  const weighted = samples.slice();
  filter(weighted, SHELF, rate);
  filter(weighted, LOW_CUT, rate);
  let sum = 0;
  for (let i = 0; i < weighted.length; i++) sum += weighted[i] ** 2;
  return sum / weighted.length;
}

/** The power, over all channels, of a loudness in LUFS. */
export const powerAt = (loudness: number): number => 10 ** ((loudness + 0.691) / 10);
