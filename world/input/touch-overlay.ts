import { BUTTONS } from '../../engine/input.ts';
import { iconElement } from '../page/icons.ts';
import { t } from '../text/translate.ts';
import { listen } from './listen.ts';
import { beyondDeadZone } from './pads.ts';
import type { Router } from './router.ts';
import './touch-overlay.css';

const TOUCH_ACTIONS = [...BUTTONS, 'undo', 'pause'] as const;
type TouchAction = (typeof TOUCH_ACTIONS)[number];

/** A thumb may slide between these without lifting. Nothing that cannot be taken back is among them. */
const SLIDING: readonly string[] = ['left', 'right', 'softDrop'];

function add(parent: Element, className: string): HTMLElement {
  const element = parent.appendChild(document.createElement('div'));
  element.className = className;
  return element;
}

/** The on-screen stick and buttons. The style sheet decides what shows, and where. */
export class TouchOverlay {
  /** The walking stick, from -1 to 1, with y running down. */
  readonly stick = { x: 0, y: 0 };
  private readonly root = add(document.body, 'touch');
  private readonly buttons = new Map<Element | null, TouchAction>();
  private readonly fingers = new Map<number, TouchAction>();
  private shownLook = -1;
  private shownContext = '';

  constructor(private readonly router: Router) {
    this.addStick();
    this.addButtons();
    listen(this.root, { contextmenu: (event) => event.preventDefault() });
  }

  /** `extras` are the buttons that only some modes have. A tap of soft drop is a step, unless that is instant. */
  show(extras: { readonly flip: boolean; readonly undo: boolean }, dropsAtOnce: boolean): void {
    const { root, router } = this;
    const look = 4 * Number(dropsAtOnce) + 2 * Number(extras.flip) + Number(extras.undo);
    if (look === this.shownLook && router.context === this.shownContext) return;
    this.shownLook = look;
    root.classList.toggle('touch-step', dropsAtOnce);
    root.classList.toggle('touch-flip', extras.flip);
    root.classList.toggle('touch-undo', extras.undo);
    if (router.context === this.shownContext) return;
    root.dataset.context = this.shownContext = router.context;
    for (const [button, action] of this.buttons) button?.setAttribute('aria-label', t(`action.${action}`));
  }

  private addButtons(): void {
    const group = add(this.root, 'touch-playing');
    for (const action of TOUCH_ACTIONS) {
      const button = add(group, 'touch-button');
      button.role = 'button';
      button.dataset.action = action;
      button.append(iconElement(action));
      this.buttons.set(button, action);
    }
    listen(group, {
      pointerdown: (event) => {
        group.setPointerCapture(event.pointerId);
        this.moveFinger(event, this.buttons.get(event.target as Element));
      },
      pointermove: (event) => {
        const from = this.fingers.get(event.pointerId);
        if (!from || !SLIDING.includes(from)) return;
        const to = this.buttons.get(document.elementFromPoint(event.clientX, event.clientY));
        if (to && to !== from && SLIDING.includes(to)) this.moveFinger(event, to);
      },
      // Or the tap on Pause would also click whatever its menu has put under the finger.
      touchend: (event) => event.preventDefault(),
      pointerup: (event) => this.moveFinger(event),
      pointercancel: (event) => this.moveFinger(event),
    });
  }

  private moveFinger({ pointerId, timeStamp }: PointerEvent, to?: TouchAction): void {
    const holder = `finger${pointerId}`;
    this.router.release(holder, timeStamp);
    this.fingers.delete(pointerId);
    if (to) {
      this.fingers.set(pointerId, to);
      this.router.hold(holder, to, timeStamp);
    }
    const pressed = [...this.fingers.values()];
    for (const [button, action] of this.buttons)
      button?.classList.toggle('touch-down', pressed.includes(action));
  }

  private addStick(): void {
    const base = add(this.root, 'touch-stick');
    const knob = add(base, 'touch-knob');
    const push = (x: number, y: number): void => {
      this.stick.x = beyondDeadZone(x, y);
      this.stick.y = beyondDeadZone(y, x);
      const reach = 60 / Math.max(1, Math.hypot(x, y));
      knob.style.translate = `${x * reach}% ${y * reach}%`;
    };
    const follow = ({ clientX, clientY, pointerId }: PointerEvent): void => {
      if (!base.hasPointerCapture(pointerId)) return;
      const { left, top, width } = base.getBoundingClientRect();
      push(((clientX - left) / width) * 2 - 1, ((clientY - top) / width) * 2 - 1);
    };
    listen(base, {
      pointerdown: (event) => {
        base.setPointerCapture(event.pointerId);
        follow(event);
      },
      pointermove: follow,
      pointerup: () => push(0, 0),
      pointercancel: () => push(0, 0),
    });
  }
}
