import type { Emitter } from 'nanoevents';
import type { Handling } from '../../engine/handling.ts';
import { BUTTONS, type Button } from '../../engine/input.ts';
import type { Mode } from '../../engine/modes.ts';
import type { HumanDevice } from '../../server/protocol/vocabulary.ts';
import type { Context } from './actions.ts';
import type { Family } from './bindings.ts';
import { Equipment, type InputSettings } from './equipment.ts';
import { Keyboard, type Focus } from './keyboard.ts';
import { learnKey } from './labels.ts';
import { listen } from './listen.ts';
import type { Step } from './meanings.ts';
import { Pads } from './pads.ts';
import { Router, type Capture, type ControlEvents } from './router.ts';
import { TouchOverlay } from './touch-overlay.ts';

/** Where keys, sticks and thumbs want to walk and look. Each is about -1 to 1. */
export interface Motion {
  forward: number;
  right: number;
  turn: number;
  lookDown: number;
  run: boolean;
}

/** A session is `starting` until the head is first tracked. */
export type VrPhase = 'off' | 'starting' | 'on';

type LayoutNavigator = Navigator & { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };

/** Asking for pads is slow. A new one announces itself, and this finds one that does not. */
const PAD_SEARCH_INTERVAL = 250;
const NO_EXTRAS = { flip: false, undo: false };

function focusOf(target: EventTarget | null): Focus {
  if (!(target instanceof HTMLElement)) return 'world';
  if (target.isContentEditable || target.matches('input:not([type=range]), textarea, select')) return 'field';
  // A menu that has the keys gets them through the router, like a pad's buttons.
  if (target.closest('[data-driven]')) return 'world';
  return target.matches('button, a[href], summary') ? 'button' : 'world';
}

/** Connects the page's keyboard, pads and touch screen to the router. */
export class Controls {
  readonly events: Emitter<ControlEvents>;
  readonly router: Router;
  readonly equipment: Equipment;
  readonly motion: Motion = { forward: 0, right: 0, turn: 0, lookDown: 0, run: false };
  /** Decides which touch buttons there are. */
  mode: Mode | null = null;
  private readonly pads: Pads;
  private readonly touch: TouchOverlay;
  private padsDueAt = 0;
  private shownDevice = '';

  constructor(
    private readonly settings: { readonly value: InputSettings & { readonly handling: Handling } },
    canvas: HTMLCanvasElement,
    private readonly vrPhase: () => VrPhase,
  ) {
    this.equipment = new Equipment(
      () => settings.value,
      () => router.events.emit('labels'),
    );
    const router: Router = new Router(() => this.equipment.bindings);
    const keyboard = new Keyboard(router);
    // In VR the window's focus says nothing about the player.
    const loseFocus = ({ timeStamp }: Event): void =>
      vrPhase() === 'off' ? router.blur(timeStamp) : keyboard.releaseAll(timeStamp);
    this.router = router;
    this.events = router.events;
    this.pads = new Pads(router, this.equipment);
    this.touch = new TouchOverlay(router);
    listen(window, {
      keydown: (event) => keyboard.keyDown(event, focusOf(event.target)),
      blur: loseFocus,
      pointerdown: ({ pointerType }) =>
        vrPhase() === 'off' && router.use(pointerType === 'mouse' ? 'keyboard' : 'touch'),
      // A clicked button would keep the focus, and with it Space and Enter.
      click: ({ detail }) => {
        const { activeElement } = document;
        if (detail > 0 && activeElement instanceof HTMLButtonElement) activeElement.blur();
      },
    });
    // On the way down, so that a text field that stops its events cannot keep a button held.
    window.addEventListener('keyup', (event) => keyboard.keyUp(event), { capture: true });
    listen(document, { visibilitychange: (event) => document.hidden && loseFocus(event) });
    listen(canvas, { contextmenu: (event) => event.preventDefault() });
    listen(window, { gamepadconnected: () => (this.padsDueAt = 0) });
    this.useScreen();
    void this.learnLayout();
  }

  /** The last one used. */
  get device(): HumanDevice {
    return this.router.device;
  }

  /** Whose bindings to show. */
  get family(): Family {
    if (this.vrPhase() === 'on') return 'controller';
    return this.device === 'pad' ? 'pad' : 'keyboard';
  }

  get context(): Context {
    return this.router.context;
  }

  /** For a game that starts while buttons are already down. */
  get held(): Button[] {
    return BUTTONS.filter((button) => this.router.isHeld(button));
  }

  /** Buttons are sent only in `playing`; leaving it releases them. */
  setContext(context: Context): void {
    this.router.setContext(context, performance.now());
  }

  /** The next key, button or flick, which does nothing else. */
  capture(family: Family): Capture {
    return this.router.capture(family);
  }

  /** Takes the device to be this screen's usual one, until another is used. */
  useScreen(): void {
    this.router.use(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keyboard');
  }

  update(now: number): void {
    const { router, pads, motion, touch } = this;
    if (pads.isAnyConnected || now >= this.padsDueAt) this.pollPads(now);
    if (this.vrPhase() === 'off') router.repeatNavigation(now);
    this.showTouch();
    const walking = router.context === 'walking' ? 1 : 0;
    motion.forward = walking * (this.steps('forward', 'backward') - pads.axis(1) - touch.stick.y);
    motion.right = walking * (this.steps('stepRight', 'stepLeft') + pads.axis(0) + touch.stick.x);
    motion.turn = walking * (this.steps('turnRight', 'turnLeft') + pads.axis(2));
    motion.lookDown = walking * pads.axis(3);
    motion.run = router.isHeld('run');
  }

  private pollPads(now: number): void {
    this.padsDueAt = now + PAD_SEARCH_INTERVAL;
    // Some browsers offer pads to secure pages only.
    this.pads.poll(navigator.getGamepads?.() ?? [], now);
  }

  private steps(plus: Step, minus: Step): number {
    return Number(this.router.isHeld(plus)) - Number(this.router.isHeld(minus));
  }

  private showTouch(): void {
    const device = this.vrPhase() === 'off' ? this.device : 'headset';
    if (device !== this.shownDevice) document.body.dataset.device = this.shownDevice = device;
    this.touch.show(this.mode ?? NO_EXTRAS, this.settings.value.handling.softDrop === 0);
  }

  /** Only Chromium tells, and not inside a frame. Elsewhere each key is learnt when it is first pressed. */
  private async learnLayout(): Promise<void> {
    const layout = await (navigator as LayoutNavigator).keyboard?.getLayoutMap().catch(() => null);
    const changes = [...(layout ?? [])].filter(([code, typed]) => learnKey(code, typed));
    if (changes.length > 0) this.events.emit('labels');
  }
}
