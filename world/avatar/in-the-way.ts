import type { Frame } from '../geometry/frame.ts';
import type { Point } from '../geometry/space.ts';
import { clamp } from '../render/mesh/vectors.ts';
import { HEAD, LEFT, RIGHT, type Posture } from './posture.ts';

/** Somebody with less clearance than this fades. At none they are gone at once. */
export const MARGIN = 0.2;
/** With the margin, these are what is kept free round the eye: of heads along the floor, and of arms. */
const PERSONAL_SPACE = 0.55;
const ARMS_LENGTH = 0.27;
/** Each of a headset's eyes is to one side of the viewpoint, and further for a wearer whose board is small. */
const EYE_OFFSET = 0.05;
/** A well lies behind its glass, where a hand can reach from the back of the cabinet. */
const WELL_DEPTH = 0.14;
/** A thing that floats fades over this distance. */
const FADE_DISTANCE = 0.08;

/** Balls that hold an avatar in any outfit: the head, a hat along its axis, a body in steps, and each arm in four. */
export const BULK = {
  head: 0.45,
  hat: 0.5,
  hatRise: 0.34,
  body: 0.52,
  bodyStep: 0.35,
  arm: 0.27,
  whole: 2.6,
};
const SHOULDER_DROP = 0.38;
/** Balls that hold most of somebody, about their head and so far under it, with a little to spare. */
const TRUNK = { radius: 0.42, drop: 0.6 };

const SIDES = 6;
const CORNERS = [-1, -1, -1, 1, 1, 1, 1, -1, -1, -1];

/** What nobody may come into: the space round a viewer's eye, and the pyramid from it to each frame that they watch. */
export class ClearView {
  readonly eye = { x: 0, y: 0, z: 0 };
  /** What was last measured. It is left here, since a number that is returned may be boxed, for everybody in every frame. */
  clearance = 0;
  /** For each side of each pyramid: its outward normal and its distance from the eye. */
  private readonly planes: number[] = [];
  private used = 0;
  private readonly ball = { x: 0, y: 0, z: 0, radius: 0 };

  look({ x, y, z }: Point, watched: readonly Frame[]): void {
    this.eye.x = x;
    this.eye.y = y;
    this.eye.z = z;
    this.used = 0;
    for (let index = 0; index < watched.length; index++) this.addPyramid(watched[index]);
  }

  /** How much to show of a thing that fits in this ball: 1, down to 0 before it is in the eye or over what is watched. */
  showing(middle: Point, radius: number): number {
    const { ball } = this;
    this.clearance = Infinity;
    ball.x = middle.x;
    ball.y = middle.y;
    ball.z = middle.z;
    ball.radius = radius;
    this.keepFromSight();
    ball.radius = ARMS_LENGTH;
    this.keepFromEye();
    return clamp(this.clearance / FADE_DISTANCE);
  }

  /** How far somebody is from the viewer's face, and from covering any of what is watched, at the nearest. */
  measure(posture: Posture): void {
    const { eye, ball } = this;
    const apart = Math.sqrt((posture[HEAD] - eye.x) ** 2 + (posture[HEAD + 2] - eye.z) ** 2);
    this.clearance = Infinity;
    if (this.used > 0) this.measureSight(posture);
    this.clearance = Math.min(this.clearance, apart - PERSONAL_SPACE);
    if (apart > BULK.whole) return;
    this.moveToHat(posture);
    this.keepFromEye();
    for (let step = 0; step < 8; step++) {
      this.moveToArm(posture, step);
      ball.radius = ARMS_LENGTH;
      this.keepFromEye();
    }
  }

  /** How far their head and chest are from covering what is watched. An arm or a hat may reach over it. */
  measureTrunk(posture: Posture): void {
    this.clearance = Infinity;
    if (this.used === 0) return;
    this.moveToHead(posture);
    this.ball.radius = TRUNK.radius;
    this.keepFromSight();
    this.ball.y -= TRUNK.drop;
    this.keepFromSight();
  }

  private measureSight(posture: Posture): void {
    const { ball } = this;
    this.moveToHead(posture);
    this.keepFromSight();
    if (this.clearance > BULK.whole) return;
    ball.radius = BULK.body;
    for (ball.y -= BULK.bodyStep * 1.5; ball.y > -BULK.bodyStep / 2; ball.y -= BULK.bodyStep)
      this.keepFromSight();
    this.moveToHat(posture);
    this.keepFromSight();
    // The rest only matters to somebody who is still there.
    for (let step = 0; step < 8 && this.clearance > 0; step++) {
      this.moveToArm(posture, step);
      this.keepFromSight();
    }
  }

