const BOUNCE = 32;
const PRESS = 0.6;
const RELEASE = 0.35;

/** Whether an analogue button is down, with a gap between the two thresholds. */
export function isPressed(value: number, was: boolean): boolean {
  return value > (was ? RELEASE : PRESS);
}

/** Polled states in, edges out. An edge is passed on at once, and the bounces after it are waited out. */
export class Switches {
  private readonly states = new Map<string, { down: boolean; since: number }>();

  constructor(private readonly onEdge: (code: string, down: boolean, at: number) => void) {}

  isDown(code: string): boolean {
    return this.states.get(code)?.down ?? false;
  }

  set(code: string, down: boolean, now: number): void {
    const state = this.states.get(code);
    if (down === (state?.down ?? false) || (state && now - state.since < BOUNCE)) return;
    this.states.set(code, { down, since: now });
    this.onEdge(code, down, now);
  }

  releaseAll(now: number): void {
    for (const [code, { down }] of this.states) if (down) this.onEdge(code, false, now);
    this.states.clear();
  }
}
