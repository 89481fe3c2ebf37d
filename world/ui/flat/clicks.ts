import type { MenuDriver } from '../menu-driver.ts';

/** A finger that travels further than this many pixels was sliding, whatever the browser makes of it. */
const SLOP = 10;

interface Press {
  readonly id: string;
  readonly x: number;
  readonly y: number;
  isSpoilt: boolean;
}

type Handlers = Partial<
  Record<`onPointer${'Down' | 'Move' | 'Up' | 'Cancel' | 'Leave'}` | 'onClick', (event: PointerEvent) => void>
>;

/** Lets through only the clicks that somebody meant. */
export class Clicks {
  private press: Press | null = null;
  private held: (() => void) | null = null;
  /** The menu that took the last click. */
  private clickedSerial = -1;

  constructor(
    private readonly driver: MenuDriver,
    /** Whether a press at this time is still meant for the game that has just ended. */
    private readonly isMashing: (at: number) => boolean,
  ) {}

  /** The handlers for a button of the control `id`. */
  of(id: string, press: () => void, release?: () => void): Handlers {
    if (release) return this.ofHeld(press, release);
    return {
      onPointerDown: ({ clientX: x, clientY: y, timeStamp }) =>
        (this.press = { id, x, y, isSpoilt: this.isMashing(timeStamp) }),
      onPointerMove: (event) => this.follow(event),
      onPointerUp: (event) => this.follow(event),
      onClick: (event) => this.isMeant(id, event) && this.act(id, press, event.detail > 0),
    };
  }

  drag(id: string, move: () => void, isSilent = false): void {
    this.driver.focusOn(id, 'pointer');
    if (!isSilent) return this.driver.act(move, 'focus');
    move();
    this.driver.refresh();
  }

  private act(id: string, action: () => void, byPointer: boolean): void {
    this.clickedSerial = this.driver.serial;
    this.driver.focusOn(id, byPointer ? 'pointer' : null);
    this.driver.act(action, id === 'back' ? 'back' : 'select');
  }

  private follow({ clientX, clientY, pointerType }: PointerEvent): void {
    const { press } = this;
    if (press && pointerType !== 'mouse')
      press.isSpoilt ||= Math.hypot(clientX - press.x, clientY - press.y) > SLOP;
  }

  /** `detail` counts the clicks of a run, and is 0 for a key's or a screen reader's. */
  private isMeant(id: string, { detail }: MouseEvent): boolean {
    const { press } = this;
    this.press = null;
    if (detail === 0) return true;
    // The first click of a double one opened this menu.
    if (detail === 2 && this.clickedSerial !== this.driver.serial) return false;
    // A browser may give a tap to the button nearest to where it landed.
    return !(press?.id === id && press.isSpoilt);
  }

  private ofHeld(press: () => void, release: () => void): Handlers {
    const letGo = (): void => {
      this.held?.();
      this.held = null;
    };
    return {
      onPointerDown: () => {
        letGo();
        this.held = release;
        press();
      },
      onPointerUp: letGo,
      onPointerCancel: letGo,
      onPointerLeave: letGo,
      onClick: ({ detail }) => detail === 0 && [press, release].forEach((edge) => edge()),
    };
  }
}
