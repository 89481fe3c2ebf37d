import { ACTIONS, type Action } from './actions.ts';

/**
 * Keyboard codes are `KeyboardEvent.code`. Pad codes are `Button3` or `Stick0Left`, numbered as in the standard
 * mapping; a pad without it also has `HatLeft` or `Axis6Minus`.
 * Controller codes start with `Main` or `Off`, so that changing hands mirrors them.
 */
export const FAMILIES = ['keyboard', 'pad', 'controller'] as const;
export type Family = (typeof FAMILIES)[number];
export type Bindings = Readonly<Record<Action, readonly string[]>>;

const STANDARD_KEYS: Bindings = {
  left: ['ArrowLeft'],
  right: ['ArrowRight'],
  softDrop: ['ArrowDown'],
  hardDrop: ['Space'],
  cw: ['KeyX', 'ArrowUp'],
  ccw: ['KeyZ'],
  flip: ['KeyA'],
  hold: ['KeyC'],
  stepDown: ['KeyS'],
  start: ['Enter'],
  pause: ['KeyP'],
  retry: ['KeyR'],
  undo: ['Backspace'],
  microphone: ['KeyM'],
};

export const KEYBOARD_PRESETS: Record<'standard' | 'udoris', Bindings> = {
  standard: STANDARD_KEYS,
  udoris: {
    ...STANDARD_KEYS,
    hardDrop: ['ArrowUp'],
    cw: ['KeyG'],
    ccw: ['KeyF'],
    hold: ['KeyH', 'KeyB'],
    start: ['KeyU'],
  },
};

export const DEFAULT_BINDINGS: Record<Family, Bindings> = {
  keyboard: STANDARD_KEYS,
  pad: {
    left: ['Button14', 'Stick0Left', 'HatLeft'],
    right: ['Button15', 'Stick0Right', 'HatRight'],
    softDrop: ['Button13', 'Stick0Down', 'HatDown'],
    hardDrop: ['Button12', 'Button3', 'HatUp'],
    cw: ['Button1'],
    ccw: ['Button0'],
    flip: ['Button2'],
    hold: ['Button4', 'Button5'],
    stepDown: ['Button10'],
    start: [],
    pause: ['Button9'],
    retry: ['Button11'],
    undo: ['Button6'],
    microphone: ['Button7'],
  },
  // The main hand alone can play. Nothing that a tight grip presses by accident throws a run away.
  controller: {
    left: ['OffStickLeft', 'MainStickLeft'],
    right: ['OffStickRight', 'MainStickRight'],
    softDrop: ['OffStickDown', 'MainStickDown'],
    hardDrop: ['MainTrigger'],
    cw: ['MainLower'],
    ccw: ['MainUpper'],
    flip: ['OffLower'],
    hold: ['OffTrigger', 'MainGrip'],
    stepDown: [],
    start: [],
    pause: ['OffUpper', 'MainStickPress'],
    retry: [],
    undo: ['OffGrip'],
    microphone: ['OffStickPress'],
  },
};

/** Older settings lack the step, and its default must not take a key that they gave to something else. */
const STEP_LAST = [...ACTIONS.filter((action) => action !== 'stepDown'), 'stepDown'] as const;

export function actionOf(bindings: Bindings, code: string): Action | undefined {
  return STEP_LAST.find((action) => bindings[action].includes(code));
}

export function keepCodes(bindings: Bindings, keeps: (code: string) => boolean): Bindings {
  const entries = ACTIONS.map((action) => [action, bindings[action].filter(keeps)]);
  return Object.fromEntries(entries) as Bindings;
}

export function unbind(bindings: Bindings, code: string): Bindings {
  return keepCodes(bindings, (bound) => bound !== code);
}

/** Adds `code` to `action`, taking it from any other. */
export function rebind(bindings: Bindings, action: Action, code: string): Bindings {
  const freed = unbind(bindings, code);
  return { ...freed, [action]: [...freed[action], code] };
}
