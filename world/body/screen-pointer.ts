import { listen } from '../input/listen.ts';
import type { Ray } from '../geometry/space.ts';
import './screen-pointer.css';

/** The hall as a pointer meets it. */
interface Lookout {
  /** Through a pixel of the canvas, or through its middle. */
  rayAt(pixel: { x: number; y: number } | null): Ray;
  /** Whether the view may be turned now. */
  canLook(): boolean;
  look(right: number, down: number): void;
  /** Tells whether there was something to pick. */
  pick(ray: Ray): boolean;
}

interface Press {
  x: number;
  y: number;
  travelled: number;
}

/** A press that travels further than this many pixels is a drag. */
const CLICK_SLOP = 10;
const LOCKED_RADIANS_PER_PIXEL = 0.0022;
const DRAG_RADIANS_PER_PIXEL = 0.0045;

function nameOf({ pointerType, pointerId }: PointerEvent): string {
  return pointerType === 'mouse' ? 'mouse' : `touch${pointerId}`;
}

/** The mouse and fingers on the canvas: looking about and picking. */
export class ScreenPointer {
  private readonly presses = new Map<string, Press>();
  private readonly sight = document.body.appendChild(document.createElement('div'));
  private locked = false;
  private isOnTarget = false;
  private cursor: { x: number; y: number } | null = null;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly lookout: Lookout,
  ) {
    this.sight.className = 'sight';
    canvas.classList.add('pointed');
    listen(document, {
      pointerlockchange: () => {
        // eslint-disable-next-line oldest/scripts -- iOS has no lock, and never sends this.
        this.locked = document.pointerLockElement === canvas;
        this.sight.classList.toggle('sight-on', this.locked);
      },
    });
    listen(canvas, {
      pointerdown: (event) => this.down(event),
      pointermove: (event) => this.move(event),
      pointerup: (event) => this.up(event),
      // Or a tap would also click whatever the menu that it opened has put under the finger.
      touchend: (event) => event.preventDefault(),
      pointercancel: (event) => this.leave(nameOf(event)),
      pointerleave: (event) => this.leave(nameOf(event)),
    });
  }

  /** Walking by keys or sticks hands the aim back to the middle of the view, until the mouse moves again. */
  forgetCursor(): void {
    this.cursor = null;
  }

  /** What the person is aiming along. */
  aim(): Ray | null {
    if (this.locked && !this.lookout.canLook()) document.exitPointerLock?.();
    if (this.cursor && !this.locked) return this.lookout.rayAt(this.cursor);
    return this.lookout.canLook() ? this.lookout.rayAt(null) : null;
  }

  show(onTarget: boolean): void {
    if (onTarget === this.isOnTarget) return;
    this.isOnTarget = onTarget;
    this.sight.classList.toggle('sight-target', onTarget);
    this.canvas.classList.toggle('pointed-target', onTarget);
  }

  private rayOf({ offsetX, offsetY }: PointerEvent): Ray {
    return this.lookout.rayAt(this.locked ? null : { x: offsetX, y: offsetY });
  }

  private down(event: PointerEvent): void {
    if (event.button !== 0) return;
    this.presses.set(nameOf(event), { x: event.clientX, y: event.clientY, travelled: 0 });
    if (!this.locked) this.canvas.setPointerCapture(event.pointerId);
  }

  private move(event: PointerEvent): void {
    const { lookout } = this;
    // eslint-disable-next-line oldest/scripts -- Movement is used only under a lock.
    const { clientX, clientY, movementX, movementY } = event;
    if (this.locked)
      return lookout.look(movementX * LOCKED_RADIANS_PER_PIXEL, movementY * LOCKED_RADIANS_PER_PIXEL);
    const name = nameOf(event);
    const press = this.presses.get(name);
    if (name === 'mouse') this.cursor = { x: event.offsetX, y: event.offsetY };
    if (!press) return;
    const [right, down] = [clientX - press.x, clientY - press.y];
    Object.assign(press, { x: clientX, y: clientY, travelled: press.travelled + Math.hypot(right, down) });
    if (press.travelled > CLICK_SLOP && lookout.canLook())
      lookout.look(right * DRAG_RADIANS_PER_PIXEL, down * DRAG_RADIANS_PER_PIXEL);
  }

  private up(event: PointerEvent): void {
    const [name, ray] = [nameOf(event), this.rayOf(event)];
    const press = this.presses.get(name);
    this.presses.delete(name);
    if (!press || press.travelled > CLICK_SLOP || this.lookout.pick(ray)) return;
    // The browser refuses a lock asked for just after Esc, and dragging still looks about.
    if (name === 'mouse' && this.lookout.canLook())
      void Promise.resolve(this.canvas.requestPointerLock?.()).catch(() => {});
  }

  private leave(name: string): void {
    this.presses.delete(name);
    if (name === 'mouse') this.cursor = null;
  }
}
