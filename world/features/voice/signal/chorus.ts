import { Ears } from './ears.ts';
import { JitterBuffer, type DecodedFrame } from './jitter-buffer.ts';
import { levelOf } from './level.ts';
import type { Placing } from './placing.ts';

export interface SpokenFrame extends DecodedFrame {
  readonly speaker: number;
  /** A rival's, or a host's to the whole hall. */
  readonly carries: boolean;
}

interface Speaker {
  readonly buffer: JitterBuffer;
  readonly ears: Ears;
  carries: boolean;
}

const UNPLACED: Placing = { volume: 0, reach: 0, side: 0, behind: 0 };
/** The least that distance leaves of a voice that carries. */
const CARRYING = 0.85;
/** Music gives way to a voice of this level at the ears, and by this share. */
const [DIPS_FROM, DIP] = [0.35, 0.7];
const DIP_SECONDS = { down: 0.04, hold: 0.5, up: 0.6 };
/** Milliseconds after which the last of a voice has left the ears. */
const DIED_AWAY = 20;

/** Every voice that is heard, mixed for two ears. */
export class Chorus {
  /** The share of the music to take away. */
  dip = 0;
  /** By `netId`. */
  private placings: ReadonlyMap<number, Placing> = new Map();
  private readonly speakers = new Map<number, Speaker>();
  private voice = new Float32Array();
  private dipsFor = 0;

  constructor(private readonly sampleRate: number) {}

  /** Somebody who is left out is silent, and what was learnt of their link is forgotten. */
  place(placings: ReadonlyMap<number, Placing>): void {
    this.placings = placings;
    for (const [speaker, { buffer }] of this.speakers)
      if (!placings.has(speaker) && buffer.restingFor > 0) this.speakers.delete(speaker);
  }

  push(frame: SpokenFrame): void {
    const { sampleRate, speakers } = this;
    const known = speakers.get(frame.speaker) ?? {
      buffer: new JitterBuffer(sampleRate),
      ears: new Ears(sampleRate),
      carries: false,
    };
    speakers.set(frame.speaker, known);
    known.carries = frame.carries;
    known.buffer.push(frame);
  }

  /** Adds to `channels`, which are left and right. */
  mix(channels: Float32Array[]): void {
    const { length } = channels[0];
    if (this.voice.length !== length) this.voice = new Float32Array(length);
    for (const [speaker, { buffer, ears, carries }] of this.speakers) {
      const { volume, reach, side, behind } = this.placings.get(speaker) ?? UNPLACED;
      const gain = volume * Math.max(reach, carries ? CARRYING : 0);
      if (buffer.restingFor > DIED_AWAY) {
        ears.jumpTo(gain, side, behind);
        continue;
      }
      buffer.read(this.voice);
      ears.mix(this.voice, channels, gain, side, behind);
    }
    this.followWithDip(Math.max(levelOf(channels[0]), levelOf(channels[1])), length / this.sampleRate);
  }

  private followWithDip(level: number, seconds: number): void {
    this.dipsFor = level > DIPS_FROM ? DIP_SECONDS.hold : this.dipsFor - seconds;
    const change = (DIP * seconds) / (this.dipsFor > 0 ? DIP_SECONDS.down : -DIP_SECONDS.up);
    this.dip = Math.min(DIP, Math.max(0, this.dip + change));
  }
}
