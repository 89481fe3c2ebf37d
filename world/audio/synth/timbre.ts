import { pitchOf } from './notation.ts';

/** An instrument that the player plays. */
export interface Timbre {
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

export const rangeOf = ({ range }: Timbre): number[] => range.split(' ').map(pitchOf);
export const sampledPitchFor = (pitch: number): number => SPACING * Math.round(pitch / SPACING);
export const sampleName = (timbre: string, pitch: number): string => `${timbre} at ${pitch}`;

export function sampledPitchesOf(timbre: Timbre): number[] {
  const [lowest, highest] = rangeOf(timbre).map(sampledPitchFor);
  return Array.from({ length: (highest - lowest) / SPACING + 1 }, (_, i) => lowest + i * SPACING);
}