  private moveToHead(posture: Posture): void {
    const { ball } = this;
    ball.x = posture[HEAD];
    ball.y = posture[HEAD + 1];
    ball.z = posture[HEAD + 2];
    ball.radius = BULK.head;
  }

  private moveToHat(posture: Posture): void {
    const { ball } = this;
    const x = posture[HEAD + 3];
    const y = posture[HEAD + 4];
    const z = posture[HEAD + 5];
    const w = posture[HEAD + 6];
    ball.x = posture[HEAD] + BULK.hatRise * 2 * (x * y - w * z);
    ball.y = posture[HEAD + 1] + BULK.hatRise * (1 - 2 * (x * x + z * z));
    ball.z = posture[HEAD + 2] + BULK.hatRise * 2 * (y * z + w * x);
    ball.radius = BULK.hat;
  }

  /** Steps 0 to 3 run from the shoulders to the left hand, and 4 to 7 to the right. */
  private moveToArm(posture: Posture, step: number): void {
    const { ball } = this;
    const hand = step < 4 ? LEFT : RIGHT;
    const back = (3 - (step % 4)) / 4;
    ball.x = posture[hand] + (posture[HEAD] - posture[hand]) * back;
    ball.y = posture[hand + 1] + (posture[HEAD + 1] - SHOULDER_DROP - posture[hand + 1]) * back;
    ball.z = posture[hand + 2] + (posture[HEAD + 2] - posture[hand + 2]) * back;
    ball.radius = BULK.arm;
  }

  /** Lowers the clearance to that of the ball from the eye. */
  private keepFromEye(): void {
    const { eye, ball } = this;
    const distance = Math.sqrt((ball.x - eye.x) ** 2 + (ball.y - eye.y) ** 2 + (ball.z - eye.z) ** 2);
    this.clearance = Math.min(this.clearance, distance - ball.radius);
  }

  /** The same, from the nearest pyramid. Off an edge it is less than the truth, never more. */
  private keepFromSight(): void {
    const { planes, eye, ball } = this;
    const x = ball.x - eye.x;
    const y = ball.y - eye.y;
    const z = ball.z - eye.z;
    for (let first = 0; first < this.used; first += SIDES * 4) {
      let most = -Infinity;
      for (let at = first; at < first + SIDES * 4; at += 4)
        most = Math.max(most, planes[at] * x + planes[at + 1] * y + planes[at + 2] * z - planes[at + 3]);
      this.clearance = Math.min(this.clearance, most - EYE_OFFSET - ball.radius);
    }
  }

  private addPyramid({ centre, yaw, width, height }: Frame): void {
    const { eye } = this;
    const sin = Math.sin(yaw);
    const cos = Math.cos(yaw);
    // The frame's middle in its own axes, from the eye.
    const right = (centre.x - eye.x) * cos - (centre.z - eye.z) * sin;
    const up = centre.y - eye.y;
    const ahead = (centre.x - eye.x) * sin + (centre.z - eye.z) * cos;
    if (ahead <= 0) return;
    for (let corner = 0; corner < 8; corner += 2) {
      const fromX = right + (CORNERS[corner] * width) / 2;
      const fromY = up + (CORNERS[corner + 1] * height) / 2;
      const toX = right + (CORNERS[corner + 2] * width) / 2;
      const toY = up + (CORNERS[corner + 3] * height) / 2;
      const x = (fromY - toY) * ahead;
      const y = (toX - fromX) * ahead;
      const z = fromX * toY - fromY * toX;
      const length = Math.sqrt(x * x + y * y + z * z);
      this.addPlane((x * cos + z * sin) / length, y / length, (z * cos - x * sin) / length, 0);
    }
    this.addPlane(sin, 0, cos, ahead + WELL_DEPTH);
    this.addPlane(-sin, 0, -cos, 0);
  }

  private addPlane(x: number, y: number, z: number, distance: number): void {
    const { planes } = this;
    planes[this.used++] = x;
    planes[this.used++] = y;
    planes[this.used++] = z;
    planes[this.used++] = distance;
  }
}
