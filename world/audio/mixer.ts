export interface Mix {
  /** Each from 0 to 1. */
  readonly volume: Readonly<Record<'master' | 'music' | 'own' | 'others', number>>;
  readonly mono: boolean;
}

/** Where voices plug in. What reaches `musicDip` is added to a gain of 1. */
export interface VoiceJack {
  readonly context: AudioContext;
  readonly output: AudioNode;
  readonly musicDip: AudioParam;
}

/** The limiter leaves everything below this level alone. */
export const KNEE = 0.7;
const CEILING = 0.95;
/** A shaper's curve covers -1 to 1, so the mix is scaled down by this on its way in. */
const HEADROOM = 4;
const MUFFLE_HERTZ = 2600;
const GLIDE_SECONDS = 0.02;

/** Moves a parameter without a click. */
export function glide(parameter: AudioParam, value: number, now: number): void {
  parameter.setTargetAtTime(value, now, GLIDE_SECONDS);
}

/** A compressor would hold every sound back by 6 ms to look ahead; a curve takes no time. */
function limiterCurve(): Float32Array<ArrayBuffer> {
  const room = CEILING - KNEE;
  return Float32Array.from({ length: 1025 }, (_, i) => {
    const input = (i / 512 - 1) * HEADROOM;
    const over = Math.abs(input) - KNEE;
    return over <= 0 ? input : Math.sign(input) * (KNEE + room * Math.tanh(over / room));
  });
}

function gainOf(name: keyof Mix['volume'], { volume }: Mix): number {
  return volume[name] / (name === 'master' ? HEADROOM : 1);
}

/** The three buses and their way to the speakers. */
export class Mixer {
  readonly buses: Readonly<Record<keyof Mix['volume'], GainNode>>;
  readonly musicDip: AudioParam;
  private readonly context: BaseAudioContext;

  constructor(context: BaseAudioContext, mix: Mix) {
    const bus = (name: keyof Mix['volume']): GainNode =>
      new GainNode(context, { gain: gainOf(name, mix), channelCountMode: 'explicit' });
    this.context = context;
    this.buses = {
      master: bus('master'),
      music: bus('music'),
      own: bus('own'),
      others: bus('others'),
    };
    const { master, music, own, others } = this.buses;
    const dip = new GainNode(context);
    this.musicDip = dip.gain;
    music.connect(dip).connect(master);
    own.connect(master);
    others.connect(new BiquadFilterNode(context, { frequency: MUFFLE_HERTZ, Q: -3 })).connect(master);
    master.connect(new WaveShaperNode(context, { curve: limiterCurve() })).connect(context.destination);
    this.set(mix);
  }

  set(mix: Mix): void {
    for (const name of ['master', 'music', 'own', 'others'] as const) {
      glide(this.buses[name].gain, gainOf(name, mix), this.context.currentTime);
    }
    this.buses.master.channelCount = mix.mono ? 1 : 2;
  }
}
