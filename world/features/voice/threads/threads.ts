import type { VoiceJack } from '../../../audio/mixer.ts';
import type { Placing } from '../signal/placing.ts';
import { PROCESSOR_NAME, type FromWorker, type ToProcessor, type ToWorker } from './messages.ts';

/** The page's end of the worker and of the audio thread. Making one fetches Opus. */
export class Threads {
  private readonly worker = new Worker(
    /* webpackChunkName: "opus" */ new URL('./worker.ts', import.meta.url),
  );
  /** The last order of each kind, so that one is given only when it changes. */
  private readonly ordered = new Map<string, string>();
  private jack: VoiceJack | null = null;
  private node: AudioWorkletNode | null = null;
  private source: MediaStreamAudioSourceNode | null = null;

  constructor(private readonly hear: (news: FromWorker) => void) {
    this.worker.onmessage = ({ data }: MessageEvent<FromWorker>) => hear(data);
    this.worker.onerror = ({ message }) => hear({ kind: 'failed', cause: message ?? 'it did not load' });
  }

  get isCapturing(): boolean {
    return this.source?.context.state === 'running';
  }

  order(order: Exclude<ToWorker, { kind: 'output' }>): void {
    const text = JSON.stringify(order);
    if (text === this.ordered.get(order.kind)) return;
    this.ordered.set(order.kind, text);
    this.worker.postMessage(order);
  }

  place(placings: ReadonlyMap<number, Placing>): void {
    this.node?.port.postMessage({ placings } satisfies ToProcessor);
  }

  /** Follows the hall's output, which comes with the first gesture and may be made again, and the microphone. */
  plugIn(jack: VoiceJack | null, microphone: MediaStream | null): void {
    if (jack !== this.jack) {
      [this.jack, this.node] = [jack, null];
      if (jack)
        this.attach(jack).catch(
          ({ message }: Error) => jack === this.jack && this.hear({ kind: 'failed', cause: message }),
        );
    }
    const { node, source } = this;
    const wanted = node && microphone;
    if ((source?.mediaStream ?? null) === wanted) return;
    source?.disconnect();
    this.source = wanted && jack!.context.createMediaStreamSource(wanted);
    this.source?.connect(node!);
  }

  close(): void {
    this.plugIn(null, null);
    this.worker.terminate();
  }

  private async attach(jack: VoiceJack): Promise<void> {
    const { context, output, musicDip } = jack;
    await context.audioWorklet.addModule(
      /* webpackChunkName: "ears" */ new URL('./processor.ts', import.meta.url),
    );
    if (jack !== this.jack) return;
    const node = new AudioWorkletNode(context, PROCESSOR_NAME, {
      ...{ channelCount: 1, channelCountMode: 'explicit' },
      ...{ numberOfOutputs: 2, outputChannelCount: [2, 1] },
    });
    node.connect(output, 0);
    node.connect(musicDip, 1);
    const { port1, port2 } = new MessageChannel();
    node.port.postMessage({ port: port1 } satisfies ToProcessor, [port1]);
    this.worker.postMessage(
      { kind: 'output', port: port2, sampleRate: context.sampleRate } satisfies ToWorker,
      [port2],
    );
    this.node = node;
  }
}
