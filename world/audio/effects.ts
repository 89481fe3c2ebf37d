import { glide } from './mixer.ts';
import { placementOf, type Bus, type Listener } from './placement.ts';
import type { SoundName } from './sounds.ts';
import { VoicePool, type Voice } from './voice-pool.ts';

interface PlacedVoice extends Voice {
  follow(now: number): void;
}

/** Each bus has its own, so that nothing in the hall can cut off your game. */
const VOICES = 8;
const CUT_SECONDS = 0.03;

/** Plays the short sounds of one bus, each from its cabinet. */
export class Effects {
  private readonly pool: VoicePool<PlacedVoice>;
  private readonly bus: Bus;
  private readonly output: AudioNode;
  private readonly listener: Listener;

  constructor(bus: Bus, output: AudioNode, listener: Listener) {
    this.pool = new VoicePool(VOICES, bus === 'own');
    this.bus = bus;
    this.output = output;
    this.listener = listener;
  }

  play(sound: SoundName, cabinet: number | null, buffer: AudioBuffer): void {
    const now = this.output.context.currentTime;
    this.pool.request(sound, cabinet, now, () => this.start(sound, cabinet, buffer, now));
  }

  /** Keeps what is sounding at its cabinet after the listener has moved. */
  follow(): void {
    const now = this.output.context.currentTime;
    for (const voice of this.pool.all) if (voice.endsAt > now) voice.follow(now);
  }

  stopAll(): void {
    this.pool.stopAll();
  }

  private start(sound: SoundName, cabinet: number | null, buffer: AudioBuffer, now: number): PlacedVoice {
    const { bus, listener, output } = this;
    const { context } = output;
    const { gain, pan } = placementOf(cabinet, bus, listener);
    const source = new AudioBufferSourceNode(context, { buffer });
    const level = new GainNode(context, { gain });
    const panner = new StereoPannerNode(context, { pan });
    source.connect(level).connect(panner).connect(output);
    source.onended = () => panner.disconnect();
    source.start();
    return {
      sound,
      cabinet,
      startsAt: now,
      endsAt: now + buffer.duration,
      follow(time) {
        const placement = placementOf(cabinet, bus, listener);
        glide(level.gain, placement.gain, time);
        glide(panner.pan, placement.pan, time);
      },
      stop() {
        // One that has not been heard yet, or is frozen in a suspended context, needs no fade.
        const heard = context.state === 'running' && context.currentTime > now;
        level.gain.setTargetAtTime(0, context.currentTime, CUT_SECONDS / 5);
        source.stop(heard ? context.currentTime + CUT_SECONDS : 0);
      },
    };
  }
}
