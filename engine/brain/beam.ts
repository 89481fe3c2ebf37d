import { FUTURE_SIZE, STATE_SIZE, type Future } from './future.ts';

const SEEN_SLOTS = 1 << 12;

/** The best few futures that are a given number of pieces on. It allocates nothing once it has been as wide. */
export class Beam {
  size = 0;
  private width = 0;
  private futures = new Int32Array(0);
  private worths = new Int32Array(0);
  /** Indexes of the futures, as a binary heap with the worst on top. */
  private heap = new Int32Array(0);
  /** Pairs of a state's hash and its best worth: most states are reached by several orders of the same moves. */
  private readonly seen = new Int32Array(2 * SEEN_SLOTS);

  empty(width: number): void {
    this.size = 0;
    this.width = width;
    this.seen.fill(0);
    if (width <= this.heap.length) return;
    this.futures = new Int32Array(width * FUTURE_SIZE);
    this.worths = new Int32Array(width);
    this.heap = new Int32Array(width);
  }

  read(index: number, into: Future): void {
    for (let at = 0; at < FUTURE_SIZE; at++) into[at] = this.futures[index * FUTURE_SIZE + at];
  }

  /** Whether all its futures have the same number at this place. */
  agreesOn(at: number): boolean {
    for (let index = 1; index < this.size; index++) {
      if (this.futures[index * FUTURE_SIZE + at] !== this.futures[at]) return false;
    }
    return true;
  }

  /** Keeps a copy, if it is among the best so far. */
  offer(future: Future, worth: number): void {
    const isFull = this.size === this.width;
    if ((isFull && worth <= this.worths[this.heap[0]]) || this.hasSeen(future, worth)) return;
    const index = isFull ? this.heap[0] : this.size;
    for (let at = 0; at < FUTURE_SIZE; at++) this.futures[index * FUTURE_SIZE + at] = future[at];
    this.worths[index] = worth;
    if (isFull) this.sink(index);
    else this.raise(index, this.size++);
  }

  private hasSeen(future: Future, worth: number): boolean {
    let hash = 1;
    for (let at = 0; at < STATE_SIZE; at++) {
      hash = Math.imul(hash ^ future[at], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const slot = 2 * (hash & (SEEN_SLOTS - 1));
    if (this.seen[slot] === hash && this.seen[slot + 1] >= worth) return true;
    this.seen[slot] = hash;
    this.seen[slot + 1] = worth;
    return false;
  }

  private raise(index: number, place: number): void {
    const { heap, worths } = this;
    for (; place > 0 && worths[heap[(place - 1) >> 1]] > worths[index]; place = (place - 1) >> 1) {
      heap[place] = heap[(place - 1) >> 1];
    }
    heap[place] = index;
  }

  private sink(index: number): void {
    const { heap, worths, size } = this;
    let place = 0;
    for (let child = 1; child < size; child = 2 * place + 1) {
      if (child + 1 < size && worths[heap[child + 1]] < worths[heap[child]]) child++;
      if (worths[heap[child]] >= worths[index]) break;
      heap[place] = heap[child];
      place = child;
    }
    heap[place] = index;
  }
}
