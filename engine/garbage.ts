import type { Field } from './field.ts';
import { Random } from './random.ts';
import { COLUMNS, garbageRow } from './row.ts';
import { NEVER } from './time.ts';

const WAIT = 500;
export const MOST_LINES_A_PIECE = 8;

/** Holes have a generator of their own, so that garbage never changes the pieces. */
export function holeGenerator(seed: number): Random {
  return new Random((seed ^ 0x5bd1e995) >>> 0);
}

/** Attacks that have arrived and not yet risen, oldest first. */
export class PendingGarbage {
  lines = 0;
  /** When the next attack will have waited long enough to rise. */
  ripensAt = NEVER;
  private readonly attacks: { lines: number; readonly hole: number; readonly readyAt: number }[] = [];
  private readonly holes: Random;

  constructor(seed: number) {
    this.holes = holeGenerator(seed);
  }

  receive(lines: number, now: number): void {
    this.attacks.push({ lines, hole: this.holes.below(COLUMNS), readyAt: now + WAIT });
    this.lines += lines;
    this.ripensAt = Math.min(this.ripensAt, now + WAIT);
  }

  ripen(now: number): void {
    this.ripensAt = this.attacks.find(({ readyAt }) => readyAt > now)?.readyAt ?? NEVER;
  }

  /** The lines that would rise if a piece locked now without a clear. */
  rising(now: number): number {
    let lines = 0;
    for (const attack of this.attacks) {
      if (attack.readyAt > now || lines >= MOST_LINES_A_PIECE) break;
      lines += attack.lines;
    }
    return Math.min(lines, MOST_LINES_A_PIECE);
  }

  /** Returns what is left of the attack to send. */
  cancel(attack: number): number {
    const cancelled = Math.min(attack, this.lines);
    for (let line = 0; line < cancelled; line++) this.takeHole();
    return attack - cancelled;
  }

  rise(field: Field, now: number): { lines: number; overflowed: boolean } {
    const lines = this.rising(now);
    let overflowed = false;
    for (let line = 0; line < lines; line++) {
      if (!field.raise(garbageRow(this.takeHole()))) overflowed = true;
    }
    return { lines, overflowed };
  }

  private takeHole(): number {
    const [oldest] = this.attacks;
    if (--oldest.lines === 0) this.attacks.shift();
    this.lines--;
    return oldest.hole;
  }
}
