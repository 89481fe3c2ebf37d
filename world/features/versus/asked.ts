/** Longer than a slow round trip. After it, a change that was refused stops showing. */
const PATIENCE = 1500;

/** Changes on their way to the server, so that a second press of a dial steps on from the first. */
export class Asked<Value extends object> {
  private changes: Partial<Value> = {};
  private until = 0;

  note(changes: Partial<Value>): void {
    this.changes = { ...this.recent, ...changes };
    this.until = performance.now() + PATIENCE;
  }

  over(known: Value): Value {
    return { ...known, ...this.recent };
  }

  private get recent(): Partial<Value> {
    return performance.now() < this.until ? this.changes : {};
  }
}
