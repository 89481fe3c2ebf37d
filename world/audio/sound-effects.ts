import { Channel } from './channel.ts';
import { panningOf, type Bus, type Listener } from './panning.ts';
import type { SoundName } from './sounds.ts';
import { SoundPool, type PlayingSound } from './sound-pool.ts';

interface PannedSound extends PlayingSound {
  follow(now: number): void;
}

/** One recording within a sound. */
export interface Strike {
  readonly buffer: AudioBuffer;
  /** Seconds into the sound. */
  readonly after: number;
  readonly speed: number;
  readonly gain: number;
}

/** For each bus, so that nothing in the hall can cut off your game. */
const MOST_AT_ONCE = 8;
const CUT_SECONDS = 0.03;

/** Plays the short sounds of one bus, each from its cabinet. */
export class SoundEffects {
  private readonly pool: SoundPool<PannedSound>;
  private readonly channels: Channel[] = [];
  private readonly bus: Bus;
  private readonly output: AudioNode;
  private readonly listener: Listener;

  constructor(bus: Bus, output: AudioNode, listener: Listener) {
    this.pool = new SoundPool(MOST_AT_ONCE, bus === 'own');
    this.bus = bus;
    this.output = output;
    this.listener = listener;
  }

  /** `strikes` is asked only if the sound may play. */
  play(sound: SoundName, cabinet: number | null, strikes: () => readonly Strike[]): void {
    const now = this.output.context.currentTime;
    this.pool.request(sound, cabinet, now, () => this.start(sound, cabinet, strikes(), now));
  }

  /** Keeps what is sounding at its cabinet after the listener has moved. */
  follow(): void {
    const now = this.output.context.currentTime;
    for (const sound of this.pool.all) if (sound.endsAt > now) sound.follow(now);
  }

  stopAll(): void {
    this.pool.stopAll();
  }

  private start(
    sound: SoundName,
    cabinet: number | null,
    strikes: readonly Strike[],
    now: number,
  ): PannedSound {
    const { bus, listener, output } = this;
    const { context } = output;
    const channel = this.channels.find((each) => each.isFreeAt(now)) ?? this.addChannel();
    const endsAt =
      now +
      strikes.reduce((end, { buffer, after, speed }) => Math.max(end, after + buffer.duration / speed), 0);
    channel.take(panningOf(cabinet, bus, listener), endsAt);
    const sources = strikes.map(({ buffer, after, speed, gain }) => {
      const source = new AudioBufferSourceNode(context);
      source.buffer = buffer;
      if (speed !== 1) source.playbackRate.value = speed;
      (gain === 1 ? source : source.connect(new GainNode(context, { gain }))).connect(channel.input);
      source.start(after && now + after);
      return source;
    });
    return {
      sound,
      cabinet,
      startsAt: now,
      endsAt,
      follow: (time) => channel.glideTo(panningOf(cabinet, bus, listener), time),
      stop() {
        // One that has not been heard yet, or is frozen in a suspended context, needs no fade.
        const heard = context.state === 'running' && context.currentTime > now;
        channel.cut(context.currentTime, CUT_SECONDS);
        for (const source of sources) source.stop(heard ? context.currentTime + CUT_SECONDS : 0);
      },
    };
  }

  private addChannel(): Channel {
    return this.channels[this.channels.push(new Channel(this.output)) - 1];
  }
}
