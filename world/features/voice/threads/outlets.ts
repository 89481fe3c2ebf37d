import type { VoiceJack } from '../../../audio/mixer.ts';
import { Chorus, type SpokenFrame } from '../signal/chorus.ts';
import { PROCESSOR_NAME, type ToProcessor } from './messages.ts';
import { readPlacings } from './placings.ts';

/** Plays the frames that come from the worker's port, and sends it what is connected to `node`. */
export interface Outlet {
  readonly node: AudioNode;
  place(placings: number[]): void;
}

/** About a frame. */
const BLOCK = 1024;

export async function onAudioThread(
  { context, output, musicDip }: VoiceJack,
  port: MessagePort,
): Promise<Outlet> {
  await context.audioWorklet.addModule(
    /* webpackChunkName: "ears" */ new URL('./processor.ts', import.meta.url),
  );
  const node = new AudioWorkletNode(context, PROCESSOR_NAME, {
    ...{ channelCount: 1, channelCountMode: 'explicit' },
    ...{ numberOfOutputs: 2, outputChannelCount: [2, 1] },
  });
  node.connect(output, 0);
  node.connect(musicDip, 1);
  node.port.postMessage({ port } satisfies ToProcessor, [port]);
  return { node, place: (placings) => node.port.postMessage(placings satisfies ToProcessor) };
}

/** Plain HTTP has no audio worklet. It has no microphone either, so this only plays; and a slow frame is heard. */
export async function onPageThread(
  { context, output, musicDip }: VoiceJack,
  port: MessagePort,
): Promise<Outlet> {
  const chorus = new Chorus(context.sampleRate);
  const node = context.createScriptProcessor(BLOCK, 0, 2);
  port.onmessage = ({ data }: MessageEvent<SpokenFrame>) => chorus.push(data);
  node.onaudioprocess = ({ outputBuffer }) => {
    chorus.mix([0, 1].map((channel) => outputBuffer.getChannelData(channel).fill(0)));
    musicDip.value = 1 - chorus.dip;
  };
  node.connect(output);
  return { node, place: (placings) => chorus.place(readPlacings(placings)) };
}
