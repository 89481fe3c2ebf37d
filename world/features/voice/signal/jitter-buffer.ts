import { FRAME_TIME } from '../../../../server/protocol/voice.ts';

export interface DecodedFrame {
  readonly samples: Float32Array;
  readonly isLast: boolean;
  /** Nobody would miss it. */
  readonly isQuiet: boolean;
}

/** In milliseconds, as all times here. */
export const DELAYS = { least: 40, most: 240 };
// Each gap lengthens the delay by this share of itself, and speech shortens it by that share of its time.
// The two balance where gaps are a quarter of a percent of the speech.
const [GROWTH, DECAY] = [0.6, 0.0015];
/** So that one long stall does not make all that follows late. */
const MOST_GROWTH = 30;
/** After a longer silence the speaker has stopped, or gone out of earshot: the link is not to blame. */
const LONGEST_GAP = 500;
/** A cut is smoothed over this long, so that it does not click. */
const FADE = 3;

/** One speaker's frames, played evenly and as soon as the link allows. */
export class JitterBuffer {
  delay = DELAYS.least;
  private readonly frames: DecodedFrame[] = [];
  private current: DecodedFrame | null = null;
  private position = 0;
  private state: 'resting' | 'filling' | 'playing' | 'starved' = 'resting';
  /** How long it has been in that state. */
  private waited = 0;
  /** The last sample, and what is left of the step from it that a cut made. */
  private last = 0;
  private step = 0;
  private isCut = false;

  constructor(private readonly sampleRate: number) {}

  get restingFor(): number {
    return this.state === 'resting' ? this.waited : 0;
  }

  private get queued(): number {
    return this.frames.length * FRAME_TIME;
  }

  push(frame: DecodedFrame): void {
    const { frames } = this;
    frames.push(frame);
    if (this.state === 'resting') this.enter('filling');
    if (this.queued <= DELAYS.most + FRAME_TIME) return;
    // Late speech is dropped, and never piles up.
    frames.splice(0, frames.length - Math.ceil(this.delay / FRAME_TIME));
    this.isCut = true;
  }

  /** Fills `out`, with silence where there is nothing to play. */
  read(out: Float32Array): void {
    const time = (1000 * out.length) / this.sampleRate;
    this.wait(time);
    const fading = Math.exp(-5000 / FADE / this.sampleRate);
    for (let i = 0; i < out.length; i++) {
      const isJoin = this.state === 'playing' && !this.current && this.advance();
      const sample = this.current ? this.current.samples[this.position++] : 0;
      if (isJoin) this.step = this.last - sample;
      this.step = Math.abs(this.step) < 1e-5 ? 0 : this.step * fading;
      out[i] = this.last = sample + this.step;
      if (this.position === this.current?.samples.length) this.finishFrame();
    }
    if (this.state === 'playing') this.delay = Math.max(DELAYS.least, this.delay - DECAY * time);
  }

  private wait(time: number): void {
    const { state, waited, delay, queued } = this;
    this.waited += time;
    if (state === 'filling' && (waited >= delay || queued >= delay + FRAME_TIME)) this.enter('playing');
    if (state !== 'starved') return;
    if (queued > 0) {
      this.delay = Math.min(DELAYS.most, delay + Math.min(MOST_GROWTH, GROWTH * waited));
      this.enter('playing');
    } else if (waited > LONGEST_GAP) this.enter('resting');
  }

  /** Takes the next frame. True if it does not follow on from the last sample. */
  private advance(): boolean {
    const { frames } = this;
    // A delay that is longer than it need be is made up in the pauses.
    while (this.queued > this.delay + 1.5 * FRAME_TIME && frames[0].isQuiet && !frames[0].isLast) {
      frames.shift();
      this.isCut = true;
    }
    this.current = frames.shift() ?? null;
    if (!this.current) this.enter('starved');
    const { isCut } = this;
    this.isCut = false;
    return isCut;
  }

  private finishFrame(): void {
    const { isLast } = this.current!;
    [this.current, this.position] = [null, 0];
    if (!isLast) return;
    this.enter(this.frames.length > 0 ? 'filling' : 'resting');
    this.step = this.last;
  }

  private enter(state: JitterBuffer['state']): void {
    this.state = state;
    this.waited = 0;
    this.isCut = true;
  }
}
