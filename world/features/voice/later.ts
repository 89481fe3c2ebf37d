const RETRY_AFTER = 5000;

/** Something that is fetched when it is first wanted, and again if the link was down just then. */
export class Later<Value> {
  value: Value | null = null;
  private isAsked = false;

  constructor(private readonly make: () => Promise<Value>) {}

  fetch(): void {
    if (this.isAsked) return;
    this.isAsked = true;
    this.make().then(
      (value) => (this.value = value),
      () => setTimeout(() => (this.isAsked = false), RETRY_AFTER),
    );
  }
}
