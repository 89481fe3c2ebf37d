const UINT32_RANGE = 0x1_0000_0000;

/** A counter run through a 32-bit mixing function. Stored replays depend on it: it never changes. */
export class Random {
  constructor(private state: number) {}

  private next(): number {
    this.state = (this.state + 0x9e3779b9) >>> 0;
    let bits = this.state;
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (bits ^ (bits >>> 16)) >>> 0;
  }

  /** A whole number from 0 to `bound - 1`, each equally likely. */
  below(bound: number): number {
    const unbiasedEnd = UINT32_RANGE - (UINT32_RANGE % bound);
    let bits = this.next();
    while (bits >= unbiasedEnd) bits = this.next();
    return bits % bound;
  }
}
