import type { Scene } from '@babylonjs/core/scene.js';
import { ByteTexture } from './byte-texture.ts';
import { GLYPH_CELL, type GlyphMetrics, type GlyphPainter } from './glyph-painter.ts';

export const ATLAS_COLUMNS = 32;
export const ATLAS_CELLS = ATLAS_COLUMNS * ATLAS_COLUMNS;

export interface Glyph {
  readonly grapheme: string;
  readonly cell: number;
  metrics: GlyphMetrics;
  users: number;
}

/** Paints each grapheme when it is first asked for. Once full, it reuses the cells that no label holds. */
export class GlyphAtlas {
  readonly bytes: ByteTexture;
  /** Rises when text that is already laid out would now come out differently. */
  revision = 0;
  /** Oldest first. */
  private readonly glyphs = new Map<string, Glyph>();
  private readonly scratch = new Uint8Array(GLYPH_CELL * GLYPH_CELL);
  private readonly standIn: Glyph;
  private starved = false;

  constructor(
    scene: Scene,
    private readonly painter: GlyphPainter,
  ) {
    const size = ATLAS_COLUMNS * GLYPH_CELL;
    this.bytes = new ByteTexture(scene, 'glyph-atlas', size, size, 'linear');
    this.standIn = this.hold('?');
  }

  /** The glyph keeps its cell until it is released. With every cell held, it is a question mark. */
  hold(grapheme: string): Glyph {
    const glyph = this.glyphs.get(grapheme) ?? this.admit(grapheme);
    glyph.users++;
    return glyph;
  }

  release(glyph: Glyph): void {
    if (--glyph.users > 0 || !this.starved) return;
    this.starved = false;
    this.revision++;
  }

  private admit(grapheme: string): Glyph {
    const cell = this.glyphs.size < ATLAS_CELLS ? this.glyphs.size : this.evict();
    if (cell === null) return this.standIn;
    const glyph = { grapheme, cell, metrics: this.paint(grapheme, cell), users: 0 };
    this.glyphs.set(grapheme, glyph);
    void this.painter.awaited(grapheme)?.then(() => {
      if (this.glyphs.get(grapheme) !== glyph) return;
      glyph.metrics = this.paint(grapheme, cell);
      this.revision++;
    });
    return glyph;
  }

  private evict(): number | null {
    for (const { grapheme, cell, users } of this.glyphs.values()) {
      if (users === 0 && this.glyphs.delete(grapheme)) return cell;
    }
    this.starved = true;
    return null;
  }

  private paint(grapheme: string, cell: number): GlyphMetrics {
    const metrics = this.painter.paint(grapheme, this.scratch.fill(0));
    const [column, row] = [cell % ATLAS_COLUMNS, Math.floor(cell / ATLAS_COLUMNS)];
    this.bytes.write(column * GLYPH_CELL, row * GLYPH_CELL, GLYPH_CELL, this.scratch);
    return metrics;
  }
}
