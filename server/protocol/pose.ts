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

// From the lowest bit, a place has 12 for x, 12 for z and 8 for y.
const ACROSS_STEP = 0.008;
const UP_STEP = 0.01;
const CENTRE = 2048;

// A quaternion's largest part follows from the other three, which lie within ±√½. A turn has 2 bits for which
// that is, and 10 for each of the others.
const TURN_STEP = Math.SQRT1_2 / 511;

function quantise(value: number, step: number, zero: number, max: number): number {
  // At least 1, because a word of 0 stands for "not tracked".
  return Math.min(max, Math.max(1, Math.round(value / step) + zero));
}

function packPlace(placement: Placement | null): number {
  if (!placement) return 0;
  const { x, y, z } = placement.position;
  const across = quantise(x, ACROSS_STEP, CENTRE, 4095) | (quantise(z, ACROSS_STEP, CENTRE, 4095) << 12);
  return (across | (quantise(y, UP_STEP, 0, 255) << 24)) >>> 0;
}

function packTurn(placement: Placement | null): number {
  if (!placement) return 0;
  const { x, y, z, w } = placement.rotation;
  const parts = [x, y, z, w];
  let largest = 0;
  for (let part = 1; part < 4; part++) if (Math.abs(parts[part]) > Math.abs(parts[largest])) largest = part;
  let word = largest;
  for (let other = 0; other < 3; other++) {
    const part = parts[other < largest ? other : other + 1] * Math.sign(parts[largest]);
    word |= quantise(part, TURN_STEP, 512, 1023) << (2 + 10 * other);
  }
  return word >>> 0;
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
  return [
    packPlace(head),
    packTurn(head),
    packPlace(left),
    packTurn(left),
    packPlace(right),
    packTurn(right),
  ];
}
