import type { Job, Slice } from './synth/worker.ts';

export type Recordings = ReadonlyMap<string, AudioBuffer>;

function addSlice(buffers: Map<string, AudioBuffer>, slice: Slice): void {
  const { name, sampleRate, length, offset, channels } = slice;
  const buffer =
    buffers.get(name) ?? new AudioBuffer({ sampleRate, length, numberOfChannels: channels.length });
  buffers.set(name, buffer);
  channels.forEach((samples, channel) => buffer.copyToChannel(samples, channel, offset));
}

/** Synthesises off the page's thread. */
export async function record(job: Job): Promise<Recordings> {
  const worker = new Worker(new URL('./synth/worker.ts', import.meta.url));
  const buffers = new Map<string, AudioBuffer>();
  return new Promise<Recordings>((resolve, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message ?? 'the synthesiser did not load'));
    worker.onmessage = ({ data: slice }: MessageEvent<Slice | null>) => {
      if (!slice) return resolve(buffers);
      try {
        addSlice(buffers, slice);
      } catch (error) {
        // There is no memory for it. The rest must not pass for the whole.
        reject(error);
      }
    };
    worker.postMessage(job);
  }).finally(() => worker.terminate());
}
