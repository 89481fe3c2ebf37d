import type { Samples } from './samples.ts';

/** Delays in seconds that share no short period, so that no pitch rings. */
const COMBS = [0.0437, 0.0503, 0.0571, 0.0619, 0.0683, 0.0757];
const DIFFUSERS = [0.0131, 0.0077, 0.0029];
const DAMPING = 0.45;

/**
 * Adds the room's answer to a loop, which falls by 60 dB in `ring` seconds.
 * Each side of a stereo pair has a slightly different `size`.
 */
export function addReverb(out: Samples, send: Samples, size: number, ring: number, rate: number): void {
  // Starting before the loop's end lets the last bar ring on into the first.
  const lead = Math.min(send.length, Math.round(ring * rate));
  const dry = new Float32Array(lead + send.length);
  dry.set(send.subarray(-lead));
  dry.set(send, lead);
  const wet = new Float32Array(dry.length);

  for (const seconds of COMBS) {
    const line = new Float32Array(Math.round(seconds * size * rate));
    const feedback = 0.001 ** ((seconds * size) / ring);
    for (let i = 0, at = 0, dulled = 0; i < dry.length; i++) {
      wet[i] += line[at];
      dulled += (line[at] - dulled) * (1 - DAMPING);
      line[at] = dry[i] + dulled * feedback;
      if (++at === line.length) at = 0;
    }
  }
  for (const seconds of DIFFUSERS) {
    const line = new Float32Array(Math.round(seconds * size * rate));
    for (let i = 0, at = 0; i < wet.length; i++) {
      const fed = wet[i] + line[at] * 0.6;
      wet[i] = line[at] - fed * 0.6;
      line[at] = fed;
      if (++at === line.length) at = 0;
    }
  }
  for (let i = 0; i < out.length; i++) out[i] += wet[lead + i] / COMBS.length;
}
