import { powerAt } from '../synth/loudness.ts';
import { BAR, sixteenthOf, type Layer } from '../synth/tune.ts';
import type { RecordedTune } from './library.ts';
import { BUILD, levelOf, WARNINGS, type Dynamics } from './dynamics.ts';
import { Veil } from './veil.ts';

interface Track {
  readonly name: string;
  readonly power: number;
  readonly source: AudioBufferSourceNode;
  readonly gain: AudioParam;
  level: number;
}

/** Time constants. The old tune leaves sooner than the new one comes, because their tempos differ. */
const [FADE_IN, FADE_OUT] = [0.4, 0.35];
const [LAYER_IN, LAYER_OUT, LAYER_CUT] = [0.01, 0.35, 0.08];
/** Seconds. Loops that are started for the same moment in the future start on the same sample. */
const LEAD = 0.06;
/** The part of the layers' added decibels that is taken back, so that a tune at its height is fuller but hardly louder. */
const EVENNESS = 0.8;
/** Below this rate the browser's resampling leaves whistles that can be heard, and are filtered out. */
const CLEAN_RATE = 24_000;
const SPREAD = { seconds: 0.013, gain: 0.4 };

/** Adds a late copy to one ear and takes it from the other. Each pitch finds its own side, and mono is unchanged. */
function spreadInto(output: AudioNode): AudioNode {
  const { context } = output;
  const input = new GainNode(context, { gain: 1 / Math.hypot(1, SPREAD.gain) });
  const late = input.connect(new DelayNode(context, { delayTime: SPREAD.seconds, maxDelayTime: 0.02 }));
  const ears = new ChannelMergerNode(context, { numberOfInputs: 2 });
  [SPREAD.gain, -SPREAD.gain].forEach((gain, ear) =>
    late.connect(new GainNode(context, { gain })).connect(ears, 0, ear),
  );
  input.connect(output);
  ears.connect(output);
  return input;
}

/**
 * A tune as it plays. All its layers loop from the start, heard or not, so the audio thread does it all:
 * there is no timer to starve or to catch up.
 */
export class Deck {
  private readonly context: BaseAudioContext;
  private readonly fader: GainNode;
  private readonly veil: Veil;
  private readonly trim: GainNode;
  private readonly tracks: Track[];
  /** When the top of the tune was, or would have been. */
  private readonly top: number;

  constructor(
    output: AudioNode,
    readonly recorded: RecordedTune,
    from: number,
    dynamics: Dynamics,
  ) {
    const context = (this.context = output.context);
    const start = context.currentTime + LEAD;
    this.top = start - from;
    this.fader = new GainNode(context, { gain: 0 });
    this.fader.gain.setTargetAtTime(1, start, FADE_IN);
    this.fader.connect(output);
    this.veil = new Veil(this.fader);
    this.veil.follow(dynamics);
    this.trim = new GainNode(context);
    this.trim.connect(this.veil.input);
    const spread = spreadInto(this.trim);
    this.tracks = Object.entries(recorded.tune.layers).map(([name, layer]) => {
      const destination = WARNINGS.includes(name) ? this.fader : layer.wide ? spread : this.trim;
      const track = this.trackOf(name, layer, levelOf(name, dynamics), destination);
      const { source } = track;
      source.start(start, (from * source.playbackRate.value) % source.buffer!.duration);
      return track;
    });
    this.trim.gain.value = this.trimmed;
  }

  /** Seconds since the top, through every repeat. */
  get position(): number {
    return this.context.currentTime - this.top;
  }

  /** What a level earns comes in at the next bar, and the rest at the next beat. Layers leave as their bar ends. */
  follow(dynamics: Dynamics): void {
    const now = this.context.currentTime;
    this.veil.follow(dynamics);
    let settles: number | null = null;
    for (const track of this.tracks) {
      const level = levelOf(track.name, dynamics);
      if (level === track.level) continue;
      const isWarning = WARNINGS.includes(track.name);
      let [at, pace] = [now, LAYER_CUT];
      if (level > track.level) [at, pace] = [this.next(BUILD.includes(track.name) ? BAR : BAR / 4), LAYER_IN];
      else if (dynamics.state === 'playing' && !isWarning) [at, pace] = [this.next(BAR), LAYER_OUT];
      track.gain.cancelScheduledValues(now).setTargetAtTime(level, at, pace);
      track.level = level;
      if (!isWarning) settles = Math.max(settles ?? 0, at);
    }
    if (settles !== null)
      this.trim.gain.cancelScheduledValues(now).setTargetAtTime(this.trimmed, settles, LAYER_OUT);
  }

  fadeOut(): void {
    const now = this.context.currentTime;
    this.veil.close();
    this.fader.gain.cancelScheduledValues(now).setTargetAtTime(0, now, FADE_OUT);
    for (const { source } of this.tracks) source.stop(now + 8 * FADE_OUT);
    this.tracks[0].source.onended = () => this.fader.disconnect();
  }

  private get trimmed(): number {
    let [all, bed] = [0, 0];
    for (const { name, power, level } of this.tracks) {
      if (name === 'bed') bed = power;
      if (!WARNINGS.includes(name)) all += power * level ** 2;
    }
    return (bed / all) ** (EVENNESS / 2);
  }

  /** Just before the next multiple of so many sixteenths, so that a note on it keeps its attack. */
  private next(sixteenths: number): number {
    const seconds = sixteenths * sixteenthOf(this.recorded.tune);
    const early = 2 * LAYER_IN;
    return this.top + Math.ceil((this.position + early) / seconds) * seconds - early;
  }

  private trackOf(name: string, { loudness, rate }: Layer, level: number, output: AudioNode): Track {
    const { context, recorded } = this;
    const buffer = recorded.recordings.get(name)!;
    // A loop is a whole number of samples. At its own speed it would creep away from the others.
    const bars = buffer.duration / (BAR * sixteenthOf(recorded.tune));
    const playbackRate = bars / Math.round(bars);
    const source = new AudioBufferSourceNode(context, { buffer, loop: true, playbackRate });
    const fader = new GainNode(context, { gain: level });
    const frequency = 0.35 * Math.min(rate, context.sampleRate);
    source.connect(fader);
    (rate < CLEAN_RATE ? fader.connect(new BiquadFilterNode(context, { frequency, Q: -3 })) : fader).connect(
      output,
    );
    return { name, power: powerAt(loudness), source, gain: fader.gain, level };
  }
}
