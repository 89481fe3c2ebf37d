export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

/** A token bucket on the hall's clock. */
export class Budget {
  private left: number;
  private countedAt = 0;

  constructor(private readonly rate: Rate) {
    this.left = rate.burst;
  }

  /** False, with nothing spent, if there is not enough. */
  spend(now: number, cost = 1): boolean {
    const { burst, perSecond } = this.rate;
    this.left = Math.min(burst, this.left + ((now - this.countedAt) * perSecond) / 1000);
    this.countedAt = now;
    if (this.left < cost) return false;
    this.left -= cost;
    return true;
  }
}
