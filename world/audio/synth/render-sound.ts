import type { Sound } from '../sounds.ts';
import { renderNote } from './instrument.ts';
import { readPhrase } from './notation.ts';
import { mixInto, normalise, type Samples } from './samples.ts';

export const SOUND_RATE = 48_000;

/** A sound in mono, moved up by `semitones`. */
export function renderSound({ step, peak, play }: Sound, semitones: number): Samples {
  const notes = play.flatMap(({ instrument, notes: text, level = 1 }) =>
    readPhrase(text).notes.map(({ at, length, pitch, velocity }) => ({
      samples: renderNote(instrument, pitch === null ? null : pitch + semitones, length * step, SOUND_RATE),
      at: Math.round(at * step * SOUND_RATE),
      gain: level * velocity,
    })),
  );
  const out = new Float32Array(Math.max(...notes.map(({ at, samples }) => at + samples.length)));
  for (const { samples, at, gain } of notes) mixInto(out, samples, at, gain);
  normalise([out], peak);
  return out;
}
