const MOST_FLASHES_A_SECOND = 3;
/** Flashes this close, such as a well's and its copy's, are seen as one. */
export const ONE_FLASH = 10;
/** Longer than any flash is booked ahead. */
const KEPT_FOR = 1500;

/** Keeps the whole view within the limit for people who are sensitive to flashing light. */
export class FlashLimit {
  private booked: number[] = [];
  private keptUntil = -Infinity;

  /** Call it in each frame of a `followed` game. That game may need all three, so the rest can only join its flashes. */
  keep(now: number): void {
    this.keptUntil = now + KEPT_FOR;
  }

  /**
   * `at` may be up to a second ahead. `followed` is for the game that the person plays or watches.
   * A minor flash always leaves room for one more.
   */
  allows(at: number, importance: 'minor' | 'major' | 'followed'): boolean {
    if (this.booked.some((time) => Math.abs(at - time) < ONE_FLASH)) return true;
    if (importance !== 'followed' && at < this.keptUntil) return false;
    const most = MOST_FLASHES_A_SECOND - (importance === 'minor' ? 1 : 0);
    const times = [...this.booked.filter((time) => at - time <= 2000), at].sort((a, b) => a - b);
    const crowds = (first: number, index: number): boolean =>
      first <= at && at <= times[index + most] && times[index + most] - first <= 1000 + 2 * ONE_FLASH;
    if (times.some(crowds)) return false;
    this.booked = times;
    return true;
  }
}
