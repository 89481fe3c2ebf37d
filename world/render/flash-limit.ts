const MOST_A_SECOND = 3;
/** Flashes this close, such as a well's and its copy's, are seen as one. */
export const ONE_FLASH = 10;
/** Longer than any flash is booked ahead. */
const KEPT_FOR = 1500;

/** Keeps the whole view within the limit for people who are sensitive to flashing light. */
export class FlashLimit {
  private booked: number[] = [];
  private keptUntil = -Infinity;

  /** Call it in each frame of a followed game. That game may need all three, so the rest can only join its flashes. */
  keep(now: number): void {
    this.keptUntil = now + KEPT_FOR;
  }

  /** `at` may be up to a second ahead. A game `isFollowed` if the person plays or watches it. */
  allows(at: number, isFollowed = false): boolean {
    if (this.booked.some((time) => Math.abs(at - time) < ONE_FLASH)) return true;
    if (!isFollowed && at < this.keptUntil) return false;
    const times = [...this.booked.filter((time) => at - time <= 2000), at].sort((a, b) => a - b);
    const crowds = (first: number, index: number): boolean =>
      first <= at &&
      at <= times[index + MOST_A_SECOND] &&
      times[index + MOST_A_SECOND] - first <= 1000 + 2 * ONE_FLASH;
    if (times.some(crowds)) return false;
    this.booked = times;
    return true;
  }
}
