import type { Placement, Pose } from '../../../server/protocol/pose.ts';
import type { Avatar, Crowd } from '../../avatar/crowd.ts';
import type { Figure } from '../../avatar/figure.ts';
import type { Frame } from '../../geometry/frame.ts';
import { bearing, type Point } from '../../geometry/space.ts';
import type { Room } from '../../xr/room/room.ts';

const ORIGIN = { x: 0, z: 0, yaw: 0 };
const SHOULDERS = 0.8;

const flipped = ({ position, rotation }: Placement): Placement => ({
  position: { ...position, x: -position.x },
  rotation: { ...rotation, y: -rotation.y, z: -rotation.z },
});

const mirrored = ({ head, left, right }: Pose): Pose => ({
  head: flipped(head),
  left: right && flipped(right),
  right: left && flipped(left),
});

/** A real room has no mirror for the wardrobe, so the wearer's figure stands by the cabinet and moves as one would. */
export class Fitting {
  /** Round the figure, which the wardrobe's menu then hangs beside. */
  frame: Frame | null = null;
  private avatar: Avatar | null = null;
  private dressedAs: Figure['look'] | null = null;

  constructor(private readonly crowd: Pick<Crowd, 'add' | 'reflections'>) {}

  get figure(): Figure | null {
    return this.avatar?.figure ?? null;
  }

  show(room: Room, pose: Pose | null, spot: Point | undefined): void {
    if (!pose || !spot) return;
    const { look } = this.crowd.reflections.own;
    const avatar = (this.avatar ??= this.crowd.add(look, null));
    if (look !== this.dressedAs) avatar.setLook((this.dressedAs = look));
    const way = bearing(pose.head.position, spot);
    if (this.frame?.centre !== spot) this.frame = { centre: spot, yaw: way, width: SHOULDERS, height: 0 };
    avatar.figure.mimic(mirrored(room.standIn(pose, ORIGIN)));
    avatar.figure.showAt(spot, way + Math.PI);
  }

  hide(): void {
    this.avatar?.dispose();
    this.avatar = this.frame = this.dressedAs = null;
  }
}
