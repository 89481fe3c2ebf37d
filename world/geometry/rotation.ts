import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Point } from './space.ts';

/** A quaternion as plain data, which can be copied and sent. Babylon's keep their fields behind getters. */
interface Rotation extends Point {
  readonly w: number;
}

export const AHEAD: Point = { x: 0, y: 0, z: 1 };

const [first, second, vector] = [new Quaternion(), new Quaternion(), new Vector3()];

const plain = ({ x, y, z, w }: Rotation): Rotation => ({ x, y, z, w });
const loaded = ({ x, y, z, w }: Rotation): Quaternion => first.set(x, y, z, w);

export function rotated({ x, y, z, w }: Rotation, point: Point): Point {
  // The point, plus w times this, plus the rotation's axis crossed with this.
  const tx = 2 * (y * point.z - z * point.y);
  const ty = 2 * (z * point.x - x * point.z);
  const tz = 2 * (x * point.y - y * point.x);
  return {
    x: point.x + w * tx + y * tz - z * ty,
    y: point.y + w * ty + z * tx - x * tz,
    z: point.z + w * tz + x * ty - y * tx,
  };
}

/** A positive `pitch` looks down. */
export function facing(yaw: number, pitch: number): Rotation {
  return plain(Quaternion.RotationYawPitchRollToRef(yaw, pitch, 0, first));
}

export function turnedBy(rotation: Rotation, yaw: number): Rotation {
  return plain(Quaternion.RotationYawPitchRollToRef(yaw, 0, 0, second).multiplyInPlace(loaded(rotation)));
}

/** From the right-hand axis, which stays level when one looks straight up or down. */
export function yawOf(rotation: Rotation): number {
  Vector3.RightReadOnly.applyRotationQuaternionToRef(loaded(rotation), vector);
  return Math.atan2(-vector.z, vector.x);
}
