import type { VoiceJack } from '../../../audio/mixer.ts';
import type { FromWorker, ToWorker } from './messages.ts';
import { onAudioThread, onPageThread, type Outlet } from './outlets.ts';
import type { Placings } from './placings.ts';

/** The page's end of the worker and of the audio thread. Making one fetches Opus. */
export class Threads {
  private readonly worker = new Worker(
    /* webpackChunkName: "opus" */ new URL('./worker.ts', import.meta.url),
  );
  /** The last order of each kind, so that one is given only when it changes. */
  private readonly ordered = new Map<string, string>();
  private jack: VoiceJack | null = null;
  private outlet: Outlet | null = null;
  /** The outlet that has the last placings. */
  private placed: Outlet | null = null;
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

  place(placings: Placings): void {
    const { outlet } = this;
    if (placings.finish() || outlet !== this.placed) outlet?.place(placings.numbers);
    this.placed = outlet;
  }

  /** Follows the hall's output, which comes with the first gesture and may be made again, and the microphone. */
  plugIn(jack: VoiceJack | null, microphone: MediaStream | null): void {
    if (jack !== this.jack) {
      [this.jack, this.outlet] = [jack, null];
      if (jack)
        this.attach(jack).catch(
          ({ message }: Error) => jack === this.jack && this.hear({ kind: 'failed', cause: message }),
        );
    }
    const { outlet, source } = this;
    const wanted = outlet && microphone;
    if ((source?.mediaStream ?? null) === wanted) return;
    source?.disconnect();
    this.source = wanted && jack!.context.createMediaStreamSource(wanted);
    this.source?.connect(outlet!.node);
  }

  close(): void {
    this.plugIn(null, null);
    this.worker.terminate();
  }

  private async attach(jack: VoiceJack): Promise<void> {
    const { port1, port2: port } = new MessageChannel();
    const outlet = await (isSecureContext ? onAudioThread : onPageThread)(jack, port1);
    if (jack !== this.jack) return;
    const { sampleRate } = jack.context;
    this.worker.postMessage({ kind: 'output', port, sampleRate } satisfies ToWorker, [port]);
    this.outlet = outlet;
  }
}
