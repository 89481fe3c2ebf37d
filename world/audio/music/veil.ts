import type { Dynamics } from './dynamics.ts';

/** Where the filter cuts, and the level that is left. */
type Setting = readonly [hertz: number, gain: number];

const OPEN: Setting = [18_000, 1];
const PAUSED: Setting = [750, 0.6];
const SUNK: Setting = [280, 0.3];
/** The tune keeps out of the way of the phrase that ends a lost game, and then comes back under the results. */
const SUNK_SECONDS = 2.5;

/** Each row of danger takes away two thirds of an octave. */
const inDanger = (danger: number): Setting => [8000 * 0.1 ** danger, 1 - 0.25 * danger];

/** The filter over a tune, which danger, a pause and a loss close. */
export class Veil {
  readonly input: BiquadFilterNode;
  private readonly level: GainNode;
  private followed: Dynamics['state'] | number = 0;

  constructor(output: AudioNode) {
    const { context } = output;
    const frequency = Math.min(OPEN[0], 0.45 * context.sampleRate);
    this.input = new BiquadFilterNode(context, { frequency, Q: 0 });
    this.level = new GainNode(context);
    this.input.connect(this.level).connect(output);
  }

  follow({ state, danger }: Dynamics): void {
    const cause = state === 'paused' || state === 'lost' ? state : danger;
    if (cause === this.followed) return;
    this.followed = cause;
    if (cause === 'paused') this.aim(PAUSED, 0, 0.1);
    else if (cause === 'lost') {
      this.aim(SUNK, 0, 0.25);
      this.aim(OPEN, SUNK_SECONDS, 1.2);
    } else this.aim(cause > 0 ? inDanger(cause) : OPEN, 0, 0.15);
  }

  /** A tune that is leaving loses its drums and its top first, which would fight the next one's. */
  close(): void {
    this.aim([SUNK[0], this.level.gain.value], 0, 0.5);
  }

  private aim([hertz, gain]: Setting, after: number, pace: number): void {
    const { context, frequency, detune } = this.input;
    const from = context.currentTime + after;
    // In cents it glides evenly to the ear.
    const cents = Math.min(0, 1200 * Math.log2(hertz / frequency.value));
    detune.cancelScheduledValues(from).setTargetAtTime(cents, from, pace);
    this.level.gain.cancelScheduledValues(from).setTargetAtTime(gain, from, pace);
  }
}
