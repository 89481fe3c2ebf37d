import type { ShaderMaterial } from '@babylonjs/core/Materials/shaderMaterial.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Point } from '../../geometry/space.ts';
import { batchMaterial, type BatchShader } from '../../render/batch-material.ts';
import { rgbOf } from '../../render/colour.ts';
import { DRAW_ORDER } from '../../render/draw-order.ts';
import { InstanceBatch, UNIT_QUAD, type Instance } from '../../render/instance-batch.ts';

export const SPARK_KINDS = { trail: 0, flash: 1, sweep: 2, ring: 3, glint: 4, bolt: 5, dart: 6, lob: 7 };
/** The shader's clock wraps, so that it keeps its precision in a hall left open for days. */
const CLOCK_PERIOD = 60_000;
export const MOST_SPARKS = 1024;

/** A patch of light with a short life. */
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

/** `world1` is the travel and the start; `world2` the size, the life and the kind; `world3` the colour and strength. */
const SPARK_SHADER: BatchShader = {
  blend: 'add',
  uniforms: ['clock'],
  varyings: `
${Object.entries(SPARK_KINDS)
  .map(([name, kind]) => `const int ${name.toUpperCase()} = ${kind};`)
  .join('\n')}
varying vec4 vSpark;
varying vec4 vColour;
`,
  vertex: `
uniform float clock;

void main() {
  float age = mod(clock - world1.w + 0.5, ${CLOCK_PERIOD}.0) / world2.z;
  float eased = 1.0 - (1.0 - age) * (1.0 - age) * (1.0 - age), yaw = world0.w;
  int kind = int(world2.w);
  vec2 corner = position.xy * 2.0 - 1.0, size = world2.xy * step(age, 1.0);
  vec3 centre = world0.xyz + world1.xyz * (kind >= BOLT ? age : eased);
  if (kind == RING) size *= 0.25 + 0.75 * eased;
  if (kind == GLINT) {
    centre.y -= 3.0 * size.y * age * age;
    size *= 1.0 - 0.7 * age;
  }
  if (kind == BOLT) {
    // It arcs up and into the hall, over the heads of those who sit between.
    centre += turned(vec3(0.0, 1.0, 0.7), yaw) * sin(age * 3.1416) * (0.7 + 0.07 * length(world1.xyz));
    yaw = yawFromEye(centre);
  }
  if (kind == LOB) {
    // From one of the stage's wells to the other, by way of the air over the audience.
    centre += turned(vec3(0.0, 0.3, 3.4), yaw) * sin(age * 3.1416);
    yaw = yawFromEye(centre);
  }
  if (kind == DART) centre += turned(vec3(0.0, 0.2, 0.14), yaw) * sin(age * 3.1416);
  vSpark = vec4(corner, age, world2.w);
  vColour = world3;
  gl_Position = projected(centre + turned(vec3(corner * size * 0.5, 0.0), yaw));
}`,
  fragment: `
void main() {
  vec2 p = vSpark.xy, inward = 1.0 - abs(p);
  float age = vSpark.z, left = 1.0 - age, radius = length(p), light;
  int kind = int(vSpark.w + 0.5);
  if (kind == TRAIL) {
    float low = max(0.0, 0.5 - 0.5 * p.y - 0.45 * age);
    light = low * low * left * (0.55 + 0.45 * inward.x) * min(1.0, inward.x * 8.0);
  } else if (kind == FLASH) {
    light = left * left * smoothstep(0.0, 0.3, min(inward.x, inward.y));
  } else if (kind == SWEEP) {
    float fronts = max(0.0, 1.0 - 4.0 * abs(abs(p.x) - age * 1.3));
    light = smoothstep(age - 0.1, age + 0.6, inward.y) * (0.6 * left * left + fronts * left) * min(1.0, inward.x * 9.0);
  } else if (kind == RING) {
    float wake = smoothstep(0.72, 0.98, radius);
    light = (0.35 * wake * wake + 1.3 * smoothstep(0.955, 0.98, radius)) * (1.0 - smoothstep(0.98, 1.0, radius)) * left * left;
  } else {
    float halo = max(0.0, 1.0 - radius), rays = max(0.0, 1.0 - 22.0 * abs(p.x * p.y) - radius);
    light = kind >= BOLT ? halo * halo * 1.5 : (halo * halo * halo * 2.0 + rays) * min(1.0, 2.0 * left);
  }
  gl_FragColor = vec4(mix(vColour.rgb, vec3(1.0), smoothstep(0.5, 1.6, light)), min(1.0, light) * vColour.a);
}`,
};

/** Every effect's light, in one draw call. The shader moves them, so a spark is uploaded once. */
export class Sparks {
  readonly batch: InstanceBatch;
  private readonly material: ShaderMaterial;
  private readonly living: Instance[] = [];
  private readonly ends: number[] = [];

  constructor(scene: Scene) {
    this.material = batchMaterial('sparks', scene, SPARK_SHADER);
    this.batch = new InstanceBatch('sparks', UNIT_QUAD, this.material, DRAW_ORDER.effects);
  }

  /** Dropped when the pool is spent. */
  add({ kind, at, yaw, travel, width, height, colour, strength, start, life }: Spark): void {
    if (this.living.length === MOST_SPARKS) return;
    const { batch } = this;
    const spark = batch.add();
    batch.set(spark, 0, at.x, at.y, at.z, yaw);
    batch.set(spark, 1, travel?.x ?? 0, travel?.y ?? 0, travel?.z ?? 0, start % CLOCK_PERIOD);
    batch.set(spark, 2, width, height, life, SPARK_KINDS[kind]);
    batch.set(spark, 3, ...rgbOf(colour), strength);
    this.living.push(spark);
    this.ends.push(start + life);
  }

  update(now: number): void {
    this.material.setFloat('clock', now % CLOCK_PERIOD);
    this.retire(now);
  }

  /** Removes those that have ended by then. */
  retire(time: number): void {
    const { living, ends } = this;
    for (let index = living.length - 1; index >= 0; index--) {
      if (ends[index] > time) continue;
      this.batch.remove(living[index]);
      living[index] = living[living.length - 1];
      ends[index] = ends[ends.length - 1];
      living.pop();
      ends.pop();
    }
  }
}
