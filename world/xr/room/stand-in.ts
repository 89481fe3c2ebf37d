import type { Placement, Pose } from '../../../server/protocol/pose.ts';
import { EYE_HEIGHT } from '../../floor-plan/places.ts';
import { facing, rotated, turnedBy } from '../../geometry/rotation.ts';
import type { Point, Spot } from '../../geometry/space.ts';

/**
 * The pose of an ordinary person at `spot` who moves their head and hands as the wearer does, whatever the wearer's
 * size and distance in the hall. To look towards `ahead` is to look the way that the spot faces.
 */
export function standIn({ head, left, right }: Pose, scale: number, ahead: number, spot: Spot): Pose {
  const turn = spot.yaw - ahead;
  const eyes = head.position;
  const moved = ({ position, rotation }: Placement): Placement => {
    const from = (axis: keyof Point): number => (position[axis] - eyes[axis]) / scale;
    const { x, y, z } = rotated(facing(turn, 0), { x: from('x'), y: from('y'), z: from('z') });
    return {
      position: { x: spot.x + x, y: EYE_HEIGHT + y, z: spot.z + z },
      rotation: turnedBy(rotation, turn),
    };
  };
  return { head: moved(head), left: left && moved(left), right: right && moved(right) };
}
