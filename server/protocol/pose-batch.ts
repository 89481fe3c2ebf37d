// A batch is a head, and then runs of records. A run opens with a byte that gives its form and its people's pace.
// A record is a slot, a byte with a stamp and whether there are hands, and the pose: exact, or coarse.
import { MAX_PEOPLE } from './limits.ts';
import { POSE_WORDS } from './pose.ts';

/** The type of the message of bytes that holds a batch. */
export const POSE_BATCH = 0;
/** Hall time as a uint32, and whether the listener is written to only every other tick. */
export const BATCH_HEAD = 5;

/** `placed` is exact, and is followed by the player's `netId`: they are new to that slot, or have teleported. */
export const FORMS = { exact: 0, coarse: 1, placed: 2 } as const;
/** Slots are below this, so that a run's first byte can be told from a record's. */
export const RUN = 0x80;
/** `beats` is how many of `POSE_INTERVAL` the page should allow between these people's poses, from 1 to 4. */
export const runOf = (form: number, beats: number): number => RUN | (form << 2) | (beats - 1);
export const formOf = (run: number): number => (run >> 2) & 0b11;
export const beatsOf = (run: number): number => (run & 0b11) + 1;

export const LONGEST_RECORD = 2 + 4 * POSE_WORDS;
/** Everybody placed, each in a run of their own. */
export const LONGEST_BATCH = BATCH_HEAD + MAX_PEOPLE * (1 + LONGEST_RECORD + 4);

const HAS_HANDS = 0x80;
/** A stamp is hall time in these steps, and comes round in about a second. */
const STAMP_STEP = 8;
const STAMPS = 128;
/** A pose that comes early for its beat is stamped up to this far ahead of the hall's clock. */
export const MOST_AHEAD = 60;

/** Of each of a turn's three parts. An exact one has ten. */
const [HEAD_TURN_BITS, HAND_TURN_BITS] = [7, 4];
/** A coarse hand is up to 31 of these from the head along each axis, in an exact place's steps: about a metre. */
const HAND_STEP = 4;
/** Where each axis lies in an exact place's word. */
const [SHIFTS, MASKS] = [
  [0, 12, 24],
  [0xfff, 0xfff, 0xff],
];

const within = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

/** The same turn with another number of bits to each part. */
function resized(turn: number, bits: number, newBits: number): number {
  const zero = 1 << (bits - 1);
  const newZero = 1 << (newBits - 1);
  let word = turn & 0b11;
  for (let part = 0; part < 3; part++) {
    const steps = Math.max(1, (turn >>> (2 + part * bits)) & (2 * zero - 1)) - zero;
    word |= (Math.round((steps * (newZero - 1)) / (zero - 1)) + newZero) << (2 + part * newBits);
  }
  return word;
}

/** Six bits for each axis, and then the turn; 0 for a hand that is not tracked. */
function coarseHand(words: Int32Array, hand: number): number {
  if (words[hand] === 0) return 0;
  let word = resized(words[hand + 1], 10, HAND_TURN_BITS) << 18;
  for (let axis = 0; axis < 3; axis++) {
    const steps =
      ((words[hand] >>> SHIFTS[axis]) & MASKS[axis]) - ((words[0] >>> SHIFTS[axis]) & MASKS[axis]);
    word |= (within(Math.round(steps / HAND_STEP), -31, 31) + 32) << (6 * axis);
  }
  return word;
}

function readCoarseHand(bytes: Uint8Array, at: number, words: Int32Array, hand: number): void {
  const word = wordAt(bytes, at);
  words[hand] = 0;
  if (word === 0) return;
  for (let axis = 0; axis < 3; axis++) {
    const steps =
      ((words[0] >>> SHIFTS[axis]) & MASKS[axis]) + (((word >>> (6 * axis)) & 63) - 32) * HAND_STEP;
    words[hand] |= within(steps, 1, MASKS[axis]) << SHIFTS[axis];
  }
  words[hand + 1] = resized(word >>> 18, HAND_TURN_BITS, 10);
}

/** Signed, with the lowest byte first. */
export const wordAt = (bytes: Uint8Array, at: number): number =>
  bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (bytes[at + 3] << 24);

/** Gives its length. */
export function writeRecord(
  bytes: DataView,
  at: number,
  slot: number,
  time: number,
  words: Int32Array,
  isCoarse: boolean,
): number {
  const hasHands = words[2] !== 0 || words[4] !== 0;
  bytes.setUint8(at, slot);
  bytes.setUint8(at + 1, (Math.round(time / STAMP_STEP) & (STAMPS - 1)) | (hasHands ? HAS_HANDS : 0));
  if (!isCoarse) {
    const count = hasHands ? POSE_WORDS : 2;
    for (let word = 0; word < count; word++) bytes.setInt32(at + 2 + 4 * word, words[word], true);
    return 2 + 4 * count;
  }
  bytes.setInt32(at + 2, words[0], true);
  bytes.setInt32(at + 6, resized(words[1], 10, HEAD_TURN_BITS), true);
  if (!hasHands) return 9;
  bytes.setInt32(at + 9, coarseHand(words, 2), true);
  bytes.setInt32(at + 13, coarseHand(words, 4), true);
  return 17;
}

/** Puts the record's pose into `words`, as an exact one's, and gives the place after it. */
export function readRecord(batch: Uint8Array, at: number, words: Int32Array, isCoarse: boolean): number {
  const hasHands = batch[at + 1] >= HAS_HANDS;
  words[2] = words[4] = 0;
  if (!isCoarse) {
    const count = hasHands ? POSE_WORDS : 2;
    for (let word = 0; word < count; word++) words[word] = wordAt(batch, at + 2 + 4 * word);
    return at + 2 + 4 * count;
  }
  words[0] = wordAt(batch, at + 2);
  words[1] = resized(wordAt(batch, at + 5) >>> 8, HEAD_TURN_BITS, 10);
  if (!hasHands) return at + 9;
  readCoarseHand(batch, at + 9, words, 2);
  readCoarseHand(batch, at + 13, words, 4);
  return at + 17;
}

/** How long before its batch's time the record's pose was taken. Of an older pose, it gives less than a second. */
export function ageOf(batch: Uint8Array, at: number, batchTime: number): number {
  const latest = Math.ceil((batchTime + MOST_AHEAD) / STAMP_STEP);
  return batchTime - (latest - ((latest - batch[at + 1]) & (STAMPS - 1))) * STAMP_STEP;
}
