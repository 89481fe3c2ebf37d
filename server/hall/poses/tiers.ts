import { MAX_PEOPLE } from '../../protocol/limits.ts';

/** In beats. */
export const SLOWEST = 4;

/**
 * The steps from near to far. A pose goes `every` so many beats, and the page is told to allow for `beats`.
 * People go down one step a review, so that the page has lengthened its delay before their poses thin out.
 */
export const STEPS = [
  { every: 1, beats: 1 },
  { every: 1, beats: 2 },
  { every: 2, beats: 2 },
  { every: 2, beats: 3 },
  { every: 2, beats: 4 },
  { every: SLOWEST, beats: SLOWEST },
] as const;
const [NEAR, MIDDLE] = [0, 2];
/** Only here are poses coarse. */
export const FAR = 5;
export const REVIEW_INTERVAL = 500;

/** So many headsets fit a listener's bytes at the full rate. */
export const ALL_NEAR = 40;
/** In a full hall, how many may be sent at every beat, and how many at every second beat or better. */
const [MOST_NEAR, MOST_MIDDLE] = [16, 36];
/** Of each, this many places are left for those who are on their way down. */
const SPARE = 4;
/** Somebody counts as this much nearer for each tier above the far one, so that nobody flickers between two. */
const STICKINESS = 0.85;

const tierOf = (step: number): number => (step < MIDDLE ? NEAR : step < FAR ? MIDDLE : FAR);

/** Shared by every review: a distance in the high bits, and a slot in the lowest byte. */
const keys = new Int32Array(MAX_PEOPLE);

/** The step that each person is on for one listener. */
export class Tiers {
  readonly steps = new Uint8Array(MAX_PEOPLE).fill(FAR);
  /** Slots, the nearest first. */
  readonly order = Uint8Array.from({ length: MAX_PEOPLE }, (_, slot) => slot);

  /** `distances` are of the first so many `slots`, in metres: Infinity for one that is empty, or of no interest. */
  review(distances: Float32Array, slots: number, others: number): void {
    const { steps, order } = this;
    // By insertion, since the order has hardly changed.
    for (let rank = 0; rank < slots; rank++) {
      const slot = order[rank];
      const share = steps[slot] < MIDDLE ? STICKINESS ** 2 : steps[slot] < FAR ? STICKINESS : 1;
      const key = (Math.min(0xffff, distances[slot] * share * 100) << 8) | slot;
      let at = rank;
      for (; at > 0 && keys[at - 1] > key; at--) keys[at] = keys[at - 1];
      keys[at] = key;
    }

    // Fewer people leave bytes over, until everybody is near.
    const fullness = Math.max(0, (others - ALL_NEAR) / (MAX_PEOPLE - 1 - ALL_NEAR));
    const spare = fullness > 0 ? SPARE : 0;
    let nearRoom = Math.floor(ALL_NEAR + (MOST_NEAR - ALL_NEAR) * fullness);
    let middleRoom = Math.floor(ALL_NEAR + (MOST_MIDDLE - ALL_NEAR) * fullness);
    const nearRanks = nearRoom - spare;
    const middleRanks = middleRoom - spare;

    for (let rank = 0; rank < slots; rank++) {
      const slot = (order[rank] = keys[rank] & 0xff);
      const wanted = rank < nearRanks ? NEAR : rank < middleRanks ? MIDDLE : FAR;
      if (distances[slot] === Infinity) steps[slot] = FAR;
      else if (steps[slot] < wanted) steps[slot]++;
      else if (tierOf(steps[slot]) === wanted) steps[slot] = wanted;
      if (steps[slot] < MIDDLE) nearRoom--;
      if (steps[slot] < FAR) middleRoom--;
    }
    // Nobody goes up into a place that another has not left yet, which is what bounds the bytes.
    for (let rank = 0; rank < Math.min(slots, middleRanks) && distances[order[rank]] !== Infinity; rank++) {
      const slot = order[rank];
      if (steps[slot] === FAR && middleRoom-- > 0) steps[slot] = MIDDLE;
      if (rank < nearRanks && tierOf(steps[slot]) === MIDDLE && nearRoom-- > 0) steps[slot] = NEAR;
    }
  }
}
