import { SIGHTS, type Sight } from '../floor-plan/sights.ts';
import type { Gaze } from '../geometry/gaze.ts';
import type { Point } from '../geometry/space.ts';

/** How long a gaze must rest on a thing, and how long it may then stray. */
export const [DWELL, STRAY] = [600, 700];
/** Somebody who has gone further than this meanwhile is on their way, and not looking. */
const STANDING = 0.4;
/** What is being looked at grows on every side by this share of its distance, and its reach by twice that. */
const SLACK = 0.12;

/** Tells what somebody who roams is looking at. It changes seldom, since people fade and come back with it. */
export class Glance {
  sight: Sight | null = null;
  private candidate: Sight | null = null;
  private candidateSince = 0;
  private heldAt = 0;
  private readonly stoodAt = { x: 0, z: 0 };

  /** Without a gaze they look at nothing. */
  update(now: number, eye: Point, gaze: Gaze | null, isCrowded: boolean): void {
    if (!gaze) return void (this.sight = this.candidate = null);
    let met: Sight | null = null;
    for (let index = 0; index < SIGHTS.length && !met; index++) {
      const sight = SIGHTS[index];
      if ((isCrowded || !sight.isForCrowds) && meets(eye, gaze, sight, false)) met = sight;
    }
    const { stoodAt, sight } = this;
    if (met !== this.candidate || (eye.x - stoodAt.x) ** 2 + (eye.z - stoodAt.z) ** 2 > STANDING ** 2) {
      this.candidate = met;
      this.candidateSince = now;
      stoodAt.x = eye.x;
      stoodAt.z = eye.z;
    }
    const isHeld = sight !== null && meets(eye, gaze, sight, true);
    if (isHeld) this.heldAt = now;
    // The whole row of cabinets gives way to one of them.
    const mayChange = !isHeld || sight.overhead !== null;
    if (met && mayChange && now - this.candidateSince >= DWELL) this.sight = met;
    else if (now - this.heldAt > STRAY) this.sight = null;
  }
}

/** Unlike `hitFrame` it makes no garbage, for it is asked of every sight in every frame. */
function meets(eye: Point, gaze: Gaze, { aim, reach }: Sight, isHeld: boolean): boolean {
  const { centre, yaw, width, height } = aim;
  const sin = Math.sin(yaw);
  const cos = Math.cos(yaw);
  const approach = gaze.x * sin + gaze.z * cos;
  const distance = ((centre.x - eye.x) * sin + (centre.z - eye.z) * cos) / approach;
  const slack = isHeld ? SLACK * distance : 0;
  if (approach <= 0 || distance < 0 || distance > reach + 2 * slack) return false;
  const right = (eye.x + gaze.x * distance - centre.x) * cos - (eye.z + gaze.z * distance - centre.z) * sin;
  const up = eye.y + gaze.y * distance - centre.y;
  return Math.abs(right) < width / 2 + slack && Math.abs(up) < height / 2 + slack;
}
