import { POSE_INTERVAL } from '../../server/protocol/limits.ts';
import { clamp } from '../hall/modelling/vectors.ts';
import { HEAD, LEFT, RIGHT, type Stance } from './stance.ts';

/** A stance is reached about this long after it arrives, so that the next is usually there in time. */
export const DELAY = 1.9 * POSE_INTERVAL;
/** The share of a stance's earliness or lateness that shifts the beat; the rest is taken for jitter. */
const DRIFT = 0.1;
/** Further than anybody runs between poses, even with one of them lost. */
const TELEPORT = 1.25;
/** Frames stop in a hidden tab, and poses do not. */
const LONGEST_QUEUE = 8;
const PARTS = [HEAD, LEFT, RIGHT];

function moveTowards(stance: Stance, target: Stance, share: number): void {
  for (const part of PARTS) {
    let agreement = 0;
    for (let at = part + 3; at < part + 7; at++) agreement += stance[at] * target[at];
    let squared = 0;
    for (let at = part; at < part + 7; at++) {
      // A quaternion and its negative are one turn: take the short way.
      const goal = at >= part + 3 && agreement < 0 ? -target[at] : target[at];
      stance[at] += (goal - stance[at]) * share;
      if (at >= part + 3) squared += stance[at] * stance[at];
    }
    for (let at = part + 3; at < part + 7; at++) stance[at] /= Math.sqrt(squared);
  }
}

/** Turns stances that arrive unevenly, and only on change, into even movement. */
export class StanceTrack {
  readonly stance: Stance;
  private readonly queue: { stance: Stance; due: number }[] = [];
  private time = -Infinity;

  constructor(first: Stance) {
    this.stance = first.slice();
  }

  /** True if it jumped there. */
  push(stance: Stance, now: number): boolean {
    const last = this.queue.at(-1);
    const from = last?.stance ?? this.stance;
    if (Math.hypot(stance[HEAD] - from[HEAD], stance[HEAD + 2] - from[HEAD + 2]) > TELEPORT) {
      this.queue.length = 0;
      this.stance.set(stance);
      return true;
    }
    if (!last) this.time = Math.max(this.time, now);
    const onBeat = last ? last.due + POSE_INTERVAL : now + DELAY;
    const due = clamp(
      onBeat + (now + DELAY - onBeat) * DRIFT,
      now + POSE_INTERVAL,
      now + DELAY + POSE_INTERVAL,
    );
    // After a stall several come at once: head for the newest.
    if (last && due - last.due < POSE_INTERVAL / 2) this.queue.pop();
    if (this.queue.push({ stance, due }) > LONGEST_QUEUE) this.queue.shift();
    return false;
  }

  advanceTo(now: number): void {
    const { queue } = this;
    while (queue.length > 0 && queue[0].due <= now) {
      this.stance.set(queue[0].stance);
      this.time = queue.shift()!.due;
    }
    if (queue.length === 0 || now <= this.time) return;
    moveTowards(this.stance, queue[0].stance, (now - this.time) / (queue[0].due - this.time));
    this.time = now;
  }
}
