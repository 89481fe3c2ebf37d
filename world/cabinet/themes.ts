import matte from '../../assets/palettes/matte.json';
import neon from '../../assets/palettes/neon.json';
import patterns from '../../assets/palettes/patterns.json';
import pixel from '../../assets/palettes/pixel.json';
import sorbet from '../../assets/palettes/sorbet.json';
import udoris from '../../assets/palettes/udoris.json';
import type { PieceType } from '../../engine/piece.ts';
import type { Settings, ThemeName } from '../storage/settings.ts';

/** A file of assets/palettes. Ghosts and glows are derived from the colours. */
export interface Theme {
  readonly colours: Readonly<Record<PieceType, string>>;
  readonly grey: string;
  /** The name of the way that a block's face is shaded. */
  readonly finish: string;
  /** For the finish `gem`: from 0, a cut gem, to 1, a boiled sweet. */
  readonly softness: number;
  /** The name of each piece's mark. */
  readonly patterns: Readonly<Record<PieceType, string>> | null;
}

export const PALETTES: Record<ThemeName, Theme> = { udoris, sorbet, matte, neon, pixel, patterns };

/** How the person likes their boards. */
export type BoardStyle = Pick<Settings, 'theme' | 'ghost' | 'grid'>;

/** As a multiple of the faint lines' brightness. */
export const GRID_STRENGTHS: Record<BoardStyle['grid'], number> = { off: 0, faint: 1, strong: 3.4 };
