import { bitFields } from './bit-fields.ts';
import type { Player } from './entities.ts';

/** Metres in the hall's space, and a unit quaternion. */
export interface Placement {
  readonly position: { readonly x: number; readonly y: number; readonly z: number };
  readonly rotation: { readonly x: number; readonly y: number; readonly z: number; readonly w: number };
}

/** Hands are null where nothing tracks them. */
export interface Pose {
  readonly head: Placement;
  readonly left: Placement | null;
  readonly right: Placement | null;
}

/** Six uint32. Every value unpacks to a finite pose within 16 m of the centre, so none needs checking. */
export type PackedPose = readonly number[];
export const POSE_FIELDS = [
  'headPlace',
  'headTurn',
  'leftPlace',
  'leftTurn',
  'rightPlace',
  'rightTurn',
] as const;

const PLACE = bitFields({ x: 12, z: 12, y: 8 });
const ACROSS_STEP = 0.008;
const UP_STEP = 0.01;
const CENTRE = 2048;

// A quaternion's largest part follows from the other three, which lie within ±√½.
const TURN = bitFields({ largest: 2, a: 10, b: 10, c: 10 });
const TURN_STEP = Math.SQRT1_2 / 511;

function quantise(value: number, step: number, zero: number, max: number): number {
  // At least 1, because a word of 0 stands for "not tracked".
  return Math.min(max, Math.max(1, Math.round(value / step) + zero));
}

function packPlacement(placement: Placement | null): [place: number, turn: number] {
  if (!placement) return [0, 0];
  const { position, rotation } = placement;
  const parts = [rotation.x, rotation.y, rotation.z, rotation.w];
  const sizes = parts.map(Math.abs);
  const largest = sizes.indexOf(Math.max(...sizes));
  const sign = Math.sign(parts[largest]);
  const [a, b, c] = parts
    .filter((_, index) => index !== largest)
    .map((part) => quantise(part * sign, TURN_STEP, 512, 1023));
  const place = PLACE.pack({
    x: quantise(position.x, ACROSS_STEP, CENTRE, 4095),
    z: quantise(position.z, ACROSS_STEP, CENTRE, 4095),
    y: quantise(position.y, UP_STEP, 0, 255),
  });
  return [place, TURN.pack({ largest, a, b, c })];
}

/** Without a list in between, since a full hall brings a thousand of these a second. */
function unpackRotation(turn: number): Placement['rotation'] {
  const { largest, a, b, c } = TURN.unpack(turn);
  const squares = ((a - 512) ** 2 + (b - 512) ** 2 + (c - 512) ** 2) * TURN_STEP ** 2;
  // No honest word has parts that overshoot, but every word must give a unit quaternion.
  const step = TURN_STEP / Math.sqrt(Math.max(1, squares));
  const missing = Math.sqrt(Math.max(0, 1 - squares));
  return {
    x: largest === 0 ? missing : (a - 512) * step,
    y: largest === 1 ? missing : ((largest < 1 ? a : b) - 512) * step,
    z: largest === 2 ? missing : ((largest < 2 ? b : c) - 512) * step,
    w: largest === 3 ? missing : (c - 512) * step,
  };
}

function unpackPlacement(place: number, turn: number): Placement | null {
  if (place === 0) return null;
  const steps = PLACE.unpack(place);
  return {
    position: {
      x: (steps.x - CENTRE) * ACROSS_STEP,
      y: steps.y * UP_STEP,
      z: (steps.z - CENTRE) * ACROSS_STEP,
    },
    rotation: unpackRotation(turn),
  };
}

export function packPose({ head, left, right }: Pose): PackedPose {
  return [head, left, right].flatMap(packPlacement);
}

/** Null for somebody who has no head to track, such as a bot. */
export function unpackPose(words: PackedPose): Pose | null {
  const head = unpackPlacement(words[0], words[1]);
  return (
    head && { head, left: unpackPlacement(words[2], words[3]), right: unpackPlacement(words[4], words[5]) }
  );
}

export function writePose(player: Player, words: PackedPose): void {
  for (let word = 0; word < POSE_FIELDS.length; word++) player[POSE_FIELDS[word]] = words[word];
}

/** Cheaper than unpacking the whole pose. */
export function placeOfHead({ headPlace }: Player): { x: number; z: number } {
  const steps = PLACE.unpack(headPlace);
  return { x: (steps.x - CENTRE) * ACROSS_STEP, z: (steps.z - CENTRE) * ACROSS_STEP };
}

export function readPose(player: Player): PackedPose {
  return POSE_FIELDS.map((field) => player[field]);
}
