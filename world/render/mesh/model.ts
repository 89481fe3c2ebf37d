import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Rgb } from '../colour.ts';
import type { Frame } from '../../geometry/frame.ts';
import type { Spot } from '../../geometry/space.ts';
import type { Shape, Vertex } from './shapes.ts';
import type { Vec3 } from './vectors.ts';

export interface Paint {
  /** One colour, or one for each of the shape's own points. */
  readonly colour: Rgb | ((at: Vec3) => Rgb);
  /** From 0, lit by the hall, to 1, shining by itself. */
  readonly glow?: number;
  /** Up to four numbers for the shader. */
  readonly tag?: readonly number[];
}

/** Scales, then rolls about z, pitches about x, yaws about y and moves. */
export interface Transform {
  readonly at?: Vec3;
  readonly yaw?: number;
  readonly pitch?: number;
  readonly roll?: number;
  readonly scale?: Vec3;
}

/** Lays a flat shape down, facing up. */
export const FLAT = Math.PI / 2;

export function shining(colour: Paint['colour']): Paint {
  return { colour, glow: 1 };
}

/** On the floor under a frame: x is to its viewer's right and z runs away from them. */
export function placeBelow({ centre, yaw }: Frame): Transform {
  return { at: [centre.x, 0, centre.z], yaw };
}

export function placeOfSpot({ x, z, yaw }: Spot): Transform {
  return { at: [x, 0, z], yaw };
}

/** Where each part of a vertex starts among its floats. A paint is red, green, blue and glow. */
export const VERTEX = { position: 0, normal: 3, paint: 6, tag: 10 };
export const VERTEX_FLOATS = 14;

const NO_TAG: readonly number[] = [];
const ORIGIN: Vec3 = [0, 0, 0];
const UNSCALED: Vec3 = [1, 1, 1];
// Scratch values: the hall is thousands of shapes, built while the page loads.
const moved = new Vector3();
const sized = new Vector3();
const turned = new Quaternion();
const placed = new Matrix();
const forNormals = new Matrix();

/** Normals go through the transpose of the inverse, which keeps them square to a stretched shape. */
function writePlaced(
  floats: Float32Array,
  to: number,
  { at, normal }: Vertex,
  m: ArrayLike<number>,
  inverse: ArrayLike<number>,
): void {
  const x = at[0],
    y = at[1],
    z = at[2];
  floats[to] = x * m[0] + y * m[4] + z * m[8] + m[12];
  floats[to + 1] = x * m[1] + y * m[5] + z * m[9] + m[13];
  floats[to + 2] = x * m[2] + y * m[6] + z * m[10] + m[14];
  const u = normal[0],
    v = normal[1],
    w = normal[2];
  const nx = u * inverse[0] + v * inverse[1] + w * inverse[2];
  const ny = u * inverse[4] + v * inverse[5] + w * inverse[6];
  const nz = u * inverse[8] + v * inverse[9] + w * inverse[10];
  const length = Math.sqrt(nx * nx + ny * ny + nz * nz) || 1;
  floats[to + VERTEX.normal] = nx / length;
  floats[to + VERTEX.normal + 1] = ny / length;
  floats[to + VERTEX.normal + 2] = nz / length;
}

function writePaint(
  floats: Float32Array,
  to: number,
  colour: Rgb,
  glow: number,
  tag: readonly number[],
): void {
  for (let channel = 0; channel < 3; channel++) floats[to + VERTEX.paint + channel] = colour[channel];
  floats[to + VERTEX.paint + 3] = glow;
  for (let part = 0; part < tag.length; part++) floats[to + VERTEX.tag + part] = tag[part];
}

/** Where a shape's vertices lie in a model, row by row. */
export interface Grid {
  readonly first: number;
  readonly rows: number;
  readonly columns: number;
  /** Its triangles are wound against the order of its columns. */
  readonly isFlipped: boolean;
}

