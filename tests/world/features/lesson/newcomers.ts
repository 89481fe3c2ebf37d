import { expect, onTestFinished, vi } from 'vitest';
import { ICONS } from '../../../../world/page/icons.ts';
import { spanOf } from '../../../../world/xr/steering.ts';
import { byColumns, LIFT_UP, PULL_DOWN } from '../../../support/headset.ts';
import { booth, column, GRIP, LOWER, TRIGGER } from '../../xr/booth.ts';

// A newcomer knows where things are on their device, and nothing of the game: they do what the banner's words say.

const KEYS = { '←': 'ArrowLeft', '→': 'ArrowRight', Space: 'Space' };
const PAD_BUTTONS = { A: 0, B: 1, LB: 4, '↑': 12, '←': 14, '→': 15 };

function wear(page, vr) {
  const { router, equipment } = page.controls;
  const pass = (milliseconds) => {
    vi.advanceTimersByTime(milliseconds);
    page.seat.tick();
  };
  const stall = booth({ vr, rate: 50, at: { router, equipment, game: page.game, now: page.now, pass } });
  vi.spyOn(page.vr, 'scheme', 'get').mockImplementation(() => stall.wearer.scheme);
  return stall;
}

const dotsOf = (page) => {
  const { left, width } = spanOf(page.seat.display.marker.piece);
  return column(left, width);
};

function controllers(page, scheme) {
  const { add, click, flick, set } = wear(page, { scheme });
  const [right] = ['right', 'left'].map((side) => add('controller', side));
  const ways = {
    'stick ←': () => flick(right, -1, 0),
    'stick →': () => flick(right, 1, 0),
    'point at the dots': () => set(right, { target: dotsOf(page) }),
    'press A': () => click(right, LOWER),
    'press Right trigger': () => click(right, TRIGGER),
    'press Right grip': () => click(right, GRIP),
  };
  return ({ how }) => ways[how]();
}

function pinches(page, kind) {
  const { add, gesture, set } = wear(page);
  const hand = add(kind, 'right');
  const ways = {
    'pinch and drag': (does) => gesture(hand, byColumns(does === 'Move left' ? -1 : 1)),
    'look there, pinch, drag': () => gesture(hand, { up: 0.03 }),
    'a quick pinch': () => gesture(hand),
    'pinch, pull down, let go': () => gesture(hand, PULL_DOWN),
    'pinch and lift': () => gesture(hand, LIFT_UP),
  };
  return ({ does, how }) => {
    if (kind === 'gaze' && page.seat.display.marker) set(hand, { target: dotsOf(page) });
    ways[how](does);
  };
}

/** Each takes up its device, and returns how it obeys one instruction. */
export const NEWCOMERS = {
  keyboard(page) {
    page.controls.router.use('keyboard');
    return ({ how }) => {
      const [, cap] = /^press (.+)/.exec(how);
      page.strike(KEYS[cap] ?? `Key${cap}`);
    };
  },
  pad(page) {
    const buttons = Array.from({ length: 17 }, () => ({ value: 0 }));
    const pad = { index: 0, mapping: 'standard', axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [pad];
    dispatchEvent(new Event('gamepadconnected'));
    onTestFinished(() => delete navigator.getGamepads);
    const push = (cap) => {
      for (const value of [1, 0]) {
        buttons[PAD_BUTTONS[cap]].value = value;
        vi.advanceTimersByTime(50);
        page.frame();
      }
    };
    page.frame();
    push('→');
    return ({ how }) => push(/^press (.+)/.exec(how)[1]);
  },
  touch(page) {
    page.controls.router.use('touch');
    page.frame();
    const fire = (target, type) => {
      const event = new PointerEvent(type, { pointerId: 1, pointerType: 'touch', bubbles: true });
      target.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: page.now }));
    };
    return ({ icon }) => {
      const button = [...document.querySelectorAll('[data-device=touch] .touch-button')].find(
        (drawn) => drawn.querySelector('path').getAttribute('d') === ICONS[icon],
      );
      page.frame();
      expect(button.dataset.action).toBe(document.body.dataset.lit);
      for (const type of ['pointerdown', 'pointerup']) fire(button, type);
    };
  },
  stick: (page) => controllers(page, 'stick'),
  ray: (page) => controllers(page, 'point'),
  hands: (page) => pinches(page, 'hand'),
  gaze: (page) => pinches(page, 'gaze'),
};

/** What the banner asks for just now, or null. */
export function instructionOn(page) {
  const item =
    page.menu?.place === 'banner' && page.items.find(({ text }) => /^(Move|Turn|Drop|Hold).*: /.test(text));
  if (!item) return null;
  const [does, how] = item.text.split(': ');
  return { does, how, icon: item.icon };
}
