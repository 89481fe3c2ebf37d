import shared from '../../../assets/audio/instruments.json';
import { hertzOf } from './notation.ts';

/** One oscillator of an instrument. Times are in seconds; `decay` and `time` are time constants. */
interface Oscillator {
  /** `sine`, `saw`, `square`, `string` or `noise`. */
  readonly wave: string;
  readonly level: number;
  /** Its frequency as a multiple of the note's, or as a fixed `hertz`. */
  readonly ratio?: number;
  readonly hertz?: number;
  readonly attack: number;
  readonly decay: number;
  readonly sustain?: number;
  /** From the end of the note to silence. */
  readonly release: number;
  /** Starts this far from the note and slides onto it. */
  readonly bend?: { readonly semitones: number; readonly time: number };
  /** In semitones; it sets in as the note is held. */
  readonly vibrato?: number;
  readonly fm?: { readonly ratio: number; readonly index: number; readonly time: number };
  /** `pass` is `low` or `band`; the cutoff slides `from` one frequency `to` another. */
  readonly filter?: {
    readonly pass: string;
    readonly from: number;
    readonly to: number;
    readonly time: number;
    readonly q: number;
  };
}

export type Instruments = Readonly<Record<string, readonly Oscillator[]>>;

const SHARED: Instruments = shared;
const TURN = 2 * Math.PI;
const VIBRATO_HERTZ = 5.2;
/** Pitch and cutoff move slowly, so they are worked out once for this many samples. */
const BLOCK = 16;
/** As a part of the sample rate. */
const HIGHEST = 0.45;
/** Where a string is plucked, as a part of its length; and the seconds in which its second harmonic dies away. */
const [PLUCKED_AT, STRING_RING] = [0.17, 0.9];

/** A sawtooth with its corner rounded off, which would otherwise alias. */
function saw(phase: number, step: number): number {
  const ramp = 2 * phase - 1;
  if (phase < step) return ramp + (1 - phase / step) ** 2;
  return phase > 1 - step ? ramp - (1 - (1 - phase) / step) ** 2 : ramp;
}

/** A plucked string, whose higher harmonics die sooner. Each comes from the two below it, which saves a sine. */
function string(cycles: number, harmonics: Float32Array): number {
  const twiceCosine = 2 * Math.cos(TURN * cycles);
  let sum = 0;
  for (let n = 0, below = 0, sine = Math.sin(TURN * cycles); n < harmonics.length; n++) {
    sum += sine * harmonics[n];
    const above = twiceCosine * sine - below;
    below = sine;
    sine = above;
  }
  return sum;
}

function addOscillator(
  out: Float32Array,
  oscillator: Oscillator,
  noteHertz: number,
  held: number,
  rate: number,
): void {
  const { wave, level, attack, release, sustain = 0, vibrato = 0, bend, fm, filter } = oscillator;
  const hertz = oscillator.hertz ?? noteHertz * (oscillator.ratio ?? 1);
  // A partial that this rate cannot hold would come back as another pitch.
  if (hertz > HIGHEST * rate) return;
  const end = Math.floor((held + release) * rate);
  const fall = Math.exp(-1 / (oscillator.decay * rate));
  const [isSine, isSaw, isLowPass] = [wave === 'sine', wave === 'saw', filter?.pass === 'low'];
  const [isSquare, isString] = [wave === 'square', wave === 'string'];
  const harmonics = Float32Array.from(
    { length: isString ? Math.min(14, (HIGHEST * rate) / hertz) : 0 },
    (_, n) => Math.sin(Math.PI * PLUCKED_AT * (n + 1)) / (n + 1),
  );
  const dulling = harmonics.map((_, n) => Math.exp((-(n ** 1.3) * BLOCK) / (STRING_RING * rate)));
  const fmRatio = fm?.ratio ?? 0;
  const damping = 1 / (filter?.q ?? 1);
  let [cycles, decayed, low, band, seed] = [0, 1, 0, 0, Math.round(hertz * 977) | 1];

  for (let start = 0; start < end; start += BLOCK) {
    const time = start / rate;
    const slide = bend ? bend.semitones * Math.exp(-time / bend.time) : 0;
    const waver = vibrato * Math.min(1, time / 0.6) * Math.sin(TURN * VIBRATO_HERTZ * time);
    const step = (hertz * 2 ** ((slide + waver) / 12)) / rate;
    const index = fm ? fm.index * Math.exp(-time / fm.time) : 0;
    const cutoff = filter ? filter.to + (filter.from - filter.to) * Math.exp(-time / filter.time) : 0;
    const g = Math.tan(Math.PI * Math.min(HIGHEST, cutoff / rate));
    for (let n = 0; n < harmonics.length; n++) harmonics[n] *= dulling[n];

    for (let i = start; i < Math.min(end, start + BLOCK); i++) {
      let sample: number;
      if (isSine) sample = Math.sin(TURN * cycles + (fm ? index * Math.sin(TURN * cycles * fmRatio) : 0));
      else if (isSaw) sample = saw(cycles - Math.floor(cycles), step);
      else if (isSquare) sample = saw(cycles % 1, step) - saw((cycles + 0.5) % 1, step);
      else if (isString) sample = string(cycles, harmonics);
      else sample = (seed = (Math.imul(seed, 1664525) + 1013904223) | 0) / 2 ** 31;
      cycles += step;
      if (filter) {
        // A trapezoidal state-variable filter, which stays stable while its cutoff slides.
        const bandOut = (band + g * (sample - low)) / (1 + g * (g + damping));
        const lowOut = low + g * bandOut;
        band = 2 * bandOut - band;
        low = 2 * lowOut - low;
        sample = isLowPass ? lowOut : bandOut * damping;
      }
      decayed *= fall;
      const rise = Math.min(1, i / (attack * rate));
      const fade = Math.min(1, (end - i) / (release * rate));
      out[i] += sample * level * rise * fade * fade * (sustain + (1 - sustain) * decayed);
    }
  }
}

/** One note, held for `held` seconds and then released. It starts and ends at zero. A tune may bring its `own`. */
export function renderNote(
  instrument: string,
  pitch: number | null,
  held: number,
  rate: number,
  own: Instruments = {},
): Float32Array {
  const oscillators = own[instrument] ?? SHARED[instrument];
  if (!oscillators) throw new Error(`There is no instrument called "${instrument}"`);
  const out = new Float32Array(
    Math.ceil((held + Math.max(...oscillators.map(({ release }) => release))) * rate),
  );
  for (const oscillator of oscillators) addOscillator(out, oscillator, hertzOf(pitch ?? 69), held, rate);
  return out;
}
