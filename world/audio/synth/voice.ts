import { pitchOf } from './notation.ts';

/** An instrument that the player plays. */
export interface Voice {
  readonly instrument: string;
  readonly peak: number;
  /** Seconds. */
  readonly held: number;
  readonly reverb?: number;
  /** Its lowest and highest notes. */
  readonly range: string;
  /** It counts from the chord's bass note. */
  readonly rooted?: boolean;
}

/** Semitones between recordings. The notes in between are played faster or slower. */
const SPACING = 6;

export const rangeOf = ({ range }: Voice): number[] => range.split(' ').map(pitchOf);
export const sampledPitchFor = (pitch: number): number => SPACING * Math.round(pitch / SPACING);
export const sampleName = (voice: string, pitch: number): string => `${voice} at ${pitch}`;

export function sampledPitchesOf(voice: Voice): number[] {
  const [lowest, highest] = rangeOf(voice).map(sampledPitchFor);
  return Array.from({ length: (highest - lowest) / SPACING + 1 }, (_, i) => lowest + i * SPACING);
}
