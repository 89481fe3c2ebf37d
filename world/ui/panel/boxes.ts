import type { Drawing } from '../drawing.ts';
import type { Text, Tone } from '../items.ts';

/** No text is drawn smaller. Like every length here, it is in the panel's pixels. */
export const SMALLEST_TEXT = 22;

export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export type Fill = 'button' | 'primary' | 'selected' | 'disabled' | 'groove' | 'level' | 'plate' | 'knob';
export type Ink = Tone | 'accent' | 'dark';

/** One rectangle of the picture: a plate, a line of text or a drawing. */
export interface Box extends Rect {
  readonly fill?: Fill;
  /** In place of the fill's or the ink's own. */
  readonly colour?: string;
  /** It is outlined while this item has the focus. */
  readonly owner?: string;
  readonly text?: string;
  readonly size?: number;
  readonly ink?: Ink;
  readonly align?: Text['align'];
  readonly drawing?: Drawing;
}

/** A place that takes a press. `across` runs from 0 at its left edge to 1 at its right, and `down` from its top. */
export interface Hotspot extends Rect {
  readonly name: string;
  readonly owner: string;
  readonly drags?: boolean;
  /** `goesOn`: it is being dragged. */
  press(across: number, down: number, goesOn: boolean): void;
  release?(): void;
}

/** An item, or a line of them, with its top left corner at the origin. */
export interface Block {
  readonly height: number;
  readonly boxes: Box[];
  readonly hotspots: Hotspot[];
}

export function moved<Part extends Rect>(parts: readonly Part[], right: number, down: number): Part[] {
  return parts.map((part) => ({ ...part, x: part.x + right, y: part.y + down }));
}
