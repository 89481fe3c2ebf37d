import { MAX_PEOPLE, POSE_INTERVAL } from '../../server/protocol/limits.ts';
import {
  ageOf,
  BATCH_HEAD,
  beatsOf,
  formOf,
  FORMS,
  readRecord,
  RUN,
  wordAt,
} from '../../server/protocol/pose-batch.ts';
import { POSE_WORDS, UnpackedPose, type Pace, type Pose } from '../../server/protocol/pose.ts';

/** Added to the wait for a pose where batches come every other tick. */
const SPARING_WAIT = 40;
/** The share of a batch's earliness or lateness that shifts the clock, and the most that it may; the rest is jitter. */
const [DRIFT, MOST_DRIFT] = [0.05, 4];
/** A batch this much earlier than expected, or the first after such a silence, sets the clock afresh. */
const [FAR_EARLY, LONG_SILENCE] = [150, 5000];

/** The latest that has been heard of where somebody is. Each new pose is written over the last. */
class Heard implements Pace {
  /** Null for somebody who has no head to track. */
  pose: Pose | null = null;
  /** By the page's clock: when it would have come, with no jitter and no wait for a tick. */
  takenAt = NaN;
  interval = POSE_INTERVAL;
  isJump = true;
  onPose: (() => void) | null = null;
  readonly unpacked = new UnpackedPose();

  constructor(readonly player: number) {}
}

/** Where the other people are. Somebody's first pose usually comes before their entity does. */
export class Poses {
  private readonly slots = Array<Heard | null>(MAX_PEOPLE).fill(null);
  /** By `netId`: whoever has a slot, or is followed. */
  private readonly people = new Map<number, Heard>();
  private readonly words = new Int32Array(POSE_WORDS);
  /** From hall time to when a batch that was sent then is usually here. */
  private offset = NaN;
  private lastBatchAt = -Infinity;

  /** By `netId`. Null for a bot, a screen and the local person. Copy it to keep it. */
  of(player: number): Pose | null {
    return this.people.get(player)?.pose ?? null;
  }

  /** `onPose` is called after each later one, until it is released. */
  follow(player: number, onPose: () => void): Heard {
    return Object.assign(this.heardOf(player), { onPose });
  }

  /** Its player has gone. */
  release(heard: Heard): void {
    heard.onPose = null;
    if (this.people.get(heard.player) === heard) this.people.delete(heard.player);
  }

  /** For a new socket, which may be to another hall. */
  forget(): void {
    this.slots.fill(null);
    this.people.clear();
    this.lastBatchAt = -Infinity;
  }

  read(batch: Uint8Array, now: number): void {
    const { slots, words } = this;
    const time = wordAt(batch, 0) >>> 0;
    const wait = batch[4] ? SPARING_WAIT : 0;
    this.setClock(time, now);
    let run = 0;
    for (let at = BATCH_HEAD; at < batch.length;) {
      if (batch[at] >= RUN) run = batch[at++];
      const slot = batch[at];
      const age = ageOf(batch, at, time);
      const isJump = formOf(run) === FORMS.placed;
      at = readRecord(batch, at, words, formOf(run) === FORMS.coarse);
      if (isJump) {
        this.assign(slot, wordAt(batch, at));
        at += 4;
      }
      const heard = slots[slot]!;
      heard.pose = heard.unpacked.read(words);
      heard.takenAt = time - age + this.offset;
      heard.interval = beatsOf(run) * POSE_INTERVAL + wait;
      heard.isJump = isJump;
      heard.onPose?.();
    }
  }

  private heardOf(player: number): Heard {
    const heard = this.people.get(player) ?? new Heard(player);
    this.people.set(player, heard);
    return heard;
  }

  private assign(slot: number, player: number): void {
    const before = this.slots[slot];
    if (before && before.player !== player) this.release(before);
    this.slots[slot] = this.heardOf(player);
  }

  private setClock(time: number, now: number): void {
    const late = now - time - this.offset;
    if (now - this.lastBatchAt > LONG_SILENCE || late < -FAR_EARLY) this.offset = now - time;
    else this.offset += Math.max(-MOST_DRIFT, Math.min(MOST_DRIFT, late * DRIFT));
    this.lastBatchAt = now;
  }
}
