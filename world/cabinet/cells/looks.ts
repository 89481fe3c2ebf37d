import { PIECE_TYPES } from '../../../engine/piece.ts';
import { GREY } from '../../../engine/row.ts';
import { rgbOf } from '../../render/colour.ts';
import type { Theme } from '../themes.ts';
import { patternNumber } from './patterns.ts';

// A look is a palette index: 0 empty, 1 to 7 the pieces, 8 grey, 9 to 15 their ghosts, 16 to 22 their glows.
export const PALETTE_SIZE = 23;
export const FIRST_GHOST = GREY + 1;
export const FIRST_GLOW = FIRST_GHOST + PIECE_TYPES.length;

export function ghostOf(colour: number): number {
  return FIRST_GHOST + colour - 1;
}

/** Grey has no glow of its own, and borrows the first. */
export function glowOf(colour: number): number {
  return colour === GREY ? FIRST_GLOW : FIRST_GLOW + colour - 1;
}

export function isGhost(look: number): boolean {
  return look >= FIRST_GHOST && look < FIRST_GLOW;
}

/** A filled look's red, green, blue and pattern number. */
export function paintOf(theme: Theme, look: number): [number, number, number, number] {
  if (look === GREY) return [...rgbOf(theme.grey), 0];
  const type = PIECE_TYPES[(look < GREY ? look - 1 : look - FIRST_GHOST) % PIECE_TYPES.length];
  return [...rgbOf(theme.colours[type]), theme.patterns ? patternNumber(theme.patterns[type]) : 0];
}
