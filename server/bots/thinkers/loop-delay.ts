const INTERVAL = 100;
/** Of the figure, this much is left after each interval. */
const MEMORY = 0.8;

/** How late this thread's timers have lately been, in milliseconds. One hiccup moves it little. */
export class LoopDelay {
  value = 0;
  private last = performance.now();
  private readonly timer = setInterval(() => {
    const now = performance.now();
    const late = Math.min(INTERVAL, Math.max(0, now - this.last - INTERVAL));
    this.value = MEMORY * this.value + (1 - MEMORY) * late;
    this.last = now;
  }, INTERVAL).unref();

  close(): void {
    clearInterval(this.timer);
  }
}
