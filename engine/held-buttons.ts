import { BUTTONS, type Button } from './input.ts';

const bitOf = (button: Button): number => 1 << BUTTONS.indexOf(button);

/** The buttons that are down, as bits: a Set's adding and deleting was a tenth of a replay's time. */
export class HeldButtons {
  private bits = 0;

  has(button: Button): boolean {
    return (this.bits & bitOf(button)) !== 0;
  }

  /** False if the button already stood that way. */
  set(button: Button, down: boolean): boolean {
    const before = this.bits;
    this.bits = down ? before | bitOf(button) : before & ~bitOf(button);
    return this.bits !== before;
  }

  toSet(): Set<Button> {
    return new Set(BUTTONS.filter((button) => this.has(button)));
  }
}
