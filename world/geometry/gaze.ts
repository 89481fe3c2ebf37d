import type { Point } from './space.ts';

/** The way that somebody looks, with length 1. */
export interface Gaze extends Point {
  /** In radians from there: nothing further out is in sight of either eye. */
  readonly halfField: number;
  /** They stand or walk where they like, and nothing but their gaze tells what they watch. */
  readonly roams: boolean;
}
