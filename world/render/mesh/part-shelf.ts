import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { VERTEX, VERTEX_FLOATS, type Model } from './model.ts';

const TEXELS = 4;
const FLOATS = TEXELS * 4;
/** Vertices in a row of the texture. */
const ROW = 512;
const [NEAREST, FLOAT] = [1, 1];

/** Declares `cornerAt(place)`, and `cornerOf(starts)`: the vertex's own, or for a blank that of the part in its slot. */
export const SHELF_READER = `
precision highp sampler2D;
uniform sampler2D shelf;
struct Corner { vec3 position; vec3 normal; vec4 paint; vec4 tag; };
Corner cornerAt(float place) {
  ivec2 at = ivec2((int(place) & ${ROW - 1}) * ${TEXELS}, int(place) / ${ROW});
  vec4 a = texelFetch(shelf, at, 0), b = texelFetch(shelf, at + ivec2(1, 0), 0);
  return Corner(a.xyz, b.xyz, texelFetch(shelf, at + ivec2(2, 0), 0), texelFetch(shelf, at + ivec2(3, 0), 0));
}
Corner cornerOf(vec4 starts) {
  if (tag.x >= 0.0) return Corner(position, normal, paint, tag);
  return cornerAt(starts[int(tag.y)] + tag.z);
}`;

/**
 * Interchangeable parts of a model, each a triangle strip in a texture. The model has a strip of blanks for each slot,
 * and an instance says where the parts that fill them start. So one call draws any mix, and none pays for a part that
 * it does not have.
 */
export class PartShelf {
  readonly texture: RawTexture;
  private readonly floats: Float32Array;
  private used = 0;

  /** `capacity` is in vertices. */
  constructor(scene: Scene, capacity: number) {
    const rows = Math.ceil(capacity / ROW);
    const floats = (this.floats = new Float32Array(ROW * FLOATS * rows));
    this.texture = RawTexture.CreateRGBATexture(
      floats,
      ROW * TEXELS,
      rows,
      scene,
      false,
      false,
      NEAREST,
      FLOAT,
    );
    this.texture.name = 'part shelf';
  }

  /** Gives the start of so many places, which draw nothing until they are filled. */
  reserve(places: number): number {
    return (this.used += places) - places;
  }

  /** Fills `room` places with those vertices of a part, and then with the last again. It shows after `upload`. */
  put({ vertices }: Model, order: readonly number[], start: number, room: number): void {
    if (order.length > room) throw new Error(`A part of ${order.length} vertices is over its ${room}`);
    if (order.length === 0) return;
    for (let place = 0; place < room; place++) {
      const from = order[Math.min(place, order.length - 1)] * VERTEX_FLOATS;
      const to = (start + place) * FLOATS;
      // A position and a normal each leave the fourth part of their texel empty.
      for (let part = 0; part < VERTEX_FLOATS; part++) {
        const skipped = part < VERTEX.normal ? 0 : part < VERTEX.paint ? 1 : 2;
        this.floats[to + part + skipped] = vertices[from + part];
      }
    }
  }

  upload(): void {
    this.texture.update(this.floats);
  }
}
