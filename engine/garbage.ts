import type { Field } from './field.ts';
import { Random } from './random.ts';
import { COLUMNS, garbageRow } from './row.ts';
import type { Clear } from './scoring.ts';
import type { Spin } from './spin.ts';

const ATTACK: Record<Spin, readonly number[]> = {
  none: [0, 0, 1, 2, 4],
  mini: [0, 0, 1],
  full: [0, 2, 4, 6],
};
const REN_ATTACK = [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const PERFECT_CLEAR_ATTACK = 10;
const WAIT = 500;
const MOST_LINES_A_PIECE = 8;

export function attackOf({ lines, spin, backToBack, ren }: Clear, perfect: boolean): number {
  const fromRen = REN_ATTACK[Math.min(ren, REN_ATTACK.length - 1)];
  return ATTACK[spin][lines] + fromRen + (backToBack ? 1 : 0) + (perfect ? PERFECT_CLEAR_ATTACK : 0);
}

/** Holes have a generator of their own, so that garbage never changes the pieces. */
export function holeGenerator(seed: number): Random {
  return new Random((seed ^ 0x5bd1e995) >>> 0);
}

/** Attacks that have arrived and not yet risen, oldest first. */
export class PendingGarbage {
  lines = 0;
  private readonly attacks: { lines: number; readonly hole: number; readonly readyAt: number }[] = [];
  private readonly holes: Random;

  constructor(seed: number) {
    this.holes = holeGenerator(seed);
  }

  receive(lines: number, now: number): void {
    this.attacks.push({ lines, hole: this.holes.below(COLUMNS), readyAt: now + WAIT });
    this.lines += lines;
  }

  /** Returns what is left of the attack to send. */
  cancel(attack: number): number {
    const cancelled = Math.min(attack, this.lines);
    for (let line = 0; line < cancelled; line++) this.takeHole();
    return attack - cancelled;
  }

  rise(field: Field, now: number): { lines: number; overflowed: boolean } {
    let lines = 0;
    let overflowed = false;
    for (; lines < MOST_LINES_A_PIECE && this.lines > 0 && this.attacks[0].readyAt <= now; lines++) {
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
