import type { BotLevel } from '../../engine/brain/ladder.ts';
import type { Mind } from '../../engine/hands/hands.ts';

/** A mind for the length of one game. */
export interface GameMind {
  readonly ask: Mind;
  /** It can play no more, and so has lost. */
  readonly hasFailed?: boolean;
  /** No answer comes after this. */
  close(): void;
}

export interface Casting {
  readonly level: BotLevel;
  readonly seed: number;
  /** It is nobody's opponent, and so gives way first. */
  readonly forShow: boolean;
}

/** Where the ladder's bots think. */
export interface Thinkers {
  mindFor(casting: Casting): GameMind;
}

/** The outside bots that the operator offers. A hall knows their names, and never their commands. */
export interface Guests {
  readonly names: readonly string[];
  /** Holds one of the process's places for a guest bot. Null if they are all taken. */
  admit(name: string): Guest | null;
}

export interface Guest {
  /** Starts its program. */
  newMind(): GameMind;
  /** Gives its place back. */
  leave(): void;
}
