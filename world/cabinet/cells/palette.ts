import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import { Vector4 } from '@babylonjs/core/Maths/math.vector.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { EMPTY, GREY } from '../../../engine/row.ts';
import type { Point } from '../../geometry/space.ts';
import { batchMaterial, type BatchShader } from '../../render/batch-material.ts';
import { DRAW_ORDER } from '../../render/draw-order.ts';
import { InstanceBatch, type Shape } from '../../render/instance-batch.ts';
import { GRID_STRENGTHS, PALETTES, type BoardStyle, type Theme } from '../themes.ts';
import { BLOCK_SHADER, BLOCK_SHAPE, GHOST_SHADER, GHOST_SHAPE } from './block-shaders.ts';
import { finishNumber } from './finishes.ts';
import { FIRST_GLOW, isGhost, paintOf, PALETTE_SIZE } from './looks.ts';
import { WELL_SHADER, WELL_SHAPE } from './well-shader.ts';

function makingsOf(look: number): [BatchShader, Shape] {
  if (look === EMPTY) return [WELL_SHADER, WELL_SHAPE];
  return isGhost(look) ? [GHOST_SHADER, GHOST_SHAPE] : [BLOCK_SHADER, BLOCK_SHAPE];
}

/** The preloaded materials, each with one batch that holds its cells of every cabinet. */
export class Palette {
  /** By look. The empty look's instances are whole wells. */
  readonly batches: InstanceBatch[] = [];
  theme: Theme = PALETTES.udoris;
  readonly materials: ShaderMaterial[] = [];

  constructor(scene: Scene) {
    for (let look = 0; look < PALETTE_SIZE; look++) {
      const [shader, shape] = makingsOf(look);
      const material = batchMaterial(`palette-${look}`, scene, shader);
      this.materials.push(material);
      this.batches.push(new InstanceBatch(`cells-${look}`, shape, material, DRAW_ORDER.ghosts));
    }
  }

  /** The materials of the blocks that may leave a well. */
  get flying(): ShaderMaterial[] {
    return this.materials.slice(EMPTY + 1, GREY + 1);
  }

  /** Changes uniforms only. */
  setStyle({ theme: name, ghost, grid }: BoardStyle): void {
    const theme = (this.theme = PALETTES[name]);
    const finish = finishNumber(theme.finish);
    this.materials[EMPTY].setFloat('grid', GRID_STRENGTHS[grid]);
    for (let look = EMPTY + 1; look < PALETTE_SIZE; look++) {
      this.materials[look]
        .setVector4('paint', new Vector4(...paintOf(theme, look)))
        .setVector4('finish', new Vector4(finish, theme.softness, Number(look >= FIRST_GLOW), ghost));
    }
  }

  /** Read from the batches themselves, so it is what the next picture shows. */
  lookAt({ x, y, z }: Point): number {
    return Math.max(
      EMPTY,
      this.batches.findLastIndex((batch) => batch.drawsAt(x, y, z)),
    );
  }
}
