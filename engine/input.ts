/** Those of replay version 1. */
export const FIRST_BUTTONS = ['left', 'right', 'softDrop', 'hardDrop', 'cw', 'ccw', 'flip', 'hold'] as const;
export const BUTTONS = [...FIRST_BUTTONS, 'stepDown'] as const;
export type Button = (typeof BUTTONS)[number];

/** A log may start this long before the first spawn. */
export const COUNTDOWN_TIME = 3000;
export const MAX_GAME_TIME = 6 * 60 * 60 * 1000;
export const MAX_GARBAGE_LINES = 40;

/** One entry of a game's log; `time` is in whole milliseconds from the first spawn. */
export type Input =
  | readonly [time: number, button: Button, edge: 'down' | 'up']
  | readonly [time: number, kind: 'garbage', lines: number]
  | readonly [time: number, kind: 'undo'];

/** An input as one integer below 2^31, for the wire and for long logs. */
export type PackedInput = number;

// Codes: two for each button, then undo, then garbage by its number of lines.
const CODES = 64;
const UNDO_CODE = BUTTONS.length * 2;

export function packInput(input: Input): PackedInput {
  const base = (input[0] + COUNTDOWN_TIME) * CODES;
  if (input[1] === 'undo') return base + UNDO_CODE;
  if (input[1] === 'garbage') return base + UNDO_CODE + input[2];
  return base + BUTTONS.indexOf(input[1]) * 2 + (input[2] === 'up' ? 1 : 0);
}

export function unpackInput(packed: PackedInput): Input {
  const time = Math.floor(packed / CODES) - COUNTDOWN_TIME;
  const code = packed % CODES;
  if (code === UNDO_CODE) return [time, 'undo'];
  if (code > UNDO_CODE) return [time, 'garbage', code - UNDO_CODE];
  return [time, BUTTONS[code >> 1], code & 1 ? 'up' : 'down'];
}
