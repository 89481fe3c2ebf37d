import type { ButtonPart, ControllerShape } from '../input/controller-shape.ts';
import { FourWay, type Way } from '../input/four-way.ts';
import { isPressed, Switches } from '../input/switches.ts';
import type { ControllerState } from './reading.ts';
import { Touchpad } from './touchpad.ts';

/** The trigger goes last, so that a turn and a drop in one frame drop the turned piece. */
const PARTS: readonly ButtonPart[] = ['Upper', 'Lower', 'StickPress', 'Grip', 'Trigger'];
/** Buttons past these are thumb rests and the like, which shake nothing. */
const FELT_BUTTONS = 6;
const CENTRED = 0.35;
/** A trigger that travels this far is being pulled or let go, not rested on. */
const STIR = 0.05;

/** One controller's buttons and stick as edges. What is already down when it appears counts only once let go. */
export class Controller {
  readonly stick = { x: 0, y: 0 };
  /** Whether a finger pressed or released something in the last reading, which shakes the aim. */
  stirred: 'pressing' | 'releasing' | null = null;
  readonly touchpad: Touchpad | null;
  private readonly switches: Switches;
  private readonly fourWay: FourWay;
  private readonly seenAtRest = new Set<string>();
  private readonly values: number[] = [];

  constructor(
    readonly shape: ControllerShape,
    private readonly onEdge: (part: string, down: boolean, at: number) => void,
    drops: (part: string) => boolean,
  ) {
    this.touchpad = shape.padButton === null ? null : new Touchpad(shape, shape.padButton);
    this.switches = new Switches(onEdge);
    this.fourWay = new FourWay((way) => drops(`Stick${way}`));
  }

  isDown(part: ButtonPart): boolean {
    return this.switches.isDown(part);
  }

  /** Call it before `press`, and aim in between. */
  feel(state: ControllerState, now: number): void {
    const { buttons, axes } = state;
    this.stirred = null;
    for (let index = 0; index < FELT_BUTTONS; index++) {
      const value = buttons[index]?.value ?? 0;
      const change = value - (this.values[index] ??= value);
      if (change >= STIR) this.stirred = 'pressing';
      else if (change <= -STIR) this.stirred ??= 'releasing';
      if (Math.abs(change) >= STIR) this.values[index] = value;
    }
    this.touchpad?.read(state, now);
    if (this.shape.ways === 'touchpad') return void Object.assign(this.stick, this.touchpad?.push);
    const x = axes[2] ?? 0;
    const y = axes[3] ?? 0;
    if (x * x + y * y < CENTRED * CENTRED) this.seenAtRest.add('Stick');
    if (!this.seenAtRest.has('Stick')) return;
    this.stick.x = x;
    this.stick.y = y;
  }

  /** The stick goes first, so that a move and a drop in one frame drop the moved piece. */
  press({ buttons }: ControllerState, now: number): void {
    const before = this.fourWay.way;
    const way = this.fourWay.read(this.stick.x, this.stick.y, now);
    if (way !== before) {
      this.sendWay(before, false, now);
      this.sendWay(way, true, now);
    }
    for (const part of PARTS) {
      const input = this.shape.buttons[part];
      if (!input) continue;
      const down =
        'zone' in input
          ? this.touchpad?.zone === input.zone
          : isPressed(buttons[input.index]?.value ?? 0, this.isDown(part));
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
