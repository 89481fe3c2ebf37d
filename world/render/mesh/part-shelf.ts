import { RawTexture } from '@babylonjs/core/Materials/Textures/rawTexture.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { VERTEX, VERTEX_FLOATS, type Model } from './model.ts';
import { stripOf } from './strip.ts';

const TEXELS = 4;
const FLOATS = TEXELS * 4;
const [NEAREST, FLOAT] = [1, 1];

/** Declares `Corner cornerOf(rows)`: the vertex's own, or for a blank that of the row named for its slot. */
export const SHELF_READER = `
precision highp sampler2D;
uniform sampler2D shelf;
struct Corner { vec3 position; vec3 normal; vec4 paint; vec4 tag; };
Corner cornerOf(vec4 rows) {
  if (tag.x >= 0.0) return Corner(position, normal, paint, tag);
  ivec2 at = ivec2(int(tag.z) * ${TEXELS}, int(rows[int(tag.y)]));
  vec4 a = texelFetch(shelf, at, 0), b = texelFetch(shelf, at + ivec2(1, 0), 0);
  return Corner(a.xyz, b.xyz, texelFetch(shelf, at + ivec2(2, 0), 0), texelFetch(shelf, at + ivec2(3, 0), 0));
}`;

/**
 * Interchangeable parts of a model, each a triangle strip in a row of a texture. The model has a strip of blanks
 * for each slot, and an instance names the rows that fill them. So one call draws any mix, and none pays for a
 * part that it does not have. Row 0 is empty.
 */
export class PartShelf {
  readonly texture: RawTexture;
  private readonly floats: Float32Array;
  private used = 1;

  /** `longest` is the most vertices of any slot. */
  constructor(
    scene: Scene,
    private readonly longest: number,
    rows: number,
  ) {
    const floats = (this.floats = new Float32Array(longest * FLOATS * rows));
    const width = longest * TEXELS;
    this.texture = RawTexture.CreateRGBATexture(floats, width, rows, scene, false, false, NEAREST, FLOAT);
    this.texture.name = 'part shelf';
  }

  /** Returns the part's row, which shows after `upload`. `room` is the number of blanks in its slot. */
  put(part: Model, room: number): number {
    const [{ vertices }, strip] = [part, stripOf(part)];
    if (strip.length > room) throw new Error(`A part of ${strip.length} vertices is over its ${room}`);
    for (let blank = 0; blank < room; blank++) {
      const from = strip[Math.min(blank, strip.length - 1)] * VERTEX_FLOATS;
      const to = (this.used * this.longest + blank) * FLOATS;
      this.floats.set(vertices.subarray(from, from + VERTEX.normal), to);
      this.floats.set(vertices.subarray(from + VERTEX.normal, from + VERTEX.paint), to + 4);
      this.floats.set(vertices.subarray(from + VERTEX.paint, from + VERTEX_FLOATS), to + 8);
    }
    return this.used++;
  }

  upload(): void {
    this.texture.update(this.floats);
  }
}
