/** The vowel of a crowd's "aah", as two bands of noise: each one's frequency, sharpness and level. */
const FORMANTS = [
  [620, 2.2, 1],
  [1150, 3, 0.6],
];
const NOISE_SECONDS = 3;
/** Time constants. A crowd rises at once, and settles slowly. */
const [RISE, FALL] = [0.12, 0.9];
const LOUDEST = 0.45;

/** The sound of an audience, which grows louder and higher as it is stirred. */
export class CrowdNoise {
  private readonly level: GainNode;
  private readonly bands: BiquadFilterNode[];
  private steady = 0;

  constructor(private readonly output: AudioNode) {
    const { context } = output;
    const buffer = new AudioBuffer({
      length: NOISE_SECONDS * context.sampleRate,
      sampleRate: context.sampleRate,
    });
    buffer.getChannelData(0).forEach((_, at, samples) => (samples[at] = Math.random() * 2 - 1));
    const noise = new AudioBufferSourceNode(context, { buffer, loop: true });
    this.level = new GainNode(context, { gain: 0 });
    this.bands = FORMANTS.map(([frequency, Q, gain]) => {
      const band = new BiquadFilterNode(context, { type: 'bandpass', frequency, Q });
      noise.connect(band).connect(new GainNode(context, { gain })).connect(this.level);
      return band;
    });
    this.level.connect(output);
    noise.start();
  }

  /** The murmur that it comes back to, from 0 to 1. */
  settleAt(steady: number): void {
    if (steady === this.steady) return;
    this.steady = steady;
    // Whatever swell is under way has its moment first.
    this.aim(steady, this.output.context.currentTime + 4 * RISE, FALL);
  }

  /** Up to 1, for that many seconds. */
  swell(peak: number, seconds: number): void {
    const now = this.output.context.currentTime;
    if (peak * LOUDEST <= this.level.gain.value) return;
    this.aim(peak, now, RISE);
    this.aim(this.steady, now + seconds, FALL);
  }

  private aim(level: number, from: number, pace: number): void {
    this.level.gain.cancelScheduledValues(from).setTargetAtTime(level * LOUDEST, from, pace);
    for (const { detune } of this.bands)
      detune.cancelScheduledValues(from).setTargetAtTime(level * 450, from, pace);
  }
}
