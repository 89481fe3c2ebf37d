import type { Scene } from '@babylonjs/core/scene.js';
import type { Point } from '../geometry/space.ts';
import { batchMaterial, type BatchShader } from '../render/batch-material.ts';
import { FLOATS, InstanceBatch, type Instance, type Shape } from '../render/instance-batch.ts';
import { drawSolidOverHall } from '../render/overlay.ts';

/** Red, green, blue, and how much of it is its own light. Below 0, it is a hole in the picture. */
export type Paint = readonly [r: number, g: number, b: number, glow: number];

const SIDES = 8;
/** Heights on a unit sphere. The two in the middle are the ends of the straight part. */
const RINGS = [-1, -0.7, -0.001, 0.001, 0.7, 1];

export const BALL: Shape = {
  positions: RINGS.flatMap((y) =>
    Array.from({ length: SIDES }, (_, side) => {
      const [angle, radius] = [(side / SIDES) * 2 * Math.PI, Math.sqrt(1 - y * y)];
      return [Math.cos(angle) * radius, y, Math.sin(angle) * radius];
    }).flat(),
  ),
  indices: Array.from({ length: (RINGS.length - 1) * SIDES }, (_, corner) => {
    const next = corner - (corner % SIDES) + ((corner + 1) % SIDES);
    return [corner, next, corner + SIDES, next, next + SIDES, corner + SIDES];
  }).flat(),
};

// world0 and world1: each end and its radius. world2: the paint.
const SHADER: BatchShader = {
  varyings: 'varying vec4 colour;',
  vertex: `
void main() {
  vec3 axis = normalize(world1.xyz - world0.xyz + vec3(0.0, 1e-5, 0.0));
  vec3 across = normalize(cross(axis, abs(axis.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));
  vec3 facing = mat3(across, axis, cross(across, axis)) * position;
  vec4 end = position.y < 0.0 ? world0 : world1;
  vec3 at = end.xyz + facing * end.w;
  float rim = 1.0 - abs(dot(facing, normalize(eyePosition() - at)));
  vec3 lit = world2.rgb * mix(vec3(0.4, 0.34, 0.62), vec3(1.05), facing.y * 0.5 + 0.5) + vec3(0.2, 0.18, 0.36) * rim * rim;
  colour = world2.a < 0.0 ? vec4(0.0) : vec4(mix(lit, world2.rgb, world2.a), 1.0);
  gl_Position = projected(at);
}`,
  fragment: `
void main() {
  gl_FragColor = colour;
}`,
};

/** Rods with round ends, drawn afresh each frame as one batch. Hands, controllers, rays and arcs are made of them. */
export class Capsules {
  readonly batch: InstanceBatch;
  private readonly instances: Instance[] = [];
  private readonly floats = new Float32Array(FLOATS);
  private used = 0;

  constructor(scene: Scene) {
    this.batch = new InstanceBatch('xr-gear', BALL, batchMaterial('xr-gear', scene, SHADER));
    drawSolidOverHall(this.batch.mesh);
  }

  add(from: Point, to: Point, radius: number, paint: Paint, radiusAtEnd = radius): void {
    const { batch, floats } = this;
    floats[0] = from.x;
    floats[1] = from.y;
    floats[2] = from.z;
    floats[3] = radius;
    floats[4] = to.x;
    floats[5] = to.y;
    floats[6] = to.z;
    floats[7] = radiusAtEnd;
    floats.set(paint, 8);
    batch.put((this.instances[this.used++] ??= batch.add()), floats);
  }

  /** Shows what has been added since the last call, and nothing else. */
  flush(): void {
    while (this.instances.length > this.used) this.batch.remove(this.instances.pop()!);
    this.used = 0;
    this.batch.flush();
  }
}
