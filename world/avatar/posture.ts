import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Placement, Pose } from '../../server/protocol/pose.ts';
import { DECK_GRIPS } from '../floor-plan/furnishing.ts';
import { CABINET_LAYOUTS } from '../floor-plan/layout.ts';
import { pointOn } from '../geometry/frame.ts';
import type { Point } from '../geometry/space.ts';
import { keepWalkable } from '../floor-plan/walkable.ts';
import type { Look } from './look.ts';
import { isOpenFloor } from './open-floor.ts';

/** Where an avatar is drawn: a position and a quaternion at each of `HEAD`, `LEFT` and `RIGHT`. */
export type Posture = Float32Array;
export const [HEAD, LEFT, RIGHT] = [0, 7, 14];
const HANDS = [LEFT, RIGHT];
export const newPosture = (): Posture => new Float32Array(21);

const PLAYER = { out: 0.76, eyeHeight: 1.4, pitch: 0.04 };
const [LOWEST_HEAD, HIGHEST_HEAD] = [0.7, 2.1];
/** From the eyes. A controller left on a table must not stretch an arm across the room. */
const LONGEST_REACH = 1.1;

type Rotation = Pose['head']['rotation'];

const [turn, own] = [new Quaternion(), new Quaternion()];
const rightward = new Vector3();

/** Overwritten by the next call. */
const turned = (yaw: number, pitch: number): Rotation =>
  Quaternion.RotationYawPitchRollToRef(yaw, pitch, 0, turn);

function putTurn(posture: Posture, part: number, rotation: Rotation): void {
  posture[part + 3] = rotation.x;
  posture[part + 4] = rotation.y;
  posture[part + 5] = rotation.z;
  posture[part + 6] = rotation.w;
}

function put(posture: Posture, part: number, x: number, y: number, z: number, rotation: Rotation): void {
  posture[part] = x;
  posture[part + 1] = y;
  posture[part + 2] = z;
  putTurn(posture, part, rotation);
}

/** From the head's right-hand axis, which stays level when it looks straight up or down. */
export function headYaw(posture: Posture): number {
  Quaternion.FromArrayToRef(posture, HEAD + 3, turn);
  Vector3.RightReadOnly.applyRotationQuaternionToRef(turn, rightward);
  return Math.atan2(-rightward.z, rightward.x);
}

/** Moves it along the floor from over one point to over another, and turns it about that by `yaw`. */
export function carryPosture(posture: Posture, from: Point, to: Point, yaw: number): void {
  const sin = Math.sin(yaw);
  const cos = Math.cos(yaw);
  for (let part = HEAD; part <= RIGHT; part += LEFT) {
    const x = posture[part] - from.x;
    const z = posture[part + 2] - from.z;
    Quaternion.FromArrayToRef(posture, part + 3, own);
    Quaternion.RotationYawPitchRollToRef(yaw, 0, 0, turn).multiplyInPlace(own);
    put(posture, part, to.x + x * cos + z * sin, posture[part + 1], to.z + z * cos - x * sin, turn);
  }
}

/** Their camera is fitted to the screen, or they have none, so they are drawn where a player would stand. */
export function playsAtDeck({ cabinet, device }: Look): boolean {
  return cabinet in CABINET_LAYOUTS && device !== 'headset';
}

function atDeck(posture: Posture, cabinet: number): Posture {
  const { screen } = CABINET_LAYOUTS[cabinet];
  const head = pointOn(screen, 0, 0, PLAYER.out);
  put(posture, HEAD, head.x, PLAYER.eyeHeight, head.z, turned(screen.yaw, PLAYER.pitch));
  for (const part of HANDS) {
    const { x, z } = pointOn(screen, part === LEFT ? DECK_GRIPS.left : DECK_GRIPS.right, 0, DECK_GRIPS.out);
    put(posture, part, x, DECK_GRIPS.y, z, turned(screen.yaw, 0.1));
  }
  return posture;
}

/** Beside the head that the posture has already. */
function hangHand(posture: Posture, part: number): void {
  const yaw = headYaw(posture);
  const aside = part === LEFT ? -0.34 : 0.34;
  posture[part] = posture[HEAD] + aside * Math.cos(yaw) - 0.02 * Math.sin(yaw);
  posture[part + 1] = posture[HEAD + 1] * 0.47;
  posture[part + 2] = posture[HEAD + 2] - aside * Math.sin(yaw) - 0.02 * Math.cos(yaw);
  putTurn(posture, part, turned(yaw, 1.2));
}

function writeHand(posture: Posture, part: number, hand: Placement | null, eyes: Point): void {
  if (!hand) return hangHand(posture, part);
  const x = hand.position.x - eyes.x;
  const y = hand.position.y - eyes.y;
  const z = hand.position.z - eyes.z;
  const share = Math.min(1, LONGEST_REACH / Math.sqrt(x * x + y * y + z * z));
  posture[part] = posture[HEAD] + x * share;
  posture[part + 1] = posture[HEAD + 1] + y * share;
  posture[part + 2] = posture[HEAD + 2] + z * share;
  putTurn(posture, part, hand.rotation);
}

/** With the head over `spot`, wherever the pose has it. It passes no fraction on, since each would be boxed. */
export function writePosture(
  posture: Posture,
  { head, left, right }: Pose,
  spot: { x: number; z: number },
): void {
  posture[HEAD] = spot.x;
  posture[HEAD + 1] = Math.max(LOWEST_HEAD, Math.min(HIGHEST_HEAD, head.position.y));
  posture[HEAD + 2] = spot.z;
  putTurn(posture, HEAD, head.rotation);
  writeHand(posture, LEFT, left, head.position);
  writeHand(posture, RIGHT, right, head.position);
}

function posed(posture: Posture, pose: Pose): Posture {
  const spot = pose.head.position;
  writePosture(posture, pose, isOpenFloor(spot) ? spot : keepWalkable(spot.x, spot.z));
  return posture;
}

/** Null for somebody who is nowhere yet. */
export function postureOf(look: Look, pose: Pose | null, into = newPosture()): Posture | null {
  if (playsAtDeck(look)) return atDeck(into, look.cabinet);
  if (pose) return posed(into, pose);
  return look.cabinet in CABINET_LAYOUTS ? atDeck(into, look.cabinet) : null;
}
