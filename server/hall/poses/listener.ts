import type { Player } from '../../protocol/entities.ts';
import { MAX_PEOPLE, POSE_INTERVAL } from '../../protocol/limits.ts';
import { NO_INTEREST, type Interest } from '../../protocol/messages.ts';
import { BATCH_HEAD, FORMS, runOf } from '../../protocol/pose-batch.ts';
import type { Mover } from './mover.ts';
import { FAR, STEPS, Tiers } from './tiers.ts';

/** Somebody who has sent nothing for this long has stopped, and everybody is owed their exact pose. */
const REST = STEPS[FAR].every * POSE_INTERVAL;

/** What one socket has been sent of everybody's poses. It keeps no queue: whoever is due is sent their latest. */
export class Listener {
  interest: Interest = NO_INTEREST;
  /** A bit for each cabinet whose game they watch, play or play against. */
  followed = 0;
  reviewAt = -Infinity;
  readonly tiers = new Tiers();
  // By slot.
  private readonly sentVersions = new Float64Array(MAX_PEOPLE);
  private readonly sentBeats = new Int32Array(MAX_PEOPLE);
  private readonly sentCoarse = new Uint8Array(MAX_PEOPLE);

  /** A screen is no mover. */
  constructor(
    readonly player: Player,
    readonly own: Mover | null,
  ) {}

  /** Writes a record for everybody who is due, after a batch's head. Gives the batch's length. */
  writeRecords(batch: DataView, movers: readonly (Mover | null)[], now: number): number {
    const { sentVersions, sentBeats, sentCoarse, own } = this;
    const { steps, order } = this.tiers;
    let at = BATCH_HEAD;
    let lastRun = 0;
    for (let rank = 0; rank < MAX_PEOPLE; rank++) {
      const slot = order[rank];
      const mover = movers[slot];
      if (mover === null || mover === own) continue;
      const sent = sentVersions[slot];
      if (sent === mover.version && sentCoarse[slot] === 0) continue;
      const step = STEPS[steps[slot]];
      // `every` is a power of two, so this asks whether the two beats lie in one round of it.
      if ((mover.beat ^ sentBeats[slot]) < step.every && sent >= mover.enteredAt) continue;
      const isPlaced = sent < mover.placedAt;
      const isCoarse = step.isCoarse && !isPlaced && now - mover.takenAt < REST;
      if (isCoarse && sent === mover.version) continue;

      const run = runOf(isPlaced ? FORMS.placed : isCoarse ? FORMS.coarse : FORMS.exact, step.beats);
      if (run !== lastRun) batch.setUint8(at++, (lastRun = run));
      const { bytes, length } = mover.encoded(isCoarse);
      for (let byte = 0; byte < length; byte += 4) batch.setInt32(at + byte, bytes.getInt32(byte, true), true);
      at += length;
      if (isPlaced) {
        batch.setUint32(at, mover.player.netId, true);
        at += 4;
      }
      sentVersions[slot] = mover.version;
      sentBeats[slot] = mover.beat;
      sentCoarse[slot] = isCoarse ? 1 : 0;
    }
    return at;
  }
}
