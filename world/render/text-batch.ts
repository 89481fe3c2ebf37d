import type { Scene } from '@babylonjs/core/scene.js';
import { batchMaterial } from './batch-material.ts';
import { DRAW_ORDER } from './draw-order.ts';
import { GlyphAtlas } from './glyph-atlas.ts';
import { CanvasGlyphPainter, type GlyphPainter } from './glyph-painter.ts';
import { InstanceBatch, UNIT_QUAD } from './instance-batch.ts';
import { Label, type LabelOwner, type LabelStyle } from './label.ts';
import { TEXT_SHADER } from './text-shader.ts';

export type { Label, LabelStyle };

/** Every name, counter and sign of the hall: quads from one glyph atlas, in one draw call. */
export class TextBatch {
  private readonly atlas: GlyphAtlas;
  private readonly batch: InstanceBatch;
  /** The first `waiting` have changed. An array that is emptied would be allocated again in every frame. */
  private readonly changed: Label[] = [];
  private waiting = 0;
  private readonly registry: LabelOwner = {
    labels: new Set(),
    queue: (label) => (this.changed[this.waiting++] = label),
  };
  private atlasRevision = 0;

  constructor(scene: Scene, painter: GlyphPainter = new CanvasGlyphPainter()) {
    this.atlas = new GlyphAtlas(scene, painter);
    const material = batchMaterial('text', scene, TEXT_SHADER).setTexture('atlas', this.atlas.bytes.texture);
    this.batch = new InstanceBatch('text', UNIT_QUAD, material, DRAW_ORDER.text);
  }

  ready(): Promise<void> {
    return this.batch.ready();
  }

  label(style: LabelStyle): Label {
    return new Label(style, this.atlas, this.batch, this.registry);
  }

  update(): void {
    if (this.atlasRevision !== this.atlas.revision) {
      this.atlasRevision = this.atlas.revision;
      for (const label of this.registry.labels) label.invalidate();
    }
    if (this.waiting === 0) return;
    for (let index = 0; index < this.waiting; index++) this.changed[index].draw();
    this.waiting = 0;
    this.batch.flush();
  }
}
