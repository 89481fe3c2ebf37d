import { renderNote } from './instrument.ts';
import { addReverb } from './reverb.ts';
import { amplify, normalise, type Samples } from './samples.ts';
import type { Tune } from './tune.ts';
import type { Timbre } from './timbre.ts';

export const TIMBRE_RATE = 32_000;
/** Seconds. Shorter than a tune's, so that one chord's notes are gone by the next. */
const RING = 1.2;

/** One note in mono. */
export function renderTimbre(tune: Tune, { instrument, peak, held, reverb }: Timbre, pitch: number): Samples {
  const note = renderNote(instrument, pitch, held, TIMBRE_RATE, tune.instruments);
  const tail = reverb ? RING * TIMBRE_RATE : 0;
  const out = new Float32Array(note.length + tail);
  out.set(note);
  if (reverb) {
    const send = out.slice();
    amplify([send], reverb);
    addReverb(out, send, 1, RING, TIMBRE_RATE);
  }
  normalise([out], peak);
  return out;
}
