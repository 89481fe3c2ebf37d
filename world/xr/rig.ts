import type { Placement } from '../../server/protocol/pose.ts';
import { turnedBy, yawOf } from '../geometry/rotation.ts';
import type { Point, Spot } from '../geometry/space.ts';
import type { RigPlace } from '../geometry/viewpoint.ts';

export function along(origin: Point, direction: Point, distance: number): Point {
  const { x, y, z } = origin;
  return { x: x + direction.x * distance, y: y + direction.y * distance, z: z + direction.z * distance };
}

/** WebXR's space is right-handed, with z towards the viewer. */
export function leftHanded({
  position,
  orientation,
}: Pick<XRRigidTransform, 'position' | 'orientation'>): Placement {
  return {
    position: { x: position.x, y: position.y, z: -position.z },
    rotation: { x: -orientation.x, y: -orientation.y, z: orientation.z, w: orientation.w },
  };
}

/** Carries the wearer's room about the hall. Their head moves within it. */
export class Rig {
  place: RigPlace = { x: 0, y: 0, z: 0, yaw: 0, scale: 1 };
  /** In the room. */
  head: Placement = { position: { x: 0, y: 1.6, z: 0 }, rotation: { x: 0, y: 0, z: 0, w: 1 } };

  get eye(): Point {
    return this.pointInHall(this.head.position);
  }

  get heading(): number {
    return this.place.yaw + yawOf(this.head.rotation);
  }

  /** Where the head is in the room, and the way it faces there. */
  get headInRoom(): Point & Spot {
    return { ...this.head.position, yaw: yawOf(this.head.rotation) };
  }

  pointInHall({ x, y, z }: Point): Point {
    const { place } = this;
    const sin = Math.sin(place.yaw) * place.scale;
    const cos = Math.cos(place.yaw) * place.scale;
    return { x: place.x + x * cos + z * sin, y: place.y + y * place.scale, z: place.z + z * cos - x * sin };
  }

  pointInRoom(point: Point): Point {
    const { place } = this;
    const [x, z] = [point.x - place.x, point.z - place.z];
    const [sin, cos] = [Math.sin(place.yaw) / place.scale, Math.cos(place.yaw) / place.scale];
    return { x: x * cos - z * sin, y: (point.y - place.y) / place.scale, z: x * sin + z * cos };
  }

  inHall({ position, rotation }: Placement): Placement {
    return { position: this.pointInHall(position), rotation: turnedBy(rotation, this.place.yaw) };
  }

  /** Lays the room so that `from` in it is `to` in the hall. */
  align(from: Point & Spot, to: Point & Spot, scale: number): void {
    this.place = { x: 0, y: 0, z: 0, yaw: to.yaw - from.yaw, scale };
    const { x, y, z } = this.pointInHall(from);
    this.place = { ...this.place, x: to.x - x, y: to.y - y, z: to.z - z };
  }
}
