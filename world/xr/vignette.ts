import type { Scene } from '@babylonjs/core/scene.js';
import type { Placement } from '../../server/protocol/pose.ts';
import { batchMaterial, type BatchShader } from '../render/batch-material.ts';
import { InstanceBatch, type Instance } from '../render/instance-batch.ts';
import { drawOverHall } from '../render/overlay.ts';
import { BALL } from './capsules.ts';
import { AHEAD, rotated } from '../geometry/rotation.ts';

// A ball round the head, so that both eyes see its opening in one place. world0: its centre. world1: ahead, and strength.
const SHADER: BatchShader = {
  blend: 'over',
  varyings: 'varying vec3 way;\nvarying vec4 ahead;',
  vertex: `
void main() {
  ahead = world1;
  // It turns with the head and sits forward: a corner level with the eyes has w = 0, and its faces can come out wrong.
  vec3 across = normalize(cross(ahead.xyz, abs(ahead.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));
  way = mat3(across, ahead.xyz, cross(across, ahead.xyz)) * position * 2.0 + ahead.xyz * 0.5;
  gl_Position = projected(world0.xyz + way);
}`,
  fragment: `
void main() {
  float clear = mix(0.4, 0.9, ahead.w);
  float dark = 1.0 - smoothstep(clear - 0.16, clear, dot(normalize(way), ahead.xyz));
  gl_FragColor = vec4(0.02, 0.015, 0.06, dark * min(1.0, ahead.w * 3.0));
}`,
};

/** Darkens the edge of the view during smooth movement, which is where the eye feels it. */
export class Vignette {
  readonly batch: InstanceBatch;
  private readonly instance: Instance;

  constructor(scene: Scene) {
    const material = batchMaterial('xr-vignette', scene, SHADER);
    material.backFaceCulling = false;
    this.batch = new InstanceBatch('xr-vignette', BALL, material, Infinity);
    drawOverHall(this.batch.mesh, 'veil');
    this.instance = this.batch.add();
    // Until then its mesh counts every slot that the batch has room for.
    this.batch.flush();
    this.batch.mesh.isVisible = false;
  }

  show({ position, rotation }: Placement, strength: number): void {
    const { batch, instance } = this;
    if (strength > 0) {
      const ahead = rotated(rotation, AHEAD);
      batch.set(instance, 0, position.x, position.y, position.z, 0);
      batch.set(instance, 1, ahead.x, ahead.y, ahead.z, strength);
      batch.flush();
    }
    batch.mesh.isVisible = strength > 0;
  }
}
