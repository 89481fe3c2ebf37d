import type { VertexBuffer } from '@babylonjs/core/Buffers/buffer.js';
import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.js';
import type { Material } from '@babylonjs/core/Materials/material.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import '@babylonjs/core/Meshes/thinInstanceMesh.js';
import { rgbOf } from './colour.ts';
import { uploadFloats } from './upload.ts';

/** An instance is four vectors. They travel in Babylon's matrix slot, as `world0` to `world3`. */
export const FLOATS = 16;
/** Changes this many slots apart or closer go up in one call. */
const BRIDGED_GAP = 24;
/** Beyond any slot, and still a small integer. */
const NO_SLOT = 2 ** 29;

export interface Shape {
  readonly positions: readonly number[];
  readonly indices: readonly number[];
}

export const UNIT_QUAD: Shape = {
  positions: [0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0],
  indices: [0, 1, 2, 0, 2, 3],
};

/** Its slot changes when another instance is removed. */
export interface Instance {
  slot: number;
}

/** One draw call of thin instances, kept packed, which uploads only the slots that changed. */
export class InstanceBatch {
  readonly mesh: Mesh;
  private readonly engine: AbstractEngine;
  private buffer: VertexBuffer;
  private data = new Float32Array(64 * FLOATS);
  private changed = new Uint8Array(64);
  private firstChanged = NO_SLOT;
  private lastChanged = -1;
  private outgrown = false;
  /** Those from `count` on are spare. */
  private readonly instances: Instance[] = [];
  private count = 0;
  private flushedCount = -1;

  /** `order` places a see-through batch among the others, lowest first. */
  constructor(
    name: string,
    shape: Shape,
    private readonly material: Material,
    order = 0,
  ) {
    const mesh = (this.mesh = new Mesh(name, material.getScene()));
    mesh.setVerticesData('position', [...shape.positions]);
    mesh.setIndices([...shape.indices]);
    mesh.material = material;
    mesh.alphaIndex = order;
    mesh.isVisible = false;
    mesh.doNotSyncBoundingInfo = true;
    this.engine = mesh.getEngine();
    this.buffer = this.fitBuffer();
  }

  ready(): Promise<void> {
    return this.material.forceCompilationAsync(this.mesh, { useInstances: true });
  }

  /** The caller sets every vector that its shader reads. */
  add(): Instance {
    if (this.count === this.changed.length) this.grow();
    this.instances[this.count] ??= { slot: this.count };
    return this.instances[this.count++];
  }

  /** The last instance takes its slot. */
  remove(instance: Instance): void {
    const { slot } = instance;
    const last = this.instances[--this.count];
    if (last === instance) return;
    this.data.copyWithin(slot * FLOATS, last.slot * FLOATS, (last.slot + 1) * FLOATS);
    this.instances[(instance.slot = last.slot)] = instance;
    this.instances[(last.slot = slot)] = last;
    this.mark(slot);
  }

  set({ slot }: Instance, vector: 0 | 1 | 2 | 3, x: number, y: number, z: number, w: number): void {
    const { data } = this;
    const at = slot * FLOATS + vector * 4;
    const { fround } = Math;
    const same = data[at] === fround(x) && data[at + 1] === fround(y) && data[at + 2] === fround(z);
    if (same && data[at + 3] === fround(w)) return;
    data[at] = x;
    data[at + 1] = y;
    data[at + 2] = z;
    data[at + 3] = w;
    this.mark(slot);
  }

  /** As many vectors as are given, from the first. Unlike arguments, numbers in an array reach it without being boxed. */
  put({ slot }: Instance, floats: Float32Array): void {
    const { data } = this;
    let isSame = true;
    for (let from = 0, at = slot * FLOATS; from < floats.length; from++, at++) {
      if (data[at] === floats[from]) continue;
      data[at] = floats[from];
      isSame = false;
    }
    if (!isSame) this.mark(slot);
  }

  paint(instance: Instance, vector: 0 | 1 | 2 | 3, colour: string, alpha: number): void {
    const rgb = rgbOf(colour);
    this.set(instance, vector, rgb[0], rgb[1], rgb[2], alpha);
  }

  /** From the point in its first vector. */
  distanceOf({ slot }: Instance, x: number, y: number, z: number): number {
    const at = slot * FLOATS;
    return Math.hypot(this.data[at] - x, this.data[at + 1] - y, this.data[at + 2] - z);
  }

  /** Whether an instance that is drawn has its first vector at this point. */
  drawsAt(x: number, y: number, z: number): boolean {
    const drawn = this.mesh.isVisible ? this.instances.slice(0, this.mesh.thinInstanceCount) : [];
    return drawn.some((instance) => this.distanceOf(instance, x, y, z) < 1e-4);
  }

  flush(): void {
    const { mesh, count, outgrown } = this;
    if (outgrown) this.buffer = this.fitBuffer();
    this.outgrown = false;
    if (this.lastChanged >= 0) this.uploadChanges();
    if (count === this.flushedCount && !outgrown) return;
    this.flushedCount = count;
    mesh.isVisible = count > 0;
    // With no instances Babylon would ask for the shader's uninstanced variant.
    mesh.thinInstanceCount = Math.max(1, count);
  }

  private uploadChanges(): void {
    const { changed, lastChanged } = this;
    let start = this.firstChanged;
    let end = start;
    for (let slot = start; slot <= lastChanged; slot++) {
      if (!changed[slot]) continue;
      changed[slot] = 0;
      if (slot - end > BRIDGED_GAP) {
        this.upload(start, end);
        start = slot;
      }
      end = slot;
    }
    this.upload(start, end);
    this.firstChanged = NO_SLOT;
    this.lastChanged = -1;
  }

  private upload(first: number, last: number): void {
    uploadFloats(this.engine, this.buffer.getBuffer()!, this.data, first * FLOATS, (last + 1) * FLOATS);
  }

  private fitBuffer(): VertexBuffer {
    this.mesh.thinInstanceSetBuffer('matrix', this.data, FLOATS, false);
    return this.mesh.getVertexBuffer('world0')!;
  }

  private mark(slot: number): void {
    this.changed[slot] = 1;
    if (slot < this.firstChanged) this.firstChanged = slot;
    if (slot > this.lastChanged) this.lastChanged = slot;
  }

  private grow(): void {
    const { data, changed } = this;
    this.data = new Float32Array(data.length * 2);
    this.data.set(data);
    this.changed = new Uint8Array(changed.length * 2);
    this.changed.set(changed);
    this.outgrown = true;
  }
}
