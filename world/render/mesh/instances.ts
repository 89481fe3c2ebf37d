import { Buffer } from '@babylonjs/core/Buffers/buffer.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { uploadFloats } from '../upload.ts';

/** The copies of a mesh to draw this frame, each described by one vec4 per attribute. */
export class Instances {
  private readonly data: Float32Array;
  private readonly buffer: Buffer;
  private readonly stride: number;
  private count = 0;
  private changed = false;

  constructor(
    private readonly mesh: Mesh,
    attributes: readonly string[],
    private readonly capacity: number,
  ) {
    this.stride = attributes.length * 4;
    this.data = new Float32Array(this.stride * capacity);
    this.buffer = new Buffer(mesh.getEngine(), this.data, true, this.stride, false, true);
    attributes.forEach((name, index) =>
      mesh.setVerticesBuffer(this.buffer.createVertexBuffer(name, index * 4, 4)),
    );
    this.flush();
  }

  /** One instance's floats, and no more. Those past the capacity are not drawn. */
  push(values: Float32Array): void {
    if (this.count === this.capacity) return;
    const { data, stride } = this;
    const start = this.count++ * stride;
    for (let index = 0; !this.changed && index < stride; index++)
      this.changed = data[start + index] !== values[index];
    if (this.changed) data.set(values, start);
  }

  /** Draws what was pushed since the last call. */
  flush(): void {
    if (this.changed)
      uploadFloats(this.mesh.getEngine(), this.buffer.getBuffer()!, this.data, 0, this.count * this.stride);
    // Never 0: Babylon would take the mesh for a plain one, and have another shader to compile when it first shows.
    this.mesh.forcedInstanceCount = Math.max(1, this.count);
    this.mesh.isVisible = this.count > 0;
    this.count = 0;
    this.changed = false;
  }
}
