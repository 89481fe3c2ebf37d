import { BUTTONS, type Button } from './input.ts';

const BITS = Object.fromEntries(BUTTONS.map((button, index) => [button, 1 << index])) as Record<
  Button,
  number
>;

/** The buttons that are down, as bits: a Set's adding and deleting was a tenth of a replay's time. */
export class HeldButtons {
  private bits = 0;

  get left(): boolean {
    return (this.bits & BITS.left) !== 0;
  }

  get right(): boolean {
    return (this.bits & BITS.right) !== 0;
  }

  get softDrop(): boolean {
    return (this.bits & BITS.softDrop) !== 0;
  }

  has(button: Button): boolean {
    return (this.bits & BITS[button]) !== 0;
  }

  /** False if the button already stood that way. */
  set(button: Button, down: boolean): boolean {
    const before = this.bits;
    const bit = BITS[button];
    this.bits = down ? before | bit : before & ~bit;
    return this.bits !== before;
  }

  toSet(): Set<Button> {
    return new Set(BUTTONS.filter((button) => this.has(button)));
  }
}
