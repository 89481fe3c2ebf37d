import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { COLUMNS } from '../../../engine/row.ts';
import type { Frame } from '../../geometry/frame.ts';
import type { Point } from '../../geometry/space.ts';
import { batchMaterial } from '../../render/batch-material.ts';
import { DRAW_ORDER } from '../../render/draw-order.ts';
import { rgbOf } from '../../render/colour.ts';
import { FLOATS, InstanceBatch, UNIT_QUAD } from '../../render/instance-batch.ts';
import { LIFT } from '../../render/sign.ts';
import { CLOCK_PERIOD } from '../cells/clock.ts';
import { cellPoint } from '../cells/well.ts';
import { Pool } from './pool.ts';
import { SPARK_KINDS, SPARK_SHADER } from './spark-shader.ts';

export const MOST_SPARKS = 1024;

/** A patch of light with a short life. None of it falls on a well. */
export interface Spark {
  readonly kind: keyof typeof SPARK_KINDS;
  readonly at: Point;
  readonly yaw: number;
  /** How far it goes in its life. */
  readonly travel?: Point;
  readonly width: number;
  readonly height: number;
  readonly colour: string;
  readonly strength: number;
  readonly start: number;
  readonly life: number;
}

export const offset = (from: Point, to: Point): Point => ({
  x: to.x - from.x,
  y: to.y - from.y,
  z: to.z - from.z,
});

/** A spark's place and size, in cells of a well. */
export function over(
  well: Frame,
  x: number,
  y: number,
  columns: number,
  rows = columns,
  out = 0,
): Pick<Spark, 'at' | 'yaw' | 'width' | 'height'> {
  const cell = well.width / COLUMNS;
  const at = cellPoint(well, x, y, LIFT.text + out * cell);
  return { at, yaw: well.yaw, width: columns * cell, height: rows * cell };
}

/** The spark that is being written to the batch. */
const floats = new Float32Array(FLOATS);

/** Every effect's light, in one draw call. The shader moves them, so a spark is uploaded once. */
export class Sparks extends Pool {
  readonly batch: InstanceBatch;
  readonly material: ShaderMaterial;

  constructor(scene: Scene) {
    super();
    this.material = batchMaterial('sparks', scene, SPARK_SHADER);
    this.batch = new InstanceBatch('sparks', UNIT_QUAD, this.material, DRAW_ORDER.effects);
  }

  /** Dropped when the pool is spent. Nothing of what it is given is kept. */
  add({ kind, at, yaw, travel, width, height, colour, strength, start, life }: Spark): void {
    const spark = this.take(this.batch, start + life, MOST_SPARKS);
    if (!spark) return;
    floats[0] = at.x;
    floats[1] = at.y;
    floats[2] = at.z;
    floats[3] = yaw;
    floats[4] = travel ? travel.x : 0;
    floats[5] = travel ? travel.y : 0;
    floats[6] = travel ? travel.z : 0;
    floats[7] = start % CLOCK_PERIOD;
    floats[8] = width;
    floats[9] = height;
    floats[10] = life;
    floats[11] = SPARK_KINDS[kind];
    floats.set(rgbOf(colour), 12);
    floats[15] = strength;
    this.batch.put(spark, floats);
  }

  /** A head and a tail of `links`, each `lag` milliseconds behind the last. */
  comet(head: Omit<Spark, 'width' | 'height' | 'strength'>, size: number, links: number, lag: number): void {
    for (let link = 0; link < links; link++) {
      const left = 1 - link / links;
      const width = size * (link === 0 ? 1.4 : 0.3 + 0.5 * left);
      const strength = link === 0 ? 1 : 0.6 * left;
      this.add({ ...head, start: head.start + link * lag, width, height: width, strength });
    }
  }
}
