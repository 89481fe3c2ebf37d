import { Quaternion } from '@babylonjs/core/Maths/math.vector.js';
import { EMOTE_LIFE } from '../../server/protocol/entities.ts';
import type { EmoteKind } from '../../server/protocol/vocabulary.ts';
import { smoothStep } from '../render/mesh/vectors.ts';
import type { Badges } from './badges/badges.ts';
import { EMOTES, Move } from './emotes.ts';
import { HEAD, LEFT, RIGHT, type Posture } from './posture.ts';

const [EASE_IN, EASE_OUT] = [180, 300];
/** A hand that gestures points up. */
const HAND_PITCH = -1.2;
const [turn, extra] = [new Quaternion(), new Quaternion()];

/** The emote that somebody is in the middle of. */
export class Emoting {
  kind: EmoteKind | null = null;
  /** How much of it shows: it eases in and out. */
  weight = 0;
  /** Already weighted, but for the hands. */
  readonly move = new Move();
  private since = 0;
  private time = 0;

  start(kind: EmoteKind, now: number): void {
    this.kind = kind;
    this.since = now;
  }

  /** With `isCalm` it is one pose, held. */
  update(now: number, isCalm: boolean): void {
    const { move } = this;
    const age = now - this.since;
    if (age >= EMOTE_LIFE) this.kind = null;
    move.reset();
    if (!this.kind) return void (this.weight = 0);
    const weight = smoothStep(0, EASE_IN, age) * smoothStep(EMOTE_LIFE, EMOTE_LIFE - EASE_OUT, age);
    this.weight = weight;
    this.time = isCalm ? 0 : age / 1000;
    EMOTES[this.kind].move(move, this.time);
    move.sway *= weight;
    move.hop *= weight;
    move.dip *= weight;
    move.twist *= weight;
    move.nod *= weight;
    move.tilt *= weight;
    move.mouth *= weight;
  }

  /** Hands that are tracked stay their owner's, and only go along with the body. */
  bend(posture: Posture, yaw: number, isLeftFree: boolean, isRightFree: boolean): void {
    const { move } = this;
    for (let part = HEAD; part <= RIGHT; part += LEFT) {
      posture[part] += move.sway * Math.cos(yaw);
      posture[part + 1] += move.hop - move.dip;
      posture[part + 2] -= move.sway * Math.sin(yaw);
    }
    Quaternion.RotationYawPitchRollToRef(move.twist, move.nod, move.tilt, extra);
    Quaternion.FromArrayToRef(posture, HEAD + 3, turn);
    turn.multiplyInPlace(extra).toArray(posture, HEAD + 3);
    if (isLeftFree) this.reach(posture, LEFT, yaw + move.twist);
    if (isRightFree) this.reach(posture, RIGHT, yaw + move.twist);
  }

  /** All but the first symbol go with the finest level of detail, or a crowd that emotes would be lost behind them. */
  show(alpha: number, coarseness: number, badges: Badges): void {
    if (!this.kind) return;
    const { symbols, place } = EMOTES[this.kind];
    for (let index = 0; index < (coarseness < 1 ? symbols.length : 1); index++) {
      const badge = badges.sticker(symbols[index]);
      place(badge, index, this.time);
      badge.halfWidth *= this.weight * (index > 0 ? 1 - coarseness : 1);
      badge.nearer = 0.05 + index * 0.01;
      badge.alpha = alpha;
      if (badge.halfWidth > 0) badges.add(badge);
    }
  }

  private reach(posture: Posture, part: number, yaw: number): void {
    const { weight } = this;
    const hand = part === LEFT ? this.move.left : this.move.right;
    const right = part === LEFT ? -hand[0] : hand[0];
    const x = posture[HEAD] + right * Math.cos(yaw) + hand[2] * Math.sin(yaw);
    const z = posture[HEAD + 2] - right * Math.sin(yaw) + hand[2] * Math.cos(yaw);
    posture[part] += (x - posture[part]) * weight;
    posture[part + 1] += (posture[HEAD + 1] + hand[1] - posture[part + 1]) * weight;
    posture[part + 2] += (z - posture[part + 2]) * weight;
    Quaternion.RotationYawPitchRollToRef(yaw, hand[1] > -0.5 ? HAND_PITCH : -HAND_PITCH, 0, extra);
    Quaternion.FromArrayToRef(posture, part + 3, turn);
    Quaternion.SlerpToRef(turn, extra, weight, turn).toArray(posture, part + 3);
  }
}
