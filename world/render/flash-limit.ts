const MOST_FLASHES_A_SECOND = 3;
/** Flashes this close, such as a lock's and its clear's, are seen as one. */
export const ONE_FLASH = 10;

/** Keeps one cabinet within the limit for people who are sensitive to flashing light. */
export class FlashLimit {
  private booked: number[] = [];

  /** `at` may be up to a second ahead. A minor flash always leaves room for a clear's. */
  allows(at: number, importance: 'minor' | 'major'): boolean {
    if (this.booked.some((time) => Math.abs(at - time) < ONE_FLASH)) return true;
    const most = MOST_FLASHES_A_SECOND - (importance === 'minor' ? 1 : 0);
    const times = [...this.booked.filter((time) => at - time <= 2000), at].sort((a, b) => a - b);
    const crowds = (first: number, index: number): boolean =>
      first <= at && at <= times[index + most] && times[index + most] - first <= 1000;
    if (times.some(crowds)) return false;
    this.booked = times;
    return true;
  }
}
