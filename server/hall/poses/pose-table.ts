import { MAX_PEOPLE, POSE_INTERVAL } from '../../protocol/limits.ts';
import { LONGEST_RECORD, MOST_AHEAD, writeRecord } from '../../protocol/pose-batch.ts';
import { POSE_WORDS, TELEPORT, xOf, zOf } from '../../protocol/pose.ts';
import { SLOWEST } from './tiers.ts';

/** The share of a pose's earliness or lateness that shifts the beat; the rest is taken for jitter. */
const DRIFT = 0.1;
/** A pose that is later than this for its beat is the first after a rest, and sets a new beat. */
const MOST_LATE = 75;
/** Poses that are closer than this share a beat, so that sending more gets no more passed on. */
const SHORTEST_BEAT = 0.85 * POSE_INTERVAL;
/** Somebody who has sent nothing for this long has stopped, and everybody is owed their exact pose. */
const REST = SLOWEST * POSE_INTERVAL;
/** The bytes that each record has in `records`: enough for it to be copied four at a time. */
export const RECORD_ROOM = LONGEST_RECORD + 2;

const pose = new Int32Array(POSE_WORDS);

/**
 * Everybody's latest pose, encoded once for all who are sent it. Each column is by slot: a tick reads every row for
 * every listener, and objects would be scattered over the heap.
 */
export class PoseTable {
  /** 0 for a slot that is free. */
  readonly netIds = new Uint32Array(MAX_PEOPLE);
  readonly xs = new Float32Array(MAX_PEOPLE);
  readonly zs = new Float32Array(MAX_PEOPLE);
  /** Rises with each pose that a slot is given, whoever has it. */
  readonly versions = new Float64Array(MAX_PEOPLE);
  /** The version of the last pose that they did not walk to. */
  readonly placings = new Float64Array(MAX_PEOPLE);
  /** Counts intervals, whether or not they moved in them. It starts at the slot, to spread the far ones over the ticks. */
  readonly beats = Int32Array.from({ length: MAX_PEOPLE }, (_, slot) => slot);
  readonly isResting = new Uint8Array(MAX_PEOPLE);
  /** Two for each slot: its exact record, then its coarse one. */
  readonly records = new DataView(new ArrayBuffer(2 * MAX_PEOPLE * RECORD_ROOM));
  readonly lengths = new Uint8Array(2 * MAX_PEOPLE);
  /** No slot from this one on has ever been taken. */
  slotsUsed = 0;
  /** Hall time, with the link's jitter taken out. */
  private readonly takenAt = new Float64Array(MAX_PEOPLE);
  private readonly beatAt = new Float64Array(MAX_PEOPLE);
  private readonly words = new Int32Array(MAX_PEOPLE * POSE_WORDS);
  private readonly isEncoded = new Uint8Array(MAX_PEOPLE);

  /** Gives their slot, which must be given a pose at once. */
  add(netId: number): number {
    const slot = this.netIds.indexOf(0);
    this.slotsUsed = Math.max(this.slotsUsed, slot + 1);
    this.netIds[slot] = netId;
    this.placings[slot] = this.versions[slot] + 1;
    this.takenAt[slot] = -Infinity;
    // So that they are due at once, for everybody.
    this.beats[slot] += SLOWEST;
    return slot;
  }

  remove(slot: number): void {
    this.netIds[slot] = 0;
  }

  take(slot: number, words: ArrayLike<number>, now: number): void {
    const { xs, zs, takenAt } = this;
    const x = xOf(words[0]);
    const z = zOf(words[0]);
    this.versions[slot]++;
    if ((x - xs[slot]) ** 2 + (z - zs[slot]) ** 2 > TELEPORT ** 2) this.placings[slot] = this.versions[slot];
    xs[slot] = x;
    zs[slot] = z;
    for (let word = 0; word < POSE_WORDS; word++) this.words[slot * POSE_WORDS + word] = words[word];
    this.isEncoded[slot] = 0;

    const late = now - (takenAt[slot] + POSE_INTERVAL);
    takenAt[slot] = late > MOST_LATE ? now : Math.min(now + MOST_AHEAD, now - late * (1 - DRIFT));
    this.countBeats(slot, takenAt[slot]);
  }

  /** Before anything is read from it. */
  bringUpTo(now: number): void {
    const { records, lengths, takenAt, words } = this;
    for (let slot = 0; slot < this.slotsUsed; slot++) {
      // Beats go on while they rest, or their last pose might never fall due for somebody far away.
      if (now - this.beatAt[slot] > 2 * POSE_INTERVAL) this.countBeats(slot, now - POSE_INTERVAL);
      this.isResting[slot] = now - takenAt[slot] >= REST ? 1 : 0;
      if (this.isEncoded[slot]) continue;
      this.isEncoded[slot] = 1;
      for (let word = 0; word < POSE_WORDS; word++) pose[word] = words[slot * POSE_WORDS + word];
      for (let record = 2 * slot; record <= 2 * slot + 1; record++)
        lengths[record] = writeRecord(
          records,
          record * RECORD_ROOM,
          slot,
          takenAt[slot],
          pose,
          record > 2 * slot,
        );
    }
  }

  private countBeats(slot: number, time: number): void {
    const since = time - this.beatAt[slot];
    if (since < SHORTEST_BEAT) return;
    this.beats[slot] += Math.min(SLOWEST, Math.round(since / POSE_INTERVAL));
    this.beatAt[slot] = time;
  }
}
