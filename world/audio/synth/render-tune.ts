import { renderNote } from './instrument.ts';
import { addReverb } from './reverb.ts';
import { mixInto, normalise, type Samples } from './samples.ts';
import { scoreOf, type Tune } from './score.ts';

/** Nothing in the tunes needs more, and it takes a third less memory than 48 kHz. */
export const TUNE_RATE = 32_000;

/** A dotted eighth. */
const ECHO_STEPS = 3;
const ECHO_PANS = [-0.7, 0.7, -0.4];

/** Left and right of a loop without a seam. */
export function renderTune(tune: Tune): Samples[] {
  const { notes, length } = scoreOf(tune);
  const stepSeconds = 15 / tune.tempo;
  const frames = Math.round(length * stepSeconds * TUNE_RATE);
  const [left, right, send] = [0, 1, 2].map(() => new Float32Array(frames));
  const rendered = new Map<string, Float32Array>();
  const frameOf = (step: number): number => (step + (step % 2) * tune.swing) * stepSeconds * TUNE_RATE;

  function place(samples: Float32Array, step: number, gain: number, pan: number): void {
    const angle = ((pan + 1) * Math.PI) / 4;
    mixInto(left, samples, frameOf(step), gain * Math.cos(angle));
    mixInto(right, samples, frameOf(step), gain * Math.sin(angle));
  }

  for (const [serial, { part, pitch, at, length: steps, velocity }] of notes.entries()) {
    const { instrument, level, pan = 0, spread = 0, reverb, echo } = part;
    const key = `${instrument} ${pitch} ${steps}`;
    const samples = rendered.get(key) ?? renderNote(instrument, pitch, steps * stepSeconds * 0.9, TUNE_RATE);
    rendered.set(key, samples);
    // No two notes are struck quite alike.
    const gain = level * velocity * (1 + 0.08 * Math.sin(serial * 2.4));
    place(samples, at, gain, pan + spread * Math.sin((pitch ?? serial) * 2.4));
    if (reverb) mixInto(send, samples, frameOf(at), gain * reverb);
    if (echo)
      ECHO_PANS.forEach((side, i) => place(samples, at + (i + 1) * ECHO_STEPS, gain * echo ** (i + 1), side));
  }
  addReverb(left, send, 1, TUNE_RATE);
  addReverb(right, send, 1.07, TUNE_RATE);
  normalise([left, right], tune.peak);
  return [left, right];
}
