export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

/** A token bucket. */
export class Budget {
  private left: number;
  private countedAt = 0;

  constructor(private readonly rate: Rate) {
    this.left = rate.burst;
  }

  has(now: number, cost = 1): boolean {
    const { burst, perSecond } = this.rate;
    this.left = Math.min(burst, this.left + ((now - this.countedAt) * perSecond) / 1000);
    this.countedAt = now;
    return this.left >= cost;
  }

  /** False, with nothing spent, if there is not enough. */
  spend(now: number, cost = 1): boolean {
    if (!this.has(now, cost)) return false;
    this.left -= cost;
    return true;
  }

  /** It is as good as new, and so can be forgotten. */
  isFull(now: number): boolean {
    return this.has(now, this.rate.burst);
  }

  /** For what has been used already: the debt is paid off before anything else is let through. */
  charge(now: number, cost: number): void {
    this.has(now);
    this.left -= cost;
  }
}
