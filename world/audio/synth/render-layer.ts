import { renderNote } from './instrument.ts';
import { powerAt, powerOf } from './loudness.ts';
import { addReverb } from './reverb.ts';
import { amplify, mixInto, type Samples } from './samples.ts';
import { loopOf } from './score.ts';
import { sixteenthOf, type Tune } from './tune.ts';

/** A dotted eighth. */
const ECHO_STEPS = 3;
const ECHO_PANS = [-0.7, 0.7, -0.4];
const ROOM_SIZES = [1, 1.07];

/** The channels of a loop without a seam, at the layer's loudness. */
export function renderLayer(tune: Tune, layer: string): Samples[] {
  const { rate, loudness } = tune.layers[layer];
  const { notes, length } = loopOf(tune, layer);
  const stepSeconds = sixteenthOf(tune);
  const frames = Math.round(length * stepSeconds * rate);
  const channels = Array.from({ length: layer === 'bed' ? 2 : 1 }, () => new Float32Array(frames));
  const send = notes.some(({ part }) => part.reverb) ? new Float32Array(frames) : null;
  const rendered = new Map<string, Float32Array>();
  const frameOf = (step: number): number => (step + (step % 2) * tune.swing) * stepSeconds * rate;

  function place(samples: Float32Array, step: number, gain: number, pan: number): void {
    const angle = layer === 'bed' ? ((pan + 1) * Math.PI) / 4 : Math.PI / 4;
    channels.forEach((out, side) =>
      mixInto(out, samples, frameOf(step), gain * (side ? Math.sin : Math.cos)(angle)),
    );
  }

  for (const [serial, { part, pitch, at, length: steps, velocity }] of notes.entries()) {
    const { instrument, level, pan = 0, spread = 0, reverb, echo } = part;
    const key = `${instrument} ${pitch} ${steps}`;
    const samples =
      rendered.get(key) ?? renderNote(instrument, pitch, steps * stepSeconds * 0.9, rate, tune.instruments);
    rendered.set(key, samples);
    // No two notes are struck quite alike.
    const gain = level * velocity * (1 + 0.08 * Math.sin(serial * 2.4));
    place(samples, at, gain, pan + spread * Math.sin((pitch ?? serial) * 2.4));
    if (send && reverb) mixInto(send, samples, frameOf(at), gain * reverb);
    if (echo)
      ECHO_PANS.forEach((side, i) => place(samples, at + (i + 1) * ECHO_STEPS, gain * echo ** (i + 1), side));
  }
  if (send) channels.forEach((out, side) => addReverb(out, send, ROOM_SIZES[side], tune.ring, rate));
  // One channel is heard in both ears.
  const power = (channels.reduce((sum, out) => sum + powerOf(out, rate), 0) * 2) / channels.length;
  amplify(channels, Math.sqrt(powerAt(loudness) / power));
  return channels;
}
