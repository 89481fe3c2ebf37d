import { WELL_ROWS } from '../field.ts';
import type { Game } from '../game.ts';
import { fallTime, INSTANT_GRAVITY_LEVEL } from '../gravity.ts';
import { DEFAULT_HANDLING, HANDLING_RANGES, type Handling } from '../handling.ts';
import type { Piece } from '../piece.ts';

/** How quickly a bot plays, in milliseconds. A rung of the ladder is one. */
export interface Pace {
  /** Before each piece's first press. */
  readonly think: number;
  /** Between presses. */
  readonly tap: number;
  readonly holdsToWall: boolean;
}

/** Hurried by gravity, a bot still looks this long at a piece. It is well inside the lock delay. */
const GLANCE = 250;

/** The settings that a person of this pace would choose. Hands work with any, but slow ones slow them. */
export function handlingFor({ tap, holdsToWall }: Pace): Handling {
  const [quickest, slowest] = HANDLING_RANGES.das;
  const das = Math.min(slowest, Math.max(quickest, tap));
  return { ...DEFAULT_HANDLING, dropGuard: 0, ...(holdsToWall && { das, arr: 0, softDrop: 0 }) };
}

/** The rows that a piece falls in a millisecond. */
export function gravityIn({ mode, options, tally }: Game): number {
  if (!mode.gravity || options.gravity === false) return 0;
  return tally.level >= INSTANT_GRAVITY_LEVEL ? Infinity : WELL_ROWS / fallTime(tally.level, WELL_ROWS);
}

/** Like a person, a bot cuts its thought short to steer a piece that is about to land. */
export function pauseBefore(piece: Piece, game: Game, { think }: Pace): number {
  const gravity = gravityIn(game);
  const halfWayDown = gravity === 0 ? Infinity : game.field.dropDistance(piece) / 2 / gravity;
  return Math.min(think, Math.max(GLANCE, Math.floor(halfWayDown)));
}
