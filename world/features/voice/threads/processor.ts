import { FRAME_TIME } from '../../../../server/protocol/voice.ts';
import { Chorus, type SpokenFrame } from '../signal/chorus.ts';
import { levelOf } from '../signal/level.ts';
import { PROCESSOR_NAME, type Captured, type ToProcessor } from './messages.ts';
import { readPlacings } from './placings.ts';

// TypeScript has no library for an audio worklet's scope.
declare const sampleRate: number;
declare const AudioWorkletProcessor: new () => { readonly port: MessagePort };
declare function registerProcessor(name: string, processor: typeof AudioWorkletProcessor): void;

const FRAME_LENGTH = Math.round((sampleRate * FRAME_TIME) / 1000);

/** Its input is the microphone. Its outputs are the voices, and the dip to add to the music's gain. */
class VoiceProcessor extends AudioWorkletProcessor {
  private readonly chorus = new Chorus(sampleRate);
  private readonly captured = new Float32Array(FRAME_LENGTH);
  private readonly played = new Float32Array(FRAME_LENGTH);
  private filled = 0;
  private worker: MessagePort | null = null;

  constructor() {
    super();
    this.port.onmessage = ({ data }: MessageEvent<ToProcessor>) => {
      if (Array.isArray(data)) return this.chorus.place(readPlacings(data));
      this.worker = data.port;
      this.worker.onmessage = ({ data: frame }: MessageEvent<SpokenFrame>) => this.chorus.push(frame);
    };
  }

  process([[microphone]]: Float32Array[][], [voices, [dip]]: Float32Array[][]): boolean {
    this.chorus.mix(voices);
    dip.fill(-this.chorus.dip);
    // An input with nothing connected has no channels.
    if (microphone) this.capture(microphone, voices);
    return true;
  }

  private capture(microphone: Float32Array, [left, right]: Float32Array[]): void {
    const { captured, played } = this;
    for (let i = 0; i < microphone.length; i++) {
      captured[this.filled] = microphone[i];
      played[this.filled] = (left[i] + right[i]) / 2;
      if (++this.filled < FRAME_LENGTH) continue;
      this.filled = 0;
      this.worker?.postMessage({ samples: captured, played: levelOf(played) } satisfies Captured);
    }
  }
}

registerProcessor(PROCESSOR_NAME, VoiceProcessor);
