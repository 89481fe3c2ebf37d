export type Samples = Float32Array<ArrayBuffer>;

/** Adds `source` from sample `at`. What runs past the end comes round to the start, as it does in a loop. */
export function mixInto(out: Samples, source: Float32Array, at: number, gain: number): void {
  let to = Math.round(at) % out.length;
  for (let from = 0; from < source.length; from++) {
    out[to] += source[from] * gain;
    if (++to === out.length) to = 0;
  }
}

export function normalise(channels: readonly Samples[], peak: number): void {
  let loudest = 0;
  for (const samples of channels) {
    for (let i = 0; i < samples.length; i++) loudest = Math.max(loudest, Math.abs(samples[i]));
  }
  amplify(channels, peak / loudest);
}

export function amplify(channels: readonly Samples[], gain: number): void {
  for (const samples of channels) {
    for (let i = 0; i < samples.length; i++) samples[i] *= gain;
  }
}
