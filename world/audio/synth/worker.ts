import { SOUNDS, takeName, type SoundName } from '../sounds.ts';
import { renderSound, SOUND_RATE } from './render-sound.ts';
import { renderLayer } from './render-layer.ts';
import { renderVoice, VOICE_RATE } from './render-voice.ts';
import type { Samples } from './samples.ts';
import type { Tune } from './tune.ts';
import { sampledPitchesOf, sampleName } from './voice.ts';

export type Job = 'sounds' | Tune;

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

function sendSounds(): void {
  for (const [name, sound] of Object.entries(SOUNDS)) {
    (sound.takes ?? [0]).forEach((semitones, take) =>
      send(takeName(name as SoundName, take), SOUND_RATE, [renderSound(sound, semitones)]),
    );
  }
}

function sendTune(tune: Tune): void {
  for (const [name, { rate }] of Object.entries(tune.layers)) send(name, rate, renderLayer(tune, name));
  for (const [name, voice] of Object.entries(tune.solo?.voices ?? {})) {
    for (const pitch of sampledPitchesOf(voice))
      send(sampleName(name, pitch), VOICE_RATE, [renderVoice(tune, voice, pitch)]);
  }
}

addEventListener('message', ({ data: job }: MessageEvent<Job>) => {
  if (job === 'sounds') sendSounds();
  else sendTune(job);
  postMessage(null);
});
