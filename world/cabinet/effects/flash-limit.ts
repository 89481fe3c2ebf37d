export const MOST_FLASHES_A_SECOND = 3;

/** Keeps one cabinet within the limit for people who are sensitive to flashing light. */
export class FlashLimit {
  private recent: number[] = [];

  /** Flashes at one time count as one. A minor one always leaves room for a clear's. */
  allows(now: number, importance: 'minor' | 'major'): boolean {
    if (this.recent.at(-1) === now) return true;
    this.recent = this.recent.filter((time) => now - time <= 1000);
    if (this.recent.length >= MOST_FLASHES_A_SECOND - (importance === 'minor' ? 1 : 0)) return false;
    this.recent.push(now);
    return true;
  }
}
