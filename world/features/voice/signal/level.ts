/** How loud samples are, from 0 at -60 dB to 1 at -10 dB. Speech is about 0.75. */
export function levelOf(samples: Float32Array): number {
  let energy = 0;
  for (let i = 0; i < samples.length; i++) energy += samples[i] * samples[i];
  return Math.min(1, Math.max(0, (10 * Math.log10(energy / samples.length) + 60) / 50));
}
