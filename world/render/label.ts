import type { Point } from '../geometry/space.ts';
import { concealed } from '../text/concealed.ts';
import { splitMark } from '../text/names.ts';
import { rgbOf, type Rgb } from './colour.ts';
import type { Glyph, GlyphAtlas } from './glyph-atlas.ts';
import { CAP_HEIGHT, GLYPH_EM } from './glyph-painter.ts';
import { arrangeLeftToRight, graphemesOf } from './graphemes.ts';
import type { Instance, InstanceBatch } from './instance-batch.ts';
import { GLYPH_FLAGS } from './text-shader.ts';

export interface LabelStyle {
  /** The font size in metres. Capitals are `CAP_HEIGHT` of it, and are centred on the label's place. */
  readonly height: number;
  /** As `#rrggbb`; white without. */
  readonly colour?: string;
  /** Centred without. */
  readonly align?: 'left' | 'centre' | 'right';
  /** Longer text shrinks, down to `smallestFit` of its height, and is then cut, though not a name's mark. */
  readonly maxWidth?: number;
  /** `SMALLEST_FIT` without. */
  readonly smallestFit?: number;
  /** It turns to face the viewer, and has a dark outline. */
  readonly billboard?: boolean;
  readonly slanted?: boolean;
  /** Extra room after each letter, as a part of the height. */
  readonly tracking?: number;
}

export const SMALLEST_FIT = 0.7;
const ALIGNMENTS = { left: 0, centre: 0.5, right: 1 };

/** One line of text. It shows once it is placed; changes reach the picture at the batch's next update. */
export class Label {
  text = '';
  private at: { x: number; y: number; z: number } | null = null;
  private yaw = 0;
  private colour: Rgb;
  private alpha = 1;
  private zoom = 1;
  private visible = true;
  private glyphs: Glyph[] = [];
  /** Metres a texel. */
  private scale = 0;
  private laidOut = true;
  private readonly quads: Instance[] = [];

  constructor(
    private style: LabelStyle,
    private readonly atlas: GlyphAtlas,
    private readonly batch: InstanceBatch,
    private readonly owner: { readonly labels: Set<Label>; readonly changed: Set<Label> },
  ) {
    this.colour = rgbOf(style.colour ?? '#ffffff');
    owner.labels.add(this);
  }

  /** In metres, as it will be drawn. */
  get width(): number {
    if (!this.laidOut) this.layOut();
    return this.advanceOf(this.glyphs) * this.scale;
  }

  setText(given: string): void {
    const text = concealed(given);
    if (text === this.text) return;
    this.text = text;
    this.invalidate();
  }

  /** Leaves the colour as it is. */
  setStyle(style: LabelStyle): void {
    if (style === this.style) return;
    this.style = style;
    this.invalidate();
  }

  place({ x, y, z }: Point, yaw: number): void {
    const { at } = this;
    if (at && at.x === x && at.y === y && at.z === z && yaw === this.yaw) return;
    // In place, since name tags move in every frame.
    const moved = (this.at ??= { x, y, z });
    moved.x = x;
    moved.y = y;
    moved.z = z;
    this.yaw = yaw;
    this.owner.changed.add(this);
  }

  setColour(colour: string): void {
    const rgb = rgbOf(colour);
    if (rgb !== this.colour) this.owner.changed.add(this);
    this.colour = rgb;
  }

  setAlpha(alpha: number): void {
    if (alpha !== this.alpha) this.owner.changed.add(this);
    this.alpha = alpha;
  }

  /** Draws it so many times as large, without laying it out again. `width` stays as it was. */
  setZoom(zoom: number): void {
    if (zoom !== this.zoom) this.owner.changed.add(this);
    this.zoom = zoom;
  }

  setVisible(on: boolean): void {
    if (on !== this.visible) this.owner.changed.add(this);
    this.visible = on;
  }

  dispose(): void {
    this.setText('');
    this.owner.labels.delete(this);
  }

  invalidate(): void {
    this.laidOut = false;
    this.owner.changed.add(this);
  }

  draw(): void {
    const { at, batch, quads, colour, alpha, style } = this;
    let pen = -this.width * this.zoom * ALIGNMENTS[style.align ?? 'centre'];
    const scale = this.scale * this.zoom;
    const flags = (style.billboard ? GLYPH_FLAGS.billboard : 0) | (style.slanted ? GLYPH_FLAGS.slanted : 0);
    let used = 0;
    for (const { cell, metrics } of this.glyphs) {
      const { left, top, width, height, coloured } = metrics;
      if (at && this.visible && alpha > 0 && width > 0) {
        const quad = (quads[used++] ??= batch.add());
        const bottom = top - height - (GLYPH_EM * CAP_HEIGHT) / 2;
        batch.set(quad, 0, at.x, at.y, at.z, this.yaw);
        batch.set(quad, 1, pen + left * scale, bottom * scale, width * scale, height * scale);
        batch.set(quad, 2, cell, width, height, flags | (coloured ? GLYPH_FLAGS.coloured : 0));
        batch.set(quad, 3, colour[0], colour[1], colour[2], alpha);
      }
      pen += (metrics.advance + this.tracking) * scale;
    }
    while (quads.length > used) batch.remove(quads.pop()!);
  }

  private get tracking(): number {
    return (this.style.tracking ?? 0) * GLYPH_EM;
  }

  private advanceOf(glyphs: readonly Glyph[]): number {
    let advance = -this.tracking;
    for (const { metrics } of glyphs) advance += metrics.advance + this.tracking;
    return Math.max(0, advance);
  }

  private layOut(): void {
    const { atlas, style } = this;
    const maxWidth = style.maxWidth ?? Infinity;
    const fullScale = style.height / GLYPH_EM;
    const { body, mark } = splitMark(this.text);
    const markGlyphs = Array.from(mark, (sign) => atlas.hold(sign));
    const markAdvance = mark ? this.advanceOf(markGlyphs) + this.tracking : 0;
    const room = maxWidth / (fullScale * (style.smallestFit ?? SMALLEST_FIT)) - markAdvance;
    const glyphs: Glyph[] = [];
    let advance = -this.tracking;
    for (const grapheme of graphemesOf(body)) {
      const glyph = atlas.hold(grapheme);
      glyphs.push(glyph);
      if ((advance += glyph.metrics.advance + this.tracking) > room) break;
    }
    if (advance > room) {
      glyphs.push(atlas.hold('…'));
      while (glyphs.length > 1 && this.advanceOf(glyphs) > room) atlas.release(glyphs.splice(-2, 1)[0]);
    }
    arrangeLeftToRight(glyphs);
    glyphs.push(...markGlyphs);
    for (const glyph of this.glyphs) atlas.release(glyph);
    this.glyphs = glyphs;
    this.scale = Math.min(fullScale, maxWidth / this.advanceOf(glyphs));
    this.laidOut = true;
  }
}
