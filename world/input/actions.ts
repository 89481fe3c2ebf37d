import { BUTTONS, type Button } from '../../engine/input.ts';
import type { EmoteKind } from '../../server/protocol/vocabulary.ts';

/** What can be bound. */
export const ACTIONS = [...BUTTONS, 'start', 'pause', 'retry', 'undo', 'microphone'] as const;
export type Action = (typeof ACTIONS)[number];

export const NAVIGATION = ['navUp', 'navDown', 'navLeft', 'navRight'] as const;

export type Command =
  | Exclude<Action, Button>
  | 'menu'
  | 'interact'
  | 'chat'
  | 'cheer'
  | EmoteKind
  | 'nextGame'
  | 'previousGame'
  | 'nextPiece'
  | 'previousPiece'
  | 'playOn'
  | 'hint'
  | 'followLeader'
  | 'togglePlay'
  | (typeof NAVIGATION)[number]
  | 'confirm'
  | 'back';

export type Context = 'walking' | 'watching' | 'playing' | 'menu';

export function isNavigation(name: string): name is (typeof NAVIGATION)[number] {
  return NAVIGATION.some((command) => command === name);
}

export function isButton(name: string | null | undefined): name is Button {
  return BUTTONS.includes(name as Button);
}
