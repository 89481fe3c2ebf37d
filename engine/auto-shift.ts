import type { Handling } from './handling.ts';
import { NEVER } from './time.ts';

export type Direction = -1 | 1;

/** When a held Left or Right repeats. It runs on across pieces, which is how the charge carries over. */
export class AutoShift {
  direction: Direction | 0 = 0;
  /** The next repeat. At `arr` 0 it stays in the past once charged. */
  repeatAt = NEVER;
  private cutUntil = -NEVER;

  constructor(private readonly handling: Handling) {}

  charge(direction: Direction, now: number): void {
    this.direction = direction;
    this.repeatAt = Math.max(now + this.handling.das, this.cutUntil);
  }

  stop(): void {
    this.direction = 0;
    this.repeatAt = NEVER;
  }

  /** A spawn or a turn holds repeats back for `dcd`. */
  cut(now: number): void {
    this.skipRepeatsBefore(now);
    this.cutUntil = now + this.handling.dcd;
    this.repeatAt = Math.max(this.repeatAt, this.cutUntil);
  }

  /** Whether a repeat is due now. Asking uses it up, unless `arr` is 0. */
  takeRepeat(now: number): boolean {
    this.skipRepeatsBefore(now);
    if (this.repeatAt > now) return false;
    this.repeatAt += this.handling.arr;
    return true;
  }

  /** Blocked repeats get no timer of their own, so the beat is caught up afterwards. */
  private skipRepeatsBefore(now: number): void {
    const { arr } = this.handling;
    if (arr > 0 && this.repeatAt < now) this.repeatAt += Math.ceil((now - this.repeatAt) / arr) * arr;
  }
}
