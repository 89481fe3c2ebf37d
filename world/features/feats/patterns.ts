import { WELL_ROWS } from '../../../engine/field.ts';
import type { GameEvent } from '../../../engine/game-event.ts';

/** A beat starts `at` milliseconds into its pattern. Its strength is from 0 to 1. */
type Beat = readonly [at: number, strength: number, milliseconds: number];

export interface Pattern {
  /** It ends a pattern of the same rank or less, and is dropped during a greater one. */
  readonly rank: number;
  readonly beats: readonly Beat[];
  /** In a headset, the one hand that feels it. */
  readonly side?: 'left' | 'right';
}

// prettier-ignore
export const PATTERNS = {
  lock: { rank: 1, beats: [[0, 0.25, 14]] },
  /** A ratchet that winds up. */
  spin: { rank: 3, beats: [[0, 0.35, 20], [50, 0.5, 20], [95, 0.65, 20], [135, 0.8, 20], [170, 1, 80]] },
  /** One blow, and a shimmer that dies away. */
  perfect: { rank: 4, beats: [[0, 1, 150], [220, 0.7, 35], [310, 0.55, 35], [400, 0.4, 35], [490, 0.3, 35], [580, 0.2, 35]] },
  /** A fanfare: three short, one long. */
  best: { rank: 5, beats: [[0, 0.7, 55], [120, 0.7, 55], [240, 0.7, 55], [380, 1, 300]] },
  /** A jab and a cross. */
  knockOut: { rank: 5, beats: [[0, 0.8, 50], [150, 1, 170]] },
  /** A crash, and two beats of a slowing heart. */
  knockedOut: { rank: 6, beats: [[0, 1, 280], [480, 0.5, 110], [850, 0.25, 140]] },
} satisfies Record<string, Pattern>;

export const wallPattern = (side: number): Pattern => ({
  rank: 0,
  beats: [[0, 0.3, 12]],
  side: side < 0 ? 'left' : 'right',
});

export function patternOf(event: GameEvent): Pattern | null {
  if (event.kind === 'lock') {
    if (event.spin === 'full') return PATTERNS.spin;
    if (event.dropped === null) return PATTERNS.lock;
    const height = Math.min(1, event.dropped / WELL_ROWS);
    return { rank: 1, beats: [[0, 0.35 + 0.35 * height, 18 + 16 * height]] };
  }
  if (event.kind !== 'clear') return null;
  const { lines, spin } = event.clear;
  if (event.perfect) return PATTERNS.perfect;
  if (spin !== 'none') return PATTERNS.spin;
  // A beat for each line, and the last is the heaviest.
  const beatOf = (_: unknown, line: number): Beat =>
    line < lines - 1 ? [60 * line, 0.6, 30] : [60 * line, 0.6 + 0.1 * lines, 30 + 25 * lines];
  return { rank: 2, beats: Array.from({ length: lines }, beatOf) };
}
