import type { Player } from '../../protocol/entities.ts';
import { MAX_PEOPLE } from '../../protocol/limits.ts';
import { NO_INTEREST, type Interest } from '../../protocol/messages.ts';
import { BATCH_HEAD, FORMS, runOf } from '../../protocol/pose-batch.ts';
import { RECORD_ROOM, type PoseTable } from './pose-table.ts';
import { FAR, STEPS, Tiers } from './tiers.ts';

export const NO_SLOT = -1;
/** Taken off a version that has been sent only coarsely. */
const COARSELY = 0.5;
const EVERY = Uint8Array.from(STEPS, ({ every }) => every);
const BEATS = Uint8Array.from(STEPS, ({ beats }) => beats);

/** What one socket has been sent of everybody's poses. It keeps no queue: whoever is due is sent their latest. */
export class Listener {
  interest: Interest = NO_INTEREST;
  /** A bit for each cabinet whose game they watch, play or play against. */
  followed = 0;
  reviewAt = 0;
  readonly tiers = new Tiers();
  // By slot.
  private readonly sentVersions = new Float64Array(MAX_PEOPLE);
  private readonly sentBeats = new Int32Array(MAX_PEOPLE);

  /** A screen has no `slot` of its own. */
  constructor(
    readonly player: Player,
    readonly slot: number,
  ) {}

  /** Writes a record for everybody who is due, after a batch's head. Gives the batch's length. */
  writeRecords(batch: DataView, table: PoseTable): number {
    const { sentVersions, sentBeats } = this;
    const { steps, order } = this.tiers;
    const { netIds, versions, placings, beats, isResting, records, lengths, slotsUsed } = table;
    let at = BATCH_HEAD;
    let lastRun = 0;
    for (let rank = 0; rank < slotsUsed; rank++) {
      const slot = order[rank];
      const step = steps[slot];
      // A step's `every` is a power of two, so this asks whether the two beats lie in one round of it.
      if ((beats[slot] ^ sentBeats[slot]) < EVERY[step]) continue;
      const sent = sentVersions[slot];
      const isPlaced = sent + COARSELY < placings[slot];
      const isCoarse = step === FAR && !isPlaced && isResting[slot] === 0;
      const version = versions[slot] - (isCoarse ? COARSELY : 0);
      if (sent >= version || netIds[slot] === 0 || slot === this.slot) continue;
      sentVersions[slot] = version;
      sentBeats[slot] = beats[slot];

      const run = runOf(isPlaced ? FORMS.placed : isCoarse ? FORMS.coarse : FORMS.exact, BEATS[step]);
      if (run !== lastRun) batch.setUint8(at++, (lastRun = run));
      const record = 2 * slot + (isCoarse ? 1 : 0);
      const length = lengths[record];
      for (let byte = 0; byte < length; byte += 4)
        batch.setInt32(at + byte, records.getInt32(record * RECORD_ROOM + byte, true), true);
      at += length;
      if (!isPlaced) continue;
      batch.setUint32(at, netIds[slot], true);
      at += 4;
    }
    return at;
  }
}
