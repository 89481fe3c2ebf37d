import type { Point } from '../geometry/space.ts';
import { concealed } from '../text/concealed.ts';
import { splitMark } from '../text/names.ts';
import { rgbOf, type Rgb } from './colour.ts';
import type { Glyph, GlyphAtlas } from './glyph-atlas.ts';
import { CAP_HEIGHT, GLYPH_EM } from './glyph-painter.ts';
import { arrangeLeftToRight, graphemesOf, isPlain } from './graphemes.ts';
import { FLOATS, type Instance, type InstanceBatch } from './instance-batch.ts';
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

/** The glyph that is being written to the batch. */
const quad = new Float32Array(FLOATS);

export interface LabelOwner {
  readonly labels: Set<Label>;
  /** Asks for one call of the label's `draw`. */
  queue(label: Label): void;
}

/** One line of text. It shows once it is placed; changes reach the picture at the batch's next update. */
export class Label {
  text = '';
  private at: { x: number; y: number; z: number } | null = null;
  private yaw = 0;
  private colour: string;
  private rgb: Rgb;
  private alpha = 1;
  private zoom = 1;
  private visible = true;
  private glyphs: Glyph[] = [];
  /** Metres a texel. */
  private scale = 0;
  /** In texels. */
  private advance = 0;
  private laidOut = true;
  private isQueued = false;
  private readonly quads: Instance[] = [];

  constructor(
    private style: LabelStyle,
    private readonly atlas: GlyphAtlas,
    private readonly batch: InstanceBatch,
    private readonly owner: LabelOwner,
  ) {
    this.colour = style.colour ?? '#ffffff';
    this.rgb = rgbOf(this.colour);
    owner.labels.add(this);
  }

  /** In metres, as it will be drawn. */
  get width(): number {
    if (!this.laidOut) this.layOut();
    return this.advance * this.scale;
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
    this.touch();
  }

  setColour(colour: string): void {
    if (colour === this.colour) return;
    this.rgb = rgbOf(colour);
    this.colour = colour;
    this.touch();
  }

  setAlpha(alpha: number): void {
    if (alpha !== this.alpha) this.touch();
    this.alpha = alpha;
  }

  /** Draws it so many times as large, without laying it out again. `width` stays as it was. */
  setZoom(zoom: number): void {
    if (zoom !== this.zoom) this.touch();
    this.zoom = zoom;
  }

  setVisible(on: boolean): void {
    if (on !== this.visible) this.touch();
    this.visible = on;
  }

  dispose(): void {
    this.setText('');
    this.owner.labels.delete(this);
  }

  invalidate(): void {
    this.laidOut = false;
    this.touch();
  }

  draw(): void {
    if (!this.laidOut) this.layOut();
    this.isQueued = false;
    const { at, batch, quads } = this;
    const used = at && this.visible && this.alpha > 0 ? this.writeGlyphs(at) : 0;
    while (quads.length > used) batch.remove(quads.pop()!);
  }

  /** Tells how many quads they took. */
  private writeGlyphs(at: Point): number {
    const { batch, quads, glyphs, rgb, style, tracking } = this;
    const scale = this.scale * this.zoom;
    const flags = (style.billboard ? GLYPH_FLAGS.billboard : 0) | (style.slanted ? GLYPH_FLAGS.slanted : 0);
    let pen = -this.advance * ALIGNMENTS[style.align ?? 'centre'];
    let used = 0;
    quad[0] = at.x;
    quad[1] = at.y;
    quad[2] = at.z;
    quad[3] = this.yaw;
    quad[12] = rgb[0];
    quad[13] = rgb[1];
    quad[14] = rgb[2];
    quad[15] = this.alpha;
    for (let index = 0; index < glyphs.length; index++) {
      const { cell, metrics } = glyphs[index];
      if (metrics.width > 0) {
        quad[4] = (pen + metrics.left) * scale;
        quad[5] = (metrics.top - metrics.height - (GLYPH_EM * CAP_HEIGHT) / 2) * scale;
        quad[6] = metrics.width * scale;
        quad[7] = metrics.height * scale;
        quad[8] = cell;
        quad[9] = metrics.width;
        quad[10] = metrics.height;
        quad[11] = flags | (metrics.coloured ? GLYPH_FLAGS.coloured : 0);
        batch.put((quads[used++] ??= batch.add()), quad);
      }
      pen += metrics.advance + tracking;
    }
    return used;
  }

  private touch(): void {
    if (!this.isQueued) this.owner.queue(this);
    this.isQueued = true;
  }

  private get tracking(): number {
    return (this.style.tracking ?? 0) * GLYPH_EM;
  }

  private advanceOf(glyphs: readonly Glyph[]): number {
    let advance = (glyphs.length - 1) * this.tracking;
    for (let index = 0; index < glyphs.length; index++) advance += glyphs[index].metrics.advance;
    return glyphs.length > 0 ? Math.max(0, advance) : 0;
  }

  private layOut(): void {
    const { style } = this;
    const maxWidth = style.maxWidth ?? Infinity;
    const fullScale = style.height / GLYPH_EM;
    const room = maxWidth / (fullScale * (style.smallestFit ?? SMALLEST_FIT));
    const isPlainText = isPlain(this.text);
    if (isPlainText) this.swapLetters();
    if (!isPlainText || this.advanceOf(this.glyphs) > room) this.cutTo(room);
    this.advance = this.advanceOf(this.glyphs);
    this.scale = Math.min(fullScale, maxWidth / this.advance);
    this.laidOut = true;
  }

  /** For plain text, which is most often a counter with one new digit. */
  private swapLetters(): void {
    const { atlas, glyphs, text } = this;
    while (glyphs.length > text.length) atlas.release(glyphs.pop()!);
    for (let index = 0; index < text.length; index++) {
      const before = index < glyphs.length ? glyphs[index] : null;
      if (before?.grapheme === text[index]) continue;
      glyphs[index] = atlas.hold(text[index]);
      if (before) atlas.release(before);
    }
  }

  /** For any text. `whole` is the most texels that it may take. */
  private cutTo(whole: number): void {
    const { atlas } = this;
    const { body, mark } = splitMark(this.text);
    const markGlyphs = Array.from(mark, (sign) => atlas.hold(sign));
    const markAdvance = mark ? this.advanceOf(markGlyphs) + this.tracking : 0;
    const room = whole - markAdvance;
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
  }
}
