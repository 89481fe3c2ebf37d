import type { Pose } from '../../../server/protocol/pose.ts';
import { MIRROR } from '../../floor-plan/layout.ts';
import { pointOn } from '../../geometry/frame.ts';
import { facing } from '../../geometry/rotation.ts';

/** As near to the glass as anybody can stand, so that the reflection is large. */
const POSITION = { ...pointOn(MIRROR, 0, 0, 0.56), y: 1.5 };
const TURN_TIME = 160;

/** How somebody at a flat screen stands in the mirror while they dress: facing it, or turned to see their back. */
export class ModelPose {
  pose = this.poseAt(0);
  private wanted = 0;
  private turned = 0;
  private time = 0;

  readonly turnRound = (): void => void (this.wanted += Math.PI);

  reset(): void {
    this.pose = this.poseAt((this.wanted = this.turned = 0));
  }

  update(now: number, isCalm: boolean): void {
    const left = (this.wanted - this.turned) * Math.exp((this.time - now) / TURN_TIME);
    this.time = now;
    if (this.turned === this.wanted) return;
    this.turned = isCalm || left < 0.01 ? this.wanted : this.wanted - left;
    this.pose = this.poseAt(this.turned);
  }

  private poseAt(turned: number): Pose {
    return {
      head: { position: POSITION, rotation: facing(MIRROR.yaw + turned, 0) },
      left: null,
      right: null,
    };
  }
}
