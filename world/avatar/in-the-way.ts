import { ENTRANCE } from '../floor-plan/layout.ts';
import type { Frame } from '../geometry/frame.ts';
import type { Point } from '../geometry/space.ts';
import { clamp } from '../render/mesh/vectors.ts';
import { HEAD, LEFT, RIGHT, type Posture } from './posture.ts';

/** Somebody with less clearance than this fades. At none they are gone at once. */
export const MARGIN = 0.2;
/** With the margin, these are what is kept free round the eye: of heads along the floor, and of arms. */
const PERSONAL_SPACE = 0.55;
const ARMS_LENGTH = 0.27;
/** Kept clear ahead of somebody who has not yet left the entrance. */
const FIRST_VIEW = 2.2;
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

const SIDES = 6;
const CORNERS = [-1, -1, -1, 1, 1, 1, 1, -1, -1, -1];

/** What nobody may come into: the space round a viewer's eye, and the pyramid from it to each frame that they watch. */
export class ClearView {
  readonly eye = { x: 0, y: 0, z: 0 };
  /** For each side of each pyramid: its outward normal and its distance from the eye. */
  private readonly planes: number[] = [];
  private used = 0;
  private readonly ball = { x: 0, y: 0, z: 0 };

  look({ x, y, z }: Point, watched: readonly Frame[]): void {
    this.eye.x = x;
    this.eye.y = y;
    this.eye.z = z;
    this.used = 0;
    for (let index = 0; index < watched.length; index++) this.addPyramid(watched[index]);
  }

  /** How much to show of a thing that fits in this ball: 1, down to 0 before it is in the eye or over what is watched. */
  showing(middle: Point, radius: number): number {
    const clearance = Math.min(this.toSight(middle) - radius, this.toEye(middle) - ARMS_LENGTH);
    return clamp(clearance / FADE_DISTANCE);
  }

  /** How far somebody is from the viewer's face, at the nearest. */
  faceClearance(posture: Posture): number {
    const { eye } = this;
    const isArriving = Math.abs(eye.x - ENTRANCE.x) + Math.abs(eye.z - ENTRANCE.z) < 0.1;
    const apart = Math.sqrt((posture[HEAD] - eye.x) ** 2 + (posture[HEAD + 2] - eye.z) ** 2);
    let least = apart - (isArriving && posture[HEAD + 2] > eye.z ? FIRST_VIEW : PERSONAL_SPACE);
    if (apart > BULK.whole) return least;
    least = Math.min(least, this.toEye(this.hatOf(posture)) - BULK.hat);
    for (let step = 0; step < 8; step++)
      least = Math.min(least, this.toEye(this.armOf(posture, step)) - ARMS_LENGTH);
    return least;
  }

  /** How far somebody is from covering any of what is watched. */
  sightClearance(posture: Posture): number {
    if (this.used === 0) return Infinity;
    const { ball } = this;
    ball.x = posture[HEAD];
    ball.y = posture[HEAD + 1];
    ball.z = posture[HEAD + 2];
    let least = this.toSight(ball) - BULK.head;
    if (least > BULK.whole) return least;
    for (ball.y -= BULK.bodyStep * 1.5; ball.y > -BULK.bodyStep / 2; ball.y -= BULK.bodyStep)
      least = Math.min(least, this.toSight(ball) - BULK.body);
    least = Math.min(least, this.toSight(this.hatOf(posture)) - BULK.hat);
    for (let step = 0; step < 8; step++)
      least = Math.min(least, this.toSight(this.armOf(posture, step)) - BULK.arm);
    return least;
  }

  private hatOf(posture: Posture): Point {
    const { ball } = this;
    const x = posture[HEAD + 3];
    const y = posture[HEAD + 4];
    const z = posture[HEAD + 5];
    const w = posture[HEAD + 6];
    ball.x = posture[HEAD] + BULK.hatRise * 2 * (x * y - w * z);
    ball.y = posture[HEAD + 1] + BULK.hatRise * (1 - 2 * (x * x + z * z));
    ball.z = posture[HEAD + 2] + BULK.hatRise * 2 * (y * z + w * x);
    return ball;
  }

  /** Steps 0 to 3 run from the shoulders to the left hand, and 4 to 7 to the right. */
  private armOf(posture: Posture, step: number): Point {
    const { ball } = this;
    const hand = step < 4 ? LEFT : RIGHT;
    const back = (3 - (step % 4)) / 4;
    ball.x = posture[hand] + (posture[HEAD] - posture[hand]) * back;
    ball.y = posture[hand + 1] + (posture[HEAD + 1] - SHOULDER_DROP - posture[hand + 1]) * back;
    ball.z = posture[hand + 2] + (posture[HEAD + 2] - posture[hand + 2]) * back;
    return ball;
  }

  private toEye({ x, y, z }: Point): number {
    const { eye } = this;
    return Math.sqrt((x - eye.x) ** 2 + (y - eye.y) ** 2 + (z - eye.z) ** 2);
  }

  /** To the nearest pyramid. Off an edge it is less than the truth, never more. */
  private toSight(point: Point): number {
    const { planes, eye } = this;
    const x = point.x - eye.x;
    const y = point.y - eye.y;
    const z = point.z - eye.z;
    let least = Infinity;
    for (let first = 0; first < this.used; first += SIDES * 4) {
      let most = -Infinity;
      for (let at = first; at < first + SIDES * 4; at += 4)
        most = Math.max(most, planes[at] * x + planes[at + 1] * y + planes[at + 2] * z - planes[at + 3]);
      least = Math.min(least, most);
    }
    return least - EYE_OFFSET;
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
