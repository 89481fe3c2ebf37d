import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { batchMaterial } from './batch-material.ts';
import { DRAW_ORDER } from './draw-order.ts';
import type { GlyphPainter } from './glyph-painter.ts';
import { InstanceBatch, UNIT_QUAD } from './instance-batch.ts';
import { BACKDROP_SHADER, PLATE_SHADER } from './plate-shaders.ts';
import { TextBatch } from './text-batch.ts';

/** The three batches that every sign and label draws into. */
export class Signage {
  readonly text: TextBatch;
  readonly backdrops: InstanceBatch;
  readonly plates: InstanceBatch;

  /** `painter` draws the glyphs, by default on a canvas. */
  constructor(scene: Scene, painter?: GlyphPainter) {
    this.text = new TextBatch(scene, painter);
    const backdrops = batchMaterial('backdrops', scene, BACKDROP_SHADER);
    this.backdrops = new InstanceBatch('backdrops', UNIT_QUAD, backdrops);
    const plates = batchMaterial('plates', scene, PLATE_SHADER);
    this.plates = new InstanceBatch('plates', UNIT_QUAD, plates, DRAW_ORDER.plates);
  }

  /** Plates on a well that gives move by this array, which is the uniform `give`. */
  setGive(give: number[]): void {
    (this.plates.mesh.material as ShaderMaterial).setArray4('give', give);
  }

  async ready(): Promise<void> {
    await Promise.all([this.text.ready(), this.backdrops.ready(), this.plates.ready()]);
  }

  /** Last in the frame, after all that draws a sign or moves a label. */
  update(): void {
    this.backdrops.flush();
    this.plates.flush();
    this.text.update();
  }
}
