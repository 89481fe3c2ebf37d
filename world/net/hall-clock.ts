const SAMPLES_KEPT = 8;

/** The server's hall time, estimated from pings. */
export class HallClock {
  /** The last round trip. */
  ping = 0;
  private offset = 0;
  private samples: { readonly ping: number; readonly offset: number }[] = [];

  reset(hallTime: number, now: number): void {
    this.samples = [];
    this.offset = hallTime - now;
  }

  sample(sent: number, hallTime: number, now: number): void {
    this.ping = now - sent;
    const sample = { ping: this.ping, offset: hallTime + this.ping / 2 - now };
    this.samples = [...this.samples, sample].slice(-SAMPLES_KEPT);
    // The quickest round trip is the one least bent by jitter.
    this.offset = this.samples.reduce((best, other) => (other.ping < best.ping ? other : best)).offset;
  }

  at(now: number): number {
    return now + this.offset;
  }
}
