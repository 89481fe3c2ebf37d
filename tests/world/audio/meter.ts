const RATE = 48_000;
/** The two stages of K-weighting at 48 kHz, as b0, b1, b2, a1, a2. */
const STAGES = [
  [1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241, 0.73248077421585],
  [1, -2, 1, -1.99004745483398, 0.99007225036621],
];
/** Blocks are four of these long, and start at each. */
const HOP = RATE / 10;

function weighted(samples, [b0, b1, b2, a1, a2]) {
  const out = new Float32Array(samples.length);
  for (let i = 0, first = 0, second = 0; i < samples.length; i++) {
    const value = b0 * samples[i] + first;
    first = b1 * samples[i] - a1 * value + second;
    second = b2 * samples[i] - a2 * value;
    out[i] = value;
  }
  return out;
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const lufs = (power) => -0.691 + 10 * Math.log10(power);

/** Integrated loudness in LUFS by ITU-R BS.1770, with its two gates. It shares nothing with the synthesiser's weighting. */
export function loudnessOf(channels) {
  const hops = Array(Math.floor(channels[0].length / HOP)).fill(0);
  for (const channel of channels) {
    const samples = STAGES.reduce(weighted, channel);
    for (let i = 0; i < hops.length * HOP; i++) hops[Math.floor(i / HOP)] += samples[i] ** 2 / HOP;
  }
  const blocks = hops.slice(3).map((_, i) => mean(hops.slice(i, i + 4)));
  const heard = blocks.filter((power) => lufs(power) > -70);
  const gate = lufs(mean(heard)) - 10;
  return lufs(mean(heard.filter((power) => lufs(power) > gate)));
}
