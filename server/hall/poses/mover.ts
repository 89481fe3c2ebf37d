import type { Player } from '../../protocol/entities.ts';
import { POSE_INTERVAL } from '../../protocol/limits.ts';
import { LONGEST_RECORD, MOST_AHEAD, writeRecord } from '../../protocol/pose-batch.ts';
import { POSE_WORDS, TELEPORT, xOf, zOf } from '../../protocol/pose.ts';

/** The share of a pose's earliness or lateness that shifts the beat; the rest is taken for jitter. */
const DRIFT = 0.1;
/** A pose that is later than this for its beat is the first after a rest, and sets a new beat. */
const MOST_LATE = 75;
/** Poses that are closer than this share a beat, so that sending more gets no more passed on. */
const SHORTEST_BEAT = 0.85 * POSE_INTERVAL;

/** A pose as it goes into batches, with room to be copied four bytes at a time. */
class Encoded {
  readonly bytes = new DataView(new ArrayBuffer(LONGEST_RECORD + 2));
  length = 0;
  version = 0;
}

/** One person's latest pose, which is encoded once for all who are sent it. */
export class Mover {
  x = 0;
  z = 0;
  /** Rises with each new pose. */
  version: number;
  /** The versions of their first pose, and of the last that they did not walk to. */
  readonly enteredAt: number;
  placedAt: number;
  /** Hall time, with the link's jitter taken out. */
  takenAt = -Infinity;
  /** Counts their intervals, whether or not they moved in them. It starts at the slot, to spread the far ones out. */
  beat: number;
  private beatAt: number;
  private readonly words = new Int32Array(POSE_WORDS);
  private readonly exact = new Encoded();
  private readonly coarse = new Encoded();

  /** `version` is higher than any that the slot has had. */
  constructor(
    readonly player: Player,
    readonly slot: number,
    version: number,
    now: number,
  ) {
    this.version = this.enteredAt = this.placedAt = version;
    this.beat = slot;
    this.beatAt = now;
  }

  take(words: ArrayLike<number>, now: number): void {
    const x = xOf(words[0]);
    const z = zOf(words[0]);
    this.version++;
    if ((x - this.x) ** 2 + (z - this.z) ** 2 > TELEPORT ** 2) this.placedAt = this.version;
    this.x = x;
    this.z = z;
    for (let word = 0; word < POSE_WORDS; word++) this.words[word] = words[word];

    const late = now - (this.takenAt + POSE_INTERVAL);
    this.takenAt = late > MOST_LATE ? now : Math.min(now + MOST_AHEAD, now - late * (1 - DRIFT));
    this.countBeats(this.takenAt);
  }

  /** Beats go on while they rest, or their last pose might never fall due for somebody far away. */
  tick(now: number): void {
    if (now - this.beatAt > 2 * POSE_INTERVAL) this.countBeats(now - POSE_INTERVAL);
  }

  encoded(isCoarse: boolean): Encoded {
    const encoded = isCoarse ? this.coarse : this.exact;
    if (encoded.version !== this.version) {
      encoded.version = this.version;
      encoded.length = writeRecord(encoded.bytes, this.slot, this.takenAt, this.words, isCoarse);
    }
    return encoded;
  }

  private countBeats(time: number): void {
    if (time - this.beatAt < SHORTEST_BEAT) return;
    this.beat += Math.round((time - this.beatAt) / POSE_INTERVAL);
    this.beatAt = time;
  }
}
