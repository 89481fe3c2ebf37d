/** An answer that a menu waits for. It is asked for when it is first looked at. */
export class Fetched<Value> {
  error: unknown = null;
  isAwaited = false;
  private answer: Value | null = null;
  /** Rises with each asking, so that an older one's answer is ignored. */
  private asking = 0;

  constructor(private readonly ask: () => Promise<Value>) {}

  /** The last answer stays while a newer one is awaited. */
  get value(): Value | null {
    if (this.asking === 0) this.askAgain();
    return this.answer;
  }

  /** For one that has come in some other way. */
  set value(answer: Value) {
    this.asking++;
    [this.answer, this.error, this.isAwaited] = [answer, null, false];
  }

  readonly askAgain = (): void => {
    const asking = ++this.asking;
    [this.error, this.isAwaited] = [null, true];
    this.ask().then(
      (answer) => asking === this.asking && (this.value = answer),
      (error: unknown) => asking === this.asking && ([this.error, this.isAwaited] = [error, false]),
    );
  };
}
