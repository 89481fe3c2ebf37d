import type { IconName } from '../../page/icons.ts';
import { iconDrawing } from '../drawing.ts';
import { fitLines, type Measure } from '../fit-text.ts';
import type { Text } from '../items.ts';
import { SMALLEST_TEXT, type Box, type Ink, type Rect } from './boxes.ts';

export const ICON = 32;
export const INSET = 12;
export const LEADING = 1.25;

/** Puts words and icons in their places on a panel. */
export class Lettering {
  constructor(readonly measure: Measure) {}

  /** In the middle of `place`: shrunk to fit, or else in as many lines as there is room for. */
  label(place: Rect, text: string, size: number, ink: Ink = 'plain', align?: Text['align']): Box[] {
    const most = Math.max(1, Math.floor(place.height / (SMALLEST_TEXT * 1.15)));
    const fitted = fitLines(text, size, SMALLEST_TEXT, place.width, most, this.measure);
    const height = Math.min(fitted.size * LEADING, place.height / fitted.lines.length);
    const top = place.y + (place.height - height * fitted.lines.length) / 2;
    return fitted.lines.map((line, i) => ({
      ...place,
      y: top + i * height,
      height,
      text: line,
      size: fitted.size,
      ink,
      align,
    }));
  }

  icon(name: IconName | undefined, x: number, middle: number, ink: Ink, size = ICON): Box[] {
    return name
      ? [{ x, y: middle - size / 2, width: size, height: size, ink, drawing: iconDrawing(name, 'ink') }]
      : [];
  }
}
