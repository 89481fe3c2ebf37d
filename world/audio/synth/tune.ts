import type { Instruments } from './instrument.ts';
import type { Timbre } from './timbre.ts';

/** Sixteenths. */
export const BAR = 16;

/** Parts that come and go together, as one loop. `music/dynamics.ts` has their names, and says when each is heard. */
export interface Layer {
  /** In LUFS, alone and at full volume. */
  readonly loudness: number;
  /** Samples a second: the fewest that its instruments need, since memory follows from it. */
  readonly rate: number;
  /** Only the bed is recorded in stereo. Another layer is in the middle, or is spread as it plays. */
  readonly wide?: boolean;
}

export interface Part {
  readonly instrument: string;
  /** Against the other parts of its layer. */
  readonly level: number;
  /** The bed, unless it says. */
  readonly layer?: string;
  /** Above what is written. */
  readonly octave?: number;
  readonly pan?: number;
  /** How far its notes are scattered to either side of `pan`. */
  readonly spread?: number;
  readonly reverb?: number;
  /** The level of each echo against the one before. */
  readonly echo?: number;
}

/** The phrase of each part that plays. A phrase shorter than the section repeats. */
type Playing = Readonly<Record<string, string | undefined>>;

interface Section {
  readonly name: string;
  /** One a bar. */
  readonly chords: string;
  readonly play: Playing;
}

/** The notes of each timbre. A figure counts up the notes of the chord that is sounding, from the timbre's lowest. */
export type Lines = Readonly<Record<string, string | undefined>>;

/** What the player plays in place of the cabinet's sounds, by the names in `sounds.json`. */
export interface Solo {
  readonly timbres: Readonly<Record<string, Timbre>>;
  /** Each press plays the next word of these. */
  readonly melodies: Readonly<Record<string, Lines>>;
  /** These are played whole. There is one for each take. */
  readonly phrases: Readonly<Record<string, readonly Lines[]>>;
  /** A step of those phrases, in sixteenths. */
  readonly step: number;
}

export interface Tune {
  readonly tempo: number;
  /** How late every second sixteenth comes, in sixteenths. */
  readonly swing: number;
  /** Seconds for which its reverberation lasts. */
  readonly ring: number;
  /** Besides those of `instruments.json`. */
  readonly instruments?: Instruments;
  readonly layers: Readonly<Record<string, Layer>>;
  readonly parts: Readonly<Record<string, Part>>;
  /** The bass comes first. */
  readonly chords: Readonly<Record<string, string>>;
  /** One string a bar. */
  readonly phrases: Readonly<Record<string, readonly string[]>>;
  /** In every section that gives the part nothing else. */
  readonly throughout: Playing;
  readonly sections: readonly Section[];
  readonly solo?: Solo;
}

export const sixteenthOf = ({ tempo }: Tune): number => 15 / tempo;
