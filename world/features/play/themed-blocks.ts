import { PALETTES } from '../../cabinet/themes.ts';
import type { ThemeName } from '../../storage/settings.ts';
import { blocksDrawing, type Drawing } from '../../ui/drawing.ts';

/** A picture for a menu, in the person's own block colours. `X` is grey. */
export function themedBlocks(rows: readonly string[], theme: ThemeName): Drawing {
  const { colours, grey } = PALETTES[theme];
  return blocksDrawing(rows, { ...colours, X: grey });
}
