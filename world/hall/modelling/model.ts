import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Rgb } from '../../render/colour.ts';
import type { Frame, Spot } from '../layout.ts';
import type { Shape } from './shapes.ts';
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
export interface Place {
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

/** Within it x is to the viewer's right and z runs away from them. */
export function placeOfFrame({ centre, yaw }: Frame, y = centre.y): Place {
  return { at: [centre.x, y, centre.z], yaw };
}

export function placeOfSpot({ x, z, yaw }: Spot): Place {
  return { at: [x, 0, z], yaw };
}

const NO_TAG = [0, 0, 0, 0];
const point = new Vector3();

/** Many painted shapes, merged so that one call draws them. */
export class Model {
  readonly positions: number[] = [];
  readonly normals: number[] = [];
  /** Red, green, blue and glow. */
  readonly colours: number[] = [];
  readonly tags: number[] = [];
  readonly indices: number[] = [];
  /** From the measures of the innermost `within` to those of the model. */
  space = Matrix.Identity();

  /** What `build` adds is measured from `place`. */
  within(place: Place, build: () => void): void {
    const outer = this.space;
    this.space = this.matrixOf(place);
    build();
    this.space = outer;
  }

  add(shape: Shape, { colour, glow = 0, tag: paintTag = NO_TAG }: Paint, place?: Place): void {
    const matrix = place ? this.matrixOf(place) : this.space;
    const normalMatrix = Matrix.Invert(matrix).transpose();
    const first = this.positions.length / 3;
    for (const row of shape) {
      for (const { at, normal, tag = paintTag } of row) {
        Vector3.TransformCoordinatesFromFloatsToRef(at[0], at[1], at[2], matrix, point);
        this.positions.push(point.x, point.y, point.z);
        Vector3.TransformNormalFromFloatsToRef(normal[0], normal[1], normal[2], normalMatrix, point);
        point.normalize();
        this.normals.push(point.x, point.y, point.z);
        const shade = typeof colour === 'function' ? colour(at) : colour;
        this.colours.push(shade[0], shade[1], shade[2], glow);
        this.tags.push(tag[0], tag[1] ?? 0, tag[2] ?? 0, tag[3] ?? 0);
      }
    }
    const columns = shape[0].length;
    for (let row = 1; row < shape.length; row++) {
      for (let column = 1; column < columns; column++) {
        const corner = first + row * columns + column;
        this.stitch(corner - columns - 1, corner - columns, corner);
        this.stitch(corner - columns - 1, corner, corner - 1);
      }
    }
  }

  /** Wound so that its front is where its normals point; left out if it has no area. */
  private stitch(a: number, b: number, c: number): void {
    const { positions: p, normals: n } = this;
    let facing = 0;
    for (let axis = 0; axis < 3; axis++) {
      const i = (axis + 1) % 3;
      const j = (axis + 2) % 3;
      const cross =
        (p[3 * b + i] - p[3 * a + i]) * (p[3 * c + j] - p[3 * a + j]) -
        (p[3 * b + j] - p[3 * a + j]) * (p[3 * c + i] - p[3 * a + i]);
      facing += cross * (n[3 * a + axis] + n[3 * b + axis] + n[3 * c + axis]);
    }
    if (facing < -1e-9) this.indices.push(a, b, c);
    else if (facing > 1e-9) this.indices.push(a, c, b);
  }

  private matrixOf({ at = [0, 0, 0], yaw = 0, pitch = 0, roll = 0, scale = [1, 1, 1] }: Place): Matrix {
    const turn = Quaternion.RotationYawPitchRoll(yaw, pitch, roll);
    return Matrix.Compose(new Vector3(...scale), turn, new Vector3(...at)).multiply(this.space);
  }
}
