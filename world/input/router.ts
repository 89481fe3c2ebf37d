import { createNanoEvents } from 'nanoevents';
import type { Button } from '../../engine/input.ts';
import type { HumanDevice } from '../../server/protocol/vocabulary.ts';
import { isButton, isNavigation, type Command, type Context } from './actions.ts';
import { actionOf, type Bindings, type Family } from './bindings.ts';
import { isStep, meaningOf, type Meaning } from './meanings.ts';

export interface ControlEvents {
  /** `at` is the input's own timestamp, on the clock of `performance.now()`. */
  button(button: Button, down: boolean, at: number): void;
  command(command: Command): void;
  /** Focus, the tab or the headset's view was lost. Buttons were released first. */
  blur(): void;
  device(device: HumanDevice): void;
  /** The keyboard's layout became known, so `labelOf` may answer differently. */
  labels(): void;
}

export interface Capture {
  /** Null if it was cancelled. */
  readonly code: Promise<string | null>;
  cancel(): void;
}

const DEVICES: Record<Family, HumanDevice> = { keyboard: 'keyboard', pad: 'pad', controller: 'headset' };
const REPEAT_DELAY = 380;
const REPEAT_INTERVAL = 70;
/** Somebody who is still dropping pieces as the game ends does not mean to press the results' buttons. */
const MASH_GUARD = 350;

/** Turns every device's presses into buttons and commands. A press keeps the meaning that it began with. */
export class Router {
  readonly events = createNanoEvents<ControlEvents>();
  context: Context = 'walking';
  device: HumanDevice = 'keyboard';
  /** What each key, pad button or finger that is down is holding. */
  private readonly holders = new Map<string, Meaning>();
  private repeat: { holder: string; command: Command; at: number } | null = null;
  private capturing: { family: Family; finish(code: string | null): void } | null = null;
  private lastPlayedAt = -Infinity;

  constructor(private readonly bindings: () => Record<Family, Bindings>) {}

  setContext(context: Context, at: number): void {
    if (context === this.context) return;
    // A sentence goes on, though the game ends or a menu opens.
    for (const [holder, meaning] of [...this.holders]) if (meaning !== 'microphone') this.release(holder, at);
    this.capturing?.finish(null);
    this.context = context;
  }

  use(device: HumanDevice): void {
    if (device === this.device) return;
    this.device = device;
    this.events.emit('device', device);
  }

  isCapturing(family: Family): boolean {
    return this.capturing?.family === family;
  }

  capture(family: Family): Capture {
    this.capturing?.finish(null);
    let finish: (code: string | null) => void = () => {};
    const code = new Promise<string | null>((resolve) => {
      finish = (captured) => {
        if (this.capturing?.finish === finish) this.capturing = null;
        resolve(captured);
      };
    });
    this.capturing = { family, finish };
    return { code, cancel: () => finish(null) };
  }

  meaningOf(family: Family, code: string): Meaning | undefined {
    return meaningOf(this.context, this.bindings(), family, code);
  }

  /** `holder` tells two pads' buttons apart. */
  press(family: Family, code: string, at: number, holder = code): void {
    const meaning = this.meaningOf(family, code);
    if (this.capturing) {
      if (code !== 'Escape' && this.isCapturing(family)) this.capturing.finish(code);
      else if (code === 'Escape' || meaning === 'back') this.capturing.finish(null);
      return;
    }
    if (!meaning) return;
    this.use(DEVICES[family]);
    const mashed = this.isMashing(at) && isButton(actionOf(this.bindings()[family], code));
    if (!mashed) this.hold(holder, meaning, at);
  }

  /** Whether a menu has come up so soon after the last move that a press is still meant for the game. */
  isMashing(at: number): boolean {
    return this.context === 'menu' && at - this.lastPlayedAt < MASH_GUARD;
  }

  /** Whoever stops the game themselves expects the menu. */
  stopMashing(): void {
    this.lastPlayedAt = -Infinity;
  }

  /** For inputs that need no binding: fingers and gestures. */
  hold(holder: string, meaning: Meaning, at: number): void {
    if (this.holders.has(holder) || (isButton(meaning) && this.context !== 'playing')) return;
    const wasHeld = this.isHeld(meaning);
    this.holders.set(holder, meaning);
    if (isButton(meaning)) {
      this.lastPlayedAt = at;
      if (!wasHeld) this.events.emit('button', meaning, true, at);
    } else if (!isStep(meaning)) {
      this.stopMashing();
      this.repeat = isNavigation(meaning) ? { holder, command: meaning, at: at + REPEAT_DELAY } : null;
      this.events.emit('command', meaning);
    }
  }

  release(holder: string, at: number): void {
    const meaning = this.holders.get(holder);
    this.holders.delete(holder);
    if (this.repeat?.holder === holder) this.repeat = null;
    if (isButton(meaning) && !this.isHeld(meaning)) this.events.emit('button', meaning, false, at);
  }

  tap(meaning: Button | Command, at: number): void {
    this.hold('tap', meaning, at);
    this.release('tap', at);
  }

  releaseAll(at: number): void {
    for (const holder of [...this.holders.keys()]) this.release(holder, at);
  }

  blur(at: number): void {
    this.releaseAll(at);
    this.stopMashing();
    this.events.emit('blur');
  }

  holds(holder: string): boolean {
    return this.holders.has(holder);
  }

  isHeld(meaning: Meaning): boolean {
    if (this.holders.size === 0) return false;
    for (const held of this.holders.values()) if (held === meaning) return true;
    return false;
  }

  /** Call it after polling, so that a slow frame does not repeat what has already been let go. */
  repeatNavigation(now: number): void {
    if (!this.repeat || now < this.repeat.at) return;
    this.repeat.at = now + REPEAT_INTERVAL;
    this.events.emit('command', this.repeat.command);
  }
}
