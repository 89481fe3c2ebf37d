import type { EmoteKind } from '../../server/protocol/vocabulary.ts';
import type { Badge } from './badges/badges.ts';
import type { StickerName } from './badges/stickers.ts';

/** What an emote does to a body at one moment, in metres and radians. A positive `nod` looks down. */
export class Move {
  sway = 0;
  hop = 0;
  dip = 0;
  twist = 0;
  nod = 0;
  tilt = 0;
  mouth = 0;
  /** Where each hand goes from the eyes: outwards, up and forwards. */
  readonly left = new Float32Array(3);
  readonly right = new Float32Array(3);

  reset(): void {
    this.sway = this.hop = this.dip = this.twist = this.nod = this.tilt = this.mouth = 0;
  }
}

interface Emote {
  /** `time` is in seconds. At 0 it strikes the pose that is held under reduced motion. */
  move(move: Move, time: number): void;
  /** What floats by the head. Unlike the hands, these are the same on somebody whose own are tracked. */
  readonly symbols: readonly StickerName[];
  place(badge: Badge, index: number, time: number): void;
}

const { sin, cos, abs, min, max, PI } = Math;

function reach(hand: Float32Array, out: number, up: number, forward: number): void {
  hand[0] = out;
  hand[1] = up;
  hand[2] = forward;
}

function reachBoth({ left, right }: Move, out: number, up: number, forward: number): void {
  reach(left, out, up, forward);
  right.set(left);
}

function put(badge: Badge, right: number, up: number, halfWidth: number, roll: number): void {
  badge.right = right;
  badge.up = up;
  badge.halfWidth = halfWidth;
  badge.roll = roll;
}

const sideOf = (index: number): number => (index % 2 ? -1 : 1);
/** From 0 to 1 over and over, with each of four symbols at another point. */
const cycle = (index: number, time: number): number => (time + 0.2 + index * 0.21) % 1;
/** Grows from nothing and shrinks to it again. */
const swell = (part: number): number => min(1, 2.2 * sin(part * PI));

export const EMOTES: Record<EmoteKind, Emote> = {
  wave: {
    move(move, time) {
      reach(move.right, 0.5 + 0.12 * sin(time * 11), 0.1 + 0.03 * cos(time * 22), 0.12);
      reach(move.left, 0.34, -0.82, 0.02);
      move.tilt = 0.16;
      move.sway = 0.015 * sin(time * 5.5);
    },
    symbols: ['hand', 'spark'],
    place(badge, index, time) {
      const swing = sin(time * 11) * 0.4;
      if (index === 0) put(badge, 0.56 - swing * 0.12, 0.36, 0.2, swing - 0.25);
      else put(badge, -0.45, 0.3, 0.075 + 0.02 * sin(time * 7), 0.2);
    },
  },
  laugh: {
    move(move, time) {
      const shake = abs(sin(time * 9));
      reachBoth(move, 0.17, -0.62 + 0.03 * shake, 0.24);
      move.nod = -0.26 - 0.12 * shake;
      move.dip = 0.04 * shake;
      move.tilt = 0.08 * sin(time * 3);
      move.mouth = 1 - 0.45 * shake;
    },
    symbols: ['ha', 'ha'],
    place(badge, index, time) {
      const bounce = abs(sin(time * 9 + index));
      put(
        badge,
        sideOf(index) * 0.52,
        0.3 - index * 0.16 + 0.06 * bounce,
        0.17 - index * 0.05,
        sideOf(index) * (0.2 * bounce - 0.4),
      );
    },
  },
  love: {
    move(move, time) {
      reachBoth(move, 0.06, -0.37, 0.28);
      move.tilt = 0.2 * cos(time * 4);
      move.sway = -0.03 * sin(time * 4);
      move.twist = 0.2 * sin(time * 4);
    },
    symbols: ['heart', 'heart', 'heart', 'heart'],
    place(badge, index, time) {
      const part = cycle(index, time * 0.6);
      const right = sideOf(index) * (0.42 + 0.18 * part + 0.03 * sin(part * 9));
      put(badge, right, 0.7 * part - 0.15, (0.15 - index * 0.015) * swell(part), -sideOf(index) * 0.3);
    },
  },
  wow: {
    move(move, time) {
      reachBoth(move, 0.27, -0.17, 0.16);
      move.hop = 0.2 * max(0, sin(min(time * 6, PI)));
      move.nod = -0.14;
      move.twist = 0.03 * sin(time * 26);
    },
    symbols: ['bang', 'spark', 'spark'],
    place(badge, index, time) {
      if (index === 0) put(badge, 0.52, 0.36, 0.22 + 0.015 * sin(time * 9), -0.2);
      else put(badge, -0.36 - index * 0.08, 0.56 - index * 0.2, 0.08 + 0.025 * sin(time * 9 + index * 2), 0);
    },
  },
  cry: {
    move(move, time) {
      reachBoth(move, 0.17 + 0.02 * sin(time * 12), -0.22, 0.24);
      move.nod = 0.2;
      move.dip = 0.07 + 0.02 * abs(sin(time * 7));
      move.twist = 0.14 * sin(time * 5);
    },
    symbols: ['tear', 'tear', 'tear', 'tear'],
    place(badge, index, time) {
      const part = cycle(index, time * 1.2);
      const side = sideOf(index);
      const up = 0.02 + part * (0.7 - 1.05 * part);
      put(badge, side * (0.3 + 0.4 * part), up, 0.1 * swell(part), side * (2 - 1.7 * part));
    },
  },
  dance: {
    move(move, time) {
      const beat = cos(time * 2 * PI);
      reach(move.right, 0.44, -0.2 + 0.36 * beat, 0.16);
      reach(move.left, 0.44, -0.2 - 0.36 * beat, 0.16);
      move.sway = 0.09 * sin(time * 2 * PI);
      move.hop = 0.09 * abs(sin(time * 4 * PI));
      move.twist = 0.35 * sin(time * 2 * PI);
      move.tilt = 0.2 * beat;
    },
    symbols: ['note', 'note', 'note'],
    place(badge, index, time) {
      const part = cycle(index, time * 0.5);
      put(
        badge,
        sideOf(index) * (0.5 + 0.14 * part),
        0.6 * part,
        0.13 * swell(part),
        0.3 * sin(time * 2 * PI + index),
      );
    },
  },
};
