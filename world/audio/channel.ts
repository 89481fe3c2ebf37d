import { glide } from './mixer.ts';
import type { Panning } from './panning.ts';

/** Seconds. A sound begins with the audio thread's next block, and so ends a little later than was reckoned. */
const SLACK = 0.1;

/** A level and a place between the ears, for one sound after another. Making its nodes costs more than a sound does. */
export class Channel {
  readonly input: GainNode;
  private readonly panner: StereoPannerNode;
  private freeAt = 0;
  private isGliding = false;

  constructor(output: AudioNode) {
    this.input = new GainNode(output.context);
    this.panner = new StereoPannerNode(output.context);
    this.input.connect(this.panner).connect(output);
  }

  isFreeAt(time: number): boolean {
    return time >= this.freeAt;
  }

  take({ gain, pan }: Panning, until: number): void {
    const { input, panner } = this;
    if (this.isGliding) for (const parameter of [input.gain, panner.pan]) parameter.cancelScheduledValues(0);
    this.isGliding = false;
    input.gain.value = gain;
    panner.pan.value = pan;
    this.freeAt = until + SLACK;
  }

  glideTo({ gain, pan }: Panning, now: number): void {
    this.isGliding = true;
    glide(this.input.gain, gain, now);
    glide(this.panner.pan, pan, now);
  }

  cut(now: number, seconds: number): void {
    this.isGliding = true;
    this.input.gain.setTargetAtTime(0, now, seconds / 5);
    this.freeAt = now + seconds + SLACK;
  }
}
