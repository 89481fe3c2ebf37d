import { bitFields } from './bit-fields.ts';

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

/**
 * A place and a turn for the head, the left hand and the right, each a uint32. Every value unpacks to a finite pose
 * within 16 m of the centre, so none needs checking.
 */
export type PackedPose = readonly number[];
export const POSE_WORDS = 6;
/** In metres: further than anybody runs from one pose to the next, even with one lost between them. */
export const TELEPORT = 1.25;

/** How a pose follows on the last. */
export interface Pace {
  /** The longest that the next may take to come, while they keep moving. */
  readonly interval: number;
  /** They did not walk there. */
  readonly isJump: boolean;
}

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

/** Of a place's word, in metres. */
export const xOf = (place: number): number => ((place & 0xfff) - CENTRE) * ACROSS_STEP;
export const zOf = (place: number): number => (((place >>> 12) & 0xfff) - CENTRE) * ACROSS_STEP;

/** Written over in place, since a full hall brings a thousand and more of these a second. */
class UnpackedPlacement implements Placement {
  readonly position = { x: NaN, y: NaN, z: NaN };
  readonly rotation = { x: NaN, y: NaN, z: NaN, w: NaN };

  /** Null for a part that is not tracked. */
  read(words: ArrayLike<number>, at: number): this | null {
    const { position, rotation } = this;
    const place = words[at];
    const turn = words[at + 1];
    if (place === 0) return null;
    position.x = xOf(place);
    position.y = (place >>> 24) * UP_STEP;
    position.z = zOf(place);

    const largest = turn & 0b11;
    const a = ((turn >>> 2) & 0x3ff) - 512;
    const b = ((turn >>> 12) & 0x3ff) - 512;
    const c = (turn >>> 22) - 512;
    const squares = (a * a + b * b + c * c) * TURN_STEP * TURN_STEP;
    // No honest word has parts that overshoot, but every word must give a unit quaternion.
    const step = TURN_STEP / Math.sqrt(Math.max(1, squares));
    const missing = Math.sqrt(Math.max(0, 1 - squares));
    rotation.x = largest === 0 ? missing : a * step;
    rotation.y = largest === 1 ? missing : (largest < 1 ? a : b) * step;
    rotation.z = largest === 2 ? missing : (largest < 2 ? b : c) * step;
    rotation.w = largest === 3 ? missing : c * step;
    return this;
  }
}

/** One object for each pose of a person in turn. */
export class UnpackedPose implements Pose {
  readonly head = new UnpackedPlacement();
  left: Placement | null = null;
  right: Placement | null = null;
  private readonly hands = [new UnpackedPlacement(), new UnpackedPlacement()];

  /** Null for somebody who has no head to track. */
  read(words: ArrayLike<number>): Pose | null {
    this.left = this.hands[0].read(words, 2);
    this.right = this.hands[1].read(words, 4);
    return this.head.read(words, 0) && this;
  }
}

export function packPose({ head, left, right }: Pose): PackedPose {
  return [head, left, right].flatMap(packPlacement);
}
