/** 14 dB between the ears at most: nothing is in one alone. */
const WIDTH = 0.92;
/** Seconds that sound takes to get round a head. */
const ROUND_THE_HEAD = 0.0006;
/** A voice from straight behind is dulled above this. */
const BEHIND_HERTZ = 2500;
const GLIDE_SECONDS = 0.025;
/** Holds the longest delay at any sample rate. */
const MEMORY = 256;

/** Puts one voice between the ears: the far one gets it softer and later. It glides, so that no move clicks. */
export class Ears {
  private readonly past = new Float32Array(MEMORY);
  private at = 0;
  private dulled = 0;
  private gain = 0;
  private side = 0;
  private behind = 0;

  constructor(private readonly sampleRate: number) {}

  /** For a voice that is silent, so that its first sound comes from the right place. */
  jumpTo(gain: number, side: number, behind: number): void {
    this.gain = gain;
    this.side = side;
    this.behind = behind;
  }

  /** Adds `voice` to both channels. */
  mix(voice: Float32Array, [left, right]: Float32Array[], gain: number, side: number, behind: number): void {
    const { past, sampleRate } = this;
    const glide = 1 / (GLIDE_SECONDS * sampleRate);
    const dulling = 1 - Math.exp((-2 * Math.PI * BEHIND_HERTZ) / sampleRate);
    for (let i = 0; i < voice.length; i++) {
      this.gain += (gain - this.gain) * glide;
      this.side += (side - this.side) * glide;
      this.behind += (behind - this.behind) * glide;
      this.dulled += (voice[i] - this.dulled) * dulling;
      this.at = (this.at + 1) % MEMORY;
      past[this.at] = this.gain * (voice[i] + (this.dulled - voice[i]) * this.behind);
      const lag = this.side * ROUND_THE_HEAD * sampleRate;
      left[i] += Math.sqrt(1 - WIDTH * this.side) * this.delayedBy(Math.max(0, lag));
      right[i] += Math.sqrt(1 + WIDTH * this.side) * this.delayedBy(Math.max(0, -lag));
    }
  }

  private delayedBy(samples: number): number {
    const whole = Math.floor(samples);
    const newer = this.past[(this.at - whole + MEMORY) % MEMORY];
    const older = this.past[(this.at - whole - 1 + MEMORY) % MEMORY];
    return newer + (older - newer) * (samples - whole);
  }
}
