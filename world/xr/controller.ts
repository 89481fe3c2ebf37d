import { FourWay, type Way } from '../input/four-way.ts';
import { isPressed, Switches } from '../input/switches.ts';
import type { ControllerState } from './reading.ts';

/** By their place in the `xr-standard` mapping. */
const PARTS = Object.entries({ Trigger: 0, Grip: 1, StickPress: 3, Lower: 4, Upper: 5 });
const CENTRED = 0.35;
/** A trigger that travels this far is being pulled or let go, not rested on. */
const STIR = 0.05;

/** One controller's buttons and stick as edges. What is already down when it appears counts only once let go. */
export class Controller {
  readonly stick = { x: 0, y: 0 };
  /** Whether a finger pressed or released something in the last reading, which shakes the aim. */
  stirred: 'pressing' | 'releasing' | null = null;
  private readonly switches: Switches;
  private readonly fourWay: FourWay;
  private readonly seenAtRest = new Set<string>();
  private readonly values = new Map<string, number>();

  constructor(
    private readonly onEdge: (part: string, down: boolean, at: number) => void,
    drops: (part: string) => boolean,
  ) {
    this.switches = new Switches(onEdge);
    this.fourWay = new FourWay((way) => drops(`Stick${way}`));
  }

  /** Call it before `press`, and aim in between. */
  feel({ buttons, axes }: ControllerState): void {
    this.stirred = null;
    for (const [part, index] of PARTS) {
      const value = buttons[index]?.value ?? 0;
      const change = value - (this.values.get(part) ?? value);
      if (change >= STIR) this.stirred = 'pressing';
      else if (change <= -STIR) this.stirred ??= 'releasing';
      if (!this.values.has(part) || Math.abs(change) >= STIR) this.values.set(part, value);
    }
    const [x, y] = [axes[2] ?? 0, axes[3] ?? 0];
    if (Math.hypot(x, y) < CENTRED) this.seenAtRest.add('Stick');
    if (this.seenAtRest.has('Stick')) Object.assign(this.stick, { x, y });
  }

  /** The stick goes first, so that a move and a drop in one frame drop the moved piece. */
  press({ buttons }: ControllerState, now: number): void {
    const before = this.fourWay.way;
    const way = this.fourWay.read(this.stick.x, this.stick.y, now);
    if (way !== before) {
      this.sendWay(before, false, now);
      this.sendWay(way, true, now);
    }
    for (let i = PARTS.length - 1; i >= 0; i--) {
      const [part, index] = PARTS[i];
      const down = isPressed(buttons[index]?.value ?? 0, this.switches.isDown(part));
      if (!down) this.seenAtRest.add(part);
      if (this.seenAtRest.has(part)) this.switches.set(part, down, now);
    }
  }

  disconnect(now: number): void {
    this.switches.releaseAll(now);
    this.sendWay(this.fourWay.way, false, now);
  }

  private sendWay(way: Way | null, down: boolean, at: number): void {
    if (way) this.onEdge(`Stick${way}`, down, at);
  }
}