/** Many painted shapes, merged so that one call draws them. */
export class Model {
  readonly indices: number[] = [];
  readonly grids: Grid[] = [];
  /** From the measures of the innermost `within` to those of the model. */
  space = Matrix.Identity();
  private floats = new Float32Array(1024 * VERTEX_FLOATS);
  private used = 0;

  get vertices(): Float32Array {
    return this.floats.subarray(0, this.used);
  }

  /** What `build` adds is measured from `place`. */
  within(place: Transform, build: () => void): void {
    const outer = this.space;
    this.space = this.matrixOf(place).clone();
    build();
    this.space = outer;
  }

  add(shape: Shape, { colour, glow = 0, tag = NO_TAG }: Paint, place?: Transform): void {
    const matrix = place ? this.matrixOf(place) : this.space;
    matrix.invertToRef(forNormals);
    const first = this.used / VERTEX_FLOATS;
    const columns = shape[0].length;
    const floats = this.reserve(shape.length * columns);
    let facing = 0;
    for (let row = 0, index = first; row < shape.length; row++) {
      for (let column = 0; column < columns; column++, index++) {
        const vertex = shape[row][column];
        const to = index * VERTEX_FLOATS;
        writePlaced(floats, to, vertex, matrix.m, forNormals.m);
        writePaint(
          floats,
          to,
          typeof colour === 'function' ? colour(vertex.at) : colour,
          glow,
          vertex.tag ?? tag,
        );
        if (row === 0 || column === 0) continue;
        facing += this.stitch(index - columns - 1, index - columns, index);
        facing += this.stitch(index - columns - 1, index, index - 1);
      }
    }
    this.grids.push({ first, rows: shape.length, columns, isFlipped: facing > 0 });
  }

  /** A strip of vertices for a `PartShelf` to fill, tagged (-1, slot, place in the part). */
  addBlanks(slot: number, count: number, firstPlace = 0): void {
    const first = this.used / VERTEX_FLOATS;
    const floats = this.reserve(count);
    for (let blank = 0, index = first; blank < count; blank++, index++) {
      floats.set([-1, slot, firstPlace + blank], index * VERTEX_FLOATS + VERTEX.tag);
      if (blank >= 2) this.indices.push(index - 2 + (blank % 2), index - 1 - (blank % 2), index);
    }
  }

  private reserve(vertices: number): Float32Array {
    this.used += vertices * VERTEX_FLOATS;
    if (this.used > this.floats.length) {
      const larger = new Float32Array(this.used * 4);
      larger.set(this.floats);
      this.floats = larger;
    }
    return this.floats;
  }

  /** Wound so that its front is where its normals point; left out if it has no area. Over 0 if it was turned. */
  private stitch(first: number, second: number, third: number): number {
    const { floats } = this;
    const a = first * VERTEX_FLOATS;
    const b = second * VERTEX_FLOATS;
    const c = third * VERTEX_FLOATS;
    let facing = 0;
    for (let axis = 0; axis < 3; axis++) {
      const i = (axis + 1) % 3;
      const j = (axis + 2) % 3;
      const cross =
        (floats[b + i] - floats[a + i]) * (floats[c + j] - floats[a + j]) -
        (floats[b + j] - floats[a + j]) * (floats[c + i] - floats[a + i]);
      const normal = VERTEX.normal + axis;
      facing += cross * (floats[a + normal] + floats[b + normal] + floats[c + normal]);
    }
    if (facing < -1e-9) this.indices.push(first, second, third);
    else if (facing > 1e-9) this.indices.push(first, third, second);
    return facing;
  }

  /** Valid until the next call. */
  private matrixOf({ at = ORIGIN, yaw = 0, pitch = 0, roll = 0, scale = UNSCALED }: Transform): Matrix {
    Quaternion.RotationYawPitchRollToRef(yaw, pitch, roll, turned);
    Matrix.ComposeToRef(sized.fromArray(scale), turned, moved.fromArray(at), placed);
    return placed.multiplyToRef(this.space, placed);
  }
}
