import type { Placement, Pose } from '../../server/protocol/pose.ts';
import { DECK_GRIPS } from '../hall/furnishing.ts';
import { CABINET_LAYOUTS, ENTRANCE, pointOn } from '../hall/layout.ts';
import { clamp, smoothStep } from '../hall/modelling/vectors.ts';

import { keepWalkable } from '../hall/walkable.ts';
import type { Look } from './look.ts';

/** Where an avatar is drawn: a position and a quaternion at each of `HEAD`, `LEFT` and `RIGHT`. */
export type Stance = Float32Array;
export const [HEAD, LEFT, RIGHT] = [0, 7, 14];
const STANCE_LENGTH = 21;

const PLAYER = { out: 0.76, eyeHeight: 1.4, pitch: 0.04 };
const LOWEST_HEAD = 0.7;
/** From the eyes. A controller left on a table must not stretch an arm across the room. */
const LONGEST_REACH = 1.1;
/** Within this of the entrance, people are drawn towards a place of their own behind it. */
const ARRIVAL_REACH = 2;
const WAITING_ROW = 8;

function put(
  stance: Stance,
  part: number,
  x: number,
  y: number,
  z: number,
  yaw: number,
  pitch: number,
): void {
  const [sinYaw, cosYaw] = [Math.sin(yaw / 2), Math.cos(yaw / 2)];
  const [sin, cos] = [Math.sin(pitch / 2), Math.cos(pitch / 2)];
  stance.set([x, y, z, cosYaw * sin, sinYaw * cos, -sinYaw * sin, cosYaw * cos], part);
}

/** From the head's right-hand axis, which stays level when it looks straight up or down. */
export function headYaw(stance: Stance): number {
  const x = stance[HEAD + 3];
  const y = stance[HEAD + 4];
  const z = stance[HEAD + 5];
  const w = stance[HEAD + 6];
  return Math.atan2(2 * (w * y - x * z), 1 - 2 * (y * y + z * z));
}

/** Their camera is fitted to the screen, or they have none, so they are drawn where a player would stand. */
export function playsAtDeck({ cabinet, device }: Look): boolean {
  return cabinet in CABINET_LAYOUTS && device !== 'headset';
}

function atDeck(cabinet: number): Stance {
  const stance = new Float32Array(STANCE_LENGTH);
  const { screen } = CABINET_LAYOUTS[cabinet];
  const head = pointOn(screen, 0, 0, PLAYER.out);
  put(stance, HEAD, head.x, PLAYER.eyeHeight, head.z, screen.yaw, PLAYER.pitch);
  for (const part of [LEFT, RIGHT]) {
    const { x, z } = pointOn(screen, part === LEFT ? DECK_GRIPS.left : DECK_GRIPS.right, 0, DECK_GRIPS.out);
    put(stance, part, x, DECK_GRIPS.y, z, screen.yaw, 0.1);
  }
  return stance;
}

/** Everybody arrives on one spot, which is also the first view. */
function waitingOffset(slot: number): { x: number; z: number } {
  const row = Math.floor(slot / WAITING_ROW) % 4;
  const column = slot % WAITING_ROW;
  return {
    x: (column % 2 ? 1 : -1) * (0.9 + Math.floor(column / 2) * 0.65 - row * 0.15),
    z: -0.7 - row * 0.9,
  };
}

function posed({ head, left, right }: Pose, slot: number): Stance {
  const stance = new Float32Array(STANCE_LENGTH);
  const eyes = head.position;
  const arriving = smoothStep(ARRIVAL_REACH, 0, Math.hypot(eyes.x - ENTRANCE.x, eyes.z - ENTRANCE.z));
  const offset = waitingOffset(slot);
  const { x, z } = keepWalkable(eyes.x + offset.x * arriving, eyes.z + offset.z * arriving);
  const y = Math.max(LOWEST_HEAD, eyes.y);
  const turnOf = ({ rotation }: Placement): number[] => [rotation.x, rotation.y, rotation.z, rotation.w];
  stance.set([x, y, z, ...turnOf(head)], HEAD);

  const yaw = headYaw(stance);
  [left, right].forEach((hand, index) => {
    const part = index === 0 ? LEFT : RIGHT;
    if (!hand) {
      const rest = pointOn(
        { centre: { x, y, z }, yaw, width: 0, height: 0 },
        index === 0 ? -0.34 : 0.34,
        0,
        0.02,
      );
      return put(stance, part, rest.x, y * 0.47, rest.z, yaw, 1.2);
    }
    const reach = [hand.position.x - eyes.x, hand.position.y - eyes.y, hand.position.z - eyes.z];
    const share = clamp(LONGEST_REACH / Math.hypot(...reach));
    stance.set([x + reach[0] * share, y + reach[1] * share, z + reach[2] * share, ...turnOf(hand)], part);
  });
  return stance;
}

/** Null for somebody who is nowhere yet. `slot` is a small number that no other avatar has. */
export function stanceOf(look: Look, pose: Pose | null, slot: number): Stance | null {
  if (playsAtDeck(look)) return atDeck(look.cabinet);
  if (pose) return posed(pose, slot);
  return look.cabinet in CABINET_LAYOUTS ? atDeck(look.cabinet) : null;
}
