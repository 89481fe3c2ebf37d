import type { Equipment } from './equipment.ts';
import { FourWay, type Way } from './four-way.ts';
import { RawAxes } from './raw-axes.ts';
import type { Router } from './router.ts';
import { isPressed, Switches } from './switches.ts';

interface PadState {
  readonly index: number;
  readonly mapping: string;
  readonly axes: readonly number[];
  readonly buttons: readonly { readonly value: number }[];
}

/** Worn sticks rest as far out as 0.2 on each axis. */
const DEAD_ZONE = 0.3;
const D_PAD = [12, 13, 14, 15];

/** One axis of a stick, from 0 at the edge of the dead zone. */
export function beyondDeadZone(value: number, otherAxis: number): number {
  const length = Math.hypot(value, otherAxis);
  return length <= DEAD_ZONE ? 0 : (value / length) * Math.min(1, (length - DEAD_ZONE) / (1 - DEAD_ZONE));
}

class Pad {
  /** Left stick, then right stick. */
  readonly axes = [0, 0, 0, 0];
  readonly switches: Switches;
  private readonly sticks: FourWay[];
  private readonly codes: string[] = [];
  private readonly centred = [false, false];
  private readonly rawAxes: RawAxes;
  private rawButtons: number | null = null;

  constructor(
    private readonly router: Router,
    private readonly equipment: Equipment,
    private readonly index: number,
  ) {
    this.switches = new Switches((code, down, at) => this.send(code, down, at));
    this.sticks = [0, 1].map((stick) => new FourWay((way) => this.drops(`Stick${stick}${way}`)));
    this.rawAxes = new RawAxes(this.switches, {
      drops: (code) => this.drops(code),
      moves: (code) => /^(left|right)$/.test(router.meaningOf('pad', code) ?? ''),
      isBinding: () => router.isCapturing('pad'),
      tap: (code, at) => [true, false].forEach((down) => this.send(code, down, at)),
    });
  }

  read({ mapping, axes, buttons }: PadState, now: number): void {
    this.rawButtons = mapping === 'standard' ? null : buttons.length;
    if (mapping !== 'standard') this.rawAxes.read(axes, now);
    // An unknown pad's further axes may be triggers that rest at one end, and so may its first two.
    for (let axis = 0; axis < this.axes.length; axis++) {
      const value = this.rawAxes.isHat(axis) ? 0 : (axes[axis] ?? 0);
      if (axis < 2 && Math.abs(value) < DEAD_ZONE) this.centred[axis] = true;
      this.axes[axis] = mapping === 'standard' || this.centred[axis] ? value : 0;
    }
    this.sticks.forEach((stick, number) => {
      const before = stick.way;
      stick.read(this.axes[number * 2], this.axes[number * 2 + 1], now);
      if (stick.way === before) return;
      this.sendWay(number, before, false, now);
      this.sendWay(number, stick.way, true, now);
    });
    buttons.forEach(({ value }, button) => {
      const code = (this.codes[button] ??= `Button${button}`);
      const was = this.switches.isDown(code);
      const down = isPressed(value, was);
      const diagonal =
        down && !was && D_PAD.includes(button) && D_PAD.filter((arm) => buttons[arm]?.value).length > 1;
      if (!(diagonal && this.drops(code))) this.switches.set(code, down, now);
    });
  }

  unplug(now: number): void {
    this.switches.releaseAll(now);
    this.sticks.forEach(({ way }, number) => this.sendWay(number, way, false, now));
  }

  private drops(code: string): boolean {
    return this.router.meaningOf('pad', code) === 'hardDrop';
  }

  private sendWay(stick: number, way: Way | null, down: boolean, at: number): void {
    if (way) this.send(`Stick${stick}${way}`, down, at);
  }

  private send(code: string, down: boolean, at: number): void {
    const holder = `pad${this.index}:${code}`;
    if (!down) return this.router.release(holder, at);
    // An idle axis that is heard from for the first time does not mean that the pad is in use.
    if (code.startsWith('Axis') && !this.router.meaningOf('pad', code) && !this.router.isCapturing('pad'))
      return;
    this.equipment.usePad(this.rawButtons);
    this.router.use('pad');
    this.router.press('pad', code, at, holder);
  }
}

/** Every connected pad plays, so nobody has to pick one. */
export class Pads {
  private readonly pads = new Map<number, Pad>();

  constructor(
    private readonly router: Router,
    private readonly equipment: Equipment,
  ) {}

  get isAnyConnected(): boolean {
    return this.pads.size > 0;
  }

  poll(states: readonly (PadState | null)[], now: number): void {
    for (const [index, pad] of this.pads) {
      if (states.some((state) => state?.index === index)) continue;
      pad.unplug(now);
      this.pads.delete(index);
    }
    for (const state of states) {
      if (!state || state.mapping === 'xr-standard') continue;
      const pad = this.pads.get(state.index) ?? new Pad(this.router, this.equipment, state.index);
      this.pads.set(state.index, pad);
      pad.read(state, now);
    }
  }

  /** 0 and 1 are the left sticks' x and y; 2 and 3 the right sticks'. */
  axis(axis: number): number {
    if (!this.isAnyConnected) return 0;
    let sum = 0;
    for (const { axes } of this.pads.values()) sum += beyondDeadZone(axes[axis], axes[axis ^ 1]);
    return sum;
  }
}
