import { wrap, type Measure } from './fit-text.ts';

export interface Caption {
  readonly kind: 'notice' | 'hint' | 'chat' | 'stats';
  readonly text: string;
}

/** In pixels of the same size as a menu's. Beside the game, this width ends within a view of 90°. */
export const PLATE = { width: 384, maxHeight: 448, padding: 14, textSize: 23, rowHeight: 30 };

const ROOM = PLATE.width - 2 * PLATE.padding;
export const MOST_ROWS = Math.floor((PLATE.maxHeight - 2 * PLATE.padding) / PLATE.rowHeight);

/** The captions as rows that fit the plate. Where there are too many, the first give way. */
export function rowsOf(captions: readonly Caption[], measure: Measure): Caption[] {
  return captions
    .flatMap(({ kind, text }) =>
      wrap(text, PLATE.textSize, ROOM, measure).map((row) => ({ kind, text: row })),
    )
    .slice(-MOST_ROWS);
}
