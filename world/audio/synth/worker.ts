import type { SoundTake } from '../sounds.ts';
import { renderSound, SOUND_RATE } from './render-sound.ts';
import { renderLayer } from './render-layer.ts';
import { renderTimbre, TIMBRE_RATE } from './render-timbre.ts';
import type { Samples } from './samples.ts';
import type { Tune } from './tune.ts';
import { sampledPitchesOf, sampleName } from './timbre.ts';

/** The page sends what is to be synthesised, so that no data is downloaded twice. */
export type Job = SoundTake[] | Tune;

/** Part of a recording. A job's slices are followed by null. */
export interface Slice {
  readonly name: string;
  readonly sampleRate: number;
  readonly length: number;
  readonly offset: number;
  readonly channels: readonly Samples[];
}

/** Copying a whole tune in one go would cost the page a frame. */
const SLICE_FRAMES = 1 << 16;

function send(name: string, sampleRate: number, whole: readonly Samples[]): void {
  const { length } = whole[0];
  for (let offset = 0; offset < length; offset += SLICE_FRAMES) {
    const channels = whole.map((samples) => samples.slice(offset, offset + SLICE_FRAMES));
    const slice: Slice = { name, sampleRate, length, offset, channels };
    postMessage(slice, { transfer: channels.map(({ buffer }) => buffer) });
  }
}

function sendTune(tune: Tune): void {
  for (const [name, { rate }] of Object.entries(tune.layers)) send(name, rate, renderLayer(tune, name));
  for (const [name, timbre] of Object.entries(tune.solo?.timbres ?? {})) {
    for (const pitch of sampledPitchesOf(timbre))
      send(sampleName(name, pitch), TIMBRE_RATE, [renderTimbre(tune, timbre, pitch)]);
  }
}

addEventListener('message', ({ data: job }: MessageEvent<Job>) => {
  if (!Array.isArray(job)) sendTune(job);
  else for (const { name, sound, semitones } of job) send(name, SOUND_RATE, [renderSound(sound, semitones)]);
  postMessage(null);
});
