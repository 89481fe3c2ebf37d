import { POSE_INTERVAL } from '../../server/protocol/limits.ts';
import { TELEPORT, type Pace } from '../../server/protocol/pose.ts';
import { HEAD, LEFT, newPosture, RIGHT, type Posture } from './posture.ts';

/** Beyond the interval between poses: the wait for the hall's tick, and the link's jitter. */
const MARGIN = 115;
/** A near person's posture is reached this long after the hall had it, so that the next is usually there in time. */
export const DELAY = POSE_INTERVAL + MARGIN;
/** The delay changes by playing slower or faster: by this share at most, which is taken up over `SLEW_TIME`. */
const [MOST_SLEW, SLEW_TIME] = [0.18, 70];
/** The last of a change of delay is spread over about this long. */
const SETTLING_TIME = 280;
/** Of the delay beyond `DELAY`: how long the corners between a far person's few postures are rounded over. */
const ROUNDING = 0.25;
/** After a stall several postures are overdue at once, and are gone through at this pace. */
const SHORTEST_LEG = 30;
/** In metres, and in a quaternion's parts. */
const CLOSE_ENOUGH = 1e-4;
/** Frames stop in a hidden tab, and poses do not. A power of two. */
const KEYS = 8;
const EVERY_BEAT: Pace = { interval: POSE_INTERVAL, isJump: false };
const SIZE = newPosture().length;

/** Turns postures that arrive unevenly, at a changing rate and only on change, into even movement. */
export class PostureTrack {
  readonly posture: Posture;
  /** It has reached its last posture, and `advanceTo` changes nothing until another comes. */
  isStill = true;
  /** A ring of postures and their times. The one at `first` has been passed, and `ahead` more follow it. */
  private readonly keys = new Float32Array(KEYS * SIZE);
  private readonly times = new Float64Array(KEYS).fill(-Infinity);
  private first = 0;
  private ahead = 0;
  private time = -Infinity;
  private wantedDelay = DELAY;
  private delay = DELAY;
  private slew = 0;

  constructor(first: Posture) {
    this.posture = first.slice();
    this.keys.set(first);
  }

  /** It is copied. True if it jumped there. */
  push(posture: Posture, takenAt: number, { interval, isJump } = EVERY_BEAT): boolean {
    const { keys, times } = this;
    const last = (this.first + this.ahead) % KEYS;
    const x = posture[HEAD] - keys[last * SIZE + HEAD];
    const z = posture[HEAD + 2] - keys[last * SIZE + HEAD + 2];
    const reach = (TELEPORT * interval) / POSE_INTERVAL;
    this.wantedDelay = interval + MARGIN;
    if (isJump || x * x + z * z > reach * reach) {
      this.jumpTo(posture);
      return true;
    }
    if (this.isStill) {
      // Nobody can see the delay of somebody who stands still.
      this.delay = this.wantedDelay;
      this.slew = 0;
      this.isStill = false;
    }
    let due = takenAt;
    if (this.ahead === 0) {
      // It sets off from where it has been waiting, and never faster than at twice its pace.
      const played = this.time - this.delay;
      times[last] = Math.max(played, takenAt - interval);
      due = Math.max(takenAt, played + interval / 2);
    } else if (this.ahead === KEYS - 1) this.passKey();
    const next = (last + 1) % KEYS;
    times[next] = Math.max(due, times[last] + SHORTEST_LEG);
    keys.set(posture, next * SIZE);
    this.turnShortWay(last * SIZE, next * SIZE);
    this.ahead++;
    return false;
  }

  /** It may be called as seldom as suits whoever draws it. */
  advanceTo(now: number): void {
    const elapsed = now - this.time;
    if (elapsed <= 0) return;
    this.time = now;
    if (this.isStill) return;
    const { keys, times, posture } = this;

    const missing = this.wantedDelay - this.delay;
    const wantedSlew = Math.max(-MOST_SLEW, Math.min(MOST_SLEW, missing / SETTLING_TIME));
    this.slew += (wantedSlew - this.slew) * Math.min(1, elapsed / SLEW_TIME);
    this.delay += this.slew * Math.min(elapsed, SETTLING_TIME);

    const played = now - this.delay;
    while (this.ahead > 0 && times[(this.first + 1) % KEYS] <= played) this.passKey();
    const { first, ahead } = this;
    const next = ahead > 0 ? (first + 1) % KEYS : first;
    const share = ahead > 0 ? Math.max(0, (played - times[first]) / (times[next] - times[first])) : 0;
    const rounding = Math.max(0, this.delay - DELAY) * ROUNDING;
    const kept = rounding / (rounding + elapsed);
    const from = first * SIZE;
    const to = next * SIZE;
    let furthest = 0;
    for (let at = 0; at < SIZE; at++) {
      const goal = keys[from + at] + (keys[to + at] - keys[from + at]) * share;
      const behind = (posture[at] - goal) * kept;
      posture[at] = goal + behind;
      furthest += behind * behind;
    }
    for (let at = HEAD + 3; at < SIZE; at += LEFT) {
      const squares = posture[at] ** 2 + posture[at + 1] ** 2 + posture[at + 2] ** 2 + posture[at + 3] ** 2;
      const scale = 1 / Math.sqrt(squares);
      for (let part = at; part < at + 4; part++) posture[part] *= scale;
    }
    this.isStill = ahead === 0 && furthest < CLOSE_ENOUGH ** 2;
    if (this.isStill) for (let at = 0; at < SIZE; at++) posture[at] = keys[from + at];
  }

  private jumpTo(posture: Posture): void {
    this.posture.set(posture);
    this.keys.set(posture);
    this.first = this.ahead = 0;
    this.isStill = true;
  }

  private passKey(): void {
    this.first = (this.first + 1) % KEYS;
    this.ahead--;
  }

  /** A quaternion and its negative are one turn. With the nearer of the two, parts can be mixed like any numbers. */
  private turnShortWay(from: number, to: number): void {
    const { keys } = this;
    for (let turn = HEAD + 3; turn <= RIGHT + 3; turn += LEFT) {
      let dot = 0;
      for (let at = turn; at < turn + 4; at++) dot += keys[from + at] * keys[to + at];
      if (dot < 0) for (let at = turn; at < turn + 4; at++) keys[to + at] *= -1;
    }
  }
}
