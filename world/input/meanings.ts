import type { Button } from '../../engine/input.ts';
import { EMOTE_KINDS } from '../../server/protocol/vocabulary.ts';
import type { Command, Context } from './actions.ts';
import { actionOf, type Bindings, type Family } from './bindings.ts';
import { asDPad } from './d-pad.ts';

export type Step = 'forward' | 'backward' | 'stepLeft' | 'stepRight' | 'turnLeft' | 'turnRight' | 'run';
export type Meaning = Button | Command | Step;

/** Keyboard, pad and controller codes never collide, so one table serves all three. */
type Table = Partial<Record<Command | Step, string>>;

const EMOTES: Table = Object.fromEntries(EMOTE_KINDS.map((kind, index) => [kind, `Digit${index + 1}`]));

/** In a menu, where no binding has them. */
const SOCIAL: Table = { chat: 'KeyT Button3', ...EMOTES };

const AROUND: Table = {
  interact: 'KeyE Button0',
  chat: 'KeyT Enter NumpadEnter Button6',
  cheer: 'KeyC Button2 MainLower OffLower',
  ...EMOTES,
  followLeader: 'KeyL Button3',
  menu: 'Escape Button8 Button9 MainUpper OffUpper',
};

const FIXED: Record<Context, Table> = {
  walking: {
    ...AROUND,
    forward: 'KeyW ArrowUp Button12',
    backward: 'KeyS ArrowDown Button13',
    stepLeft: 'KeyA',
    stepRight: 'KeyD',
    turnLeft: 'ArrowLeft Button14',
    turnRight: 'ArrowRight Button15',
    run: 'ShiftLeft ShiftRight Button10',
  },
  watching: {
    ...AROUND,
    menu: `${AROUND.menu} Button1`,
    togglePlay: 'Space KeyK',
    previousGame: 'BracketLeft ArrowLeft Button4 Button14 Stick0Left OffStickLeft',
    nextGame: 'BracketRight ArrowRight Button5 Button15 Stick0Right OffStickRight',
    previousPiece: 'Comma ArrowUp Button12 Stick0Up',
    nextPiece: 'Period ArrowDown Button13 Stick0Down',
    playOn: 'KeyP Button11',
  },
  playing: { menu: 'Escape Button8 Button9', hint: 'KeyH' },
  menu: {
    navUp: 'ArrowUp Button12 Stick0Up MainStickUp OffStickUp',
    navDown: 'ArrowDown Button13 Stick0Down MainStickDown OffStickDown',
    navLeft: 'ArrowLeft Button14 Stick0Left MainStickLeft OffStickLeft',
    navRight: 'ArrowRight Button15 Stick0Right MainStickRight OffStickRight',
    confirm: 'Enter NumpadEnter Space Button0 MainLower OffLower',
    back: 'Escape Button1 Button8 MainUpper',
  },
};

function meaningIn(table: Table, code: string): Meaning | undefined {
  const entry = Object.entries(table).find(([, codes]) => codes.split(' ').includes(code));
  return entry?.[0] as Meaning | undefined;
}

/** The one thing that a press means. Bindings come first in play, and never take a menu's own keys. */
export function meaningOf(
  context: Context,
  bindings: Record<Family, Bindings>,
  family: Family,
  code: string,
): Meaning | undefined {
  const fixed = meaningIn(FIXED[context], family === 'pad' ? asDPad(code, bindings.pad) : code);
  const bound = actionOf(bindings[family], code);
  if (context === 'playing') return bound ?? fixed;
  if (!fixed && bound === 'microphone') return bound;
  if (fixed || context !== 'menu') return fixed;
  if (bound === 'start' || bound === 'retry' || bound === 'undo') return bound;
  // What opens a menu closes it.
  if (meaningIn(FIXED.walking, code) === 'menu') return 'menu';
  return bound === 'pause' ? bound : meaningIn(SOCIAL, code);
}

export function isStep(meaning: Meaning): meaning is Step {
  return meaning in FIXED.walking && !(meaning in AROUND);
}
