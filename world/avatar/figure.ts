import type { Pace, Pose } from '../../server/protocol/pose.ts';
import type { Point } from '../geometry/space.ts';
import { rgbOf } from '../render/colour.ts';
import { clamp, TURN } from '../render/mesh/vectors.ts';
import type { Closet } from './clothes/closet.ts';
import { hueOf } from './colours.ts';
import { LOWEST_DUCK } from './ducking.ts';
import { Emoting } from './emoting.ts';
import { MARGIN, type ClearView } from './in-the-way.ts';
import type { Look } from './look.ts';
import { PostureTrack } from './posture-track.ts';
import {
  carryPosture,
  HEAD,
  headYaw,
  LEFT,
  newPosture,
  playsAtDeck,
  postureOf,
  RIGHT,
  writePosture,
} from './posture.ts';
import { Speech } from './speech.ts';

export const FADE_TIME = 200;
/** Shoulders follow the head, and legs the pace, over about this long. */
const FOLLOW_TIME = 140;
const FULL_STRIDE_SPEED = 1.2;
/** Widens the margin for somebody who is within it, so that nobody flickers on its edge. */
const SLACK = 0.12;

/** Each posture in turn, on its way into a track. */
const arriving = newPosture();

/** One person's body as it is drawn: its posture, its voice, its emote and its fading. */
export class Figure {
  alpha = 0;
  /** Before any emote has moved it. */
  readonly head = { x: 0, y: 0, z: 0 };
  /** The same, where the hall has them. It differs only for somebody who is shown elsewhere. */
  readonly whereabouts = { x: 0, y: 0, z: 0 };
  readonly speech = new Speech();
  readonly emoting = new Emoting();
  private readonly drawn = newPosture();
  private track: PostureTrack | null = null;
  private spot: Point | null = null;
  private turn = 0;
  private inTheWay = false;
  private hasJumped = false;
  private bodyYaw = 0;
  private stride = 0;
  private ducked = 0;
  private cannotDuck = false;
  private time: number | null = null;
  private elapsed = Infinity;

  constructor(
    public look: Look,
    private pose: Pose | null,
    readonly slot: number,
  ) {
    this.setLook(look);
  }

  get isPlaced(): boolean {
    return this.track !== null;
  }

  setLook(look: Look): void {
    const moves =
      !this.track || look.cabinet !== this.look.cabinet || playsAtDeck(look) !== playsAtDeck(this.look);
    this.look = look;
    if (moves) this.setPose(this.pose, this.time ?? 0);
  }

  setPose(pose: Pose | null, takenAt: number, pace?: Pace): void {
    this.pose = pose;
    const posture = postureOf(this.look, pose, this.slot, arriving);
    if (!posture) this.track = null;
    else if (!this.track || this.track.push(posture, takenAt, pace)) {
      this.track ??= new PostureTrack(posture);
      this.bodyYaw = headYaw(posture);
      this.hasJumped = true;
      [this.whereabouts.x, this.whereabouts.y, this.whereabouts.z] = posture;
      this.placeHead();
    }
  }

  /** For the local person's own, which must neither lag nor stand anywhere but where they do. */
  mimic(pose: Pose): void {
    this.pose = pose;
    const { posture } = (this.track ??= new PostureTrack(newPosture()));
    writePosture(posture, pose, pose.head.position);
  }

  /** They are seen and heard over `spot`, turned by that much, and fade in there. Null puts them back. */
  showAt(spot: Point | null, turn: number): void {
    if (spot !== this.spot) this.alpha = 0;
    this.spot = spot;
    this.turn = turn;
    this.placeHead();
  }

  /** All that a voice needs, which is heard from somebody who is not drawn too. */
  move(now: number): void {
    const { track } = this;
    this.elapsed = this.time === null ? Infinity : Math.max(0, now - this.time);
    this.time = now;
    if (!track) return;
    track.advanceTo(now);
    this.follow(track, this.elapsed);
  }

  /** After `move`. */
  animate(now: number, isCalm: boolean): void {
    const { track, drawn, pose, emoting } = this;
    if (!track) return;
    this.speech.update(now, this.elapsed);
    emoting.update(now, isCalm);
    drawn.set(track.posture);
    const atDeck = playsAtDeck(this.look);
    emoting.bend(drawn, this.bodyYaw, atDeck || !pose?.left, atDeck || !pose?.right);
    if (this.spot) carryPosture(drawn, this.whereabouts, this.spot, this.turn);
  }

  /** After `animate`. Whoever cannot get so far down fades instead. */
  duck(metres: number): void {
    const { drawn } = this;
    const eyes = drawn[HEAD + 1];
    const most = Math.max(0, eyes - LOWEST_DUCK);
    this.cannotDuck = metres > most;
    this.ducked += (Math.min(metres, most) - this.ducked) * (1 - Math.exp(-this.elapsed / FOLLOW_TIME));
    if (this.ducked < 0.001) return;
    const share = 1 - this.ducked / eyes;
    drawn[HEAD + 1] *= share;
    drawn[LEFT + 1] *= share;
    drawn[RIGHT + 1] *= share;
  }

  /** After `animate`. Whoever nears the way fades; whoever is in it, or appears beside it, is gone at once. */
  fade(view: ClearView, isTooFar = false): void {
    const clearance = Math.min(view.faceClearance(this.drawn), view.sightClearance(this.drawn));
    this.inTheWay = this.cannotDuck || clearance < MARGIN + (this.inTheWay ? SLACK : 0);
    const step = this.elapsed / FADE_TIME;
    const isGone = !this.track || clearance <= 0 || (this.inTheWay && this.hasJumped);
    this.alpha = isGone
      ? 0
      : clamp(this.alpha + (this.inTheWay || isTooFar || this.look.hidden ? -step : step));
    this.hasJumped = false;
  }

  /** Fills in the skeleton's attributes, in their order. */
  write(values: Float32Array, closet: Closet, alpha: number): void {
    const { look, drawn } = this;
    const { move, weight, kind } = this.emoting;
    for (let index = 0; index < 7; index++) {
      const at = index < 3 ? index : index + 1;
      values[at] = drawn[HEAD + index];
      values[8 + at] = drawn[LEFT + index];
      values[16 + at] = drawn[RIGHT + index];
    }
    values[3] = alpha;
    values[11] = this.bodyYaw + this.turn + move.twist;
    values[19] = this.spot ? 0 : this.stride;
    values.set(rgbOf(hueOf(look.colour)), 24);
    values[27] = this.slot;
    values[28] = Math.max(this.speech.mouth, move.mouth);
    values[29] = move.hop;
    values[30] = playsAtDeck(look) ? 1 - weight : 0;
    values[31] = look.device === 'headset' ? 0 : 1 - weight;
    closet.dress(look, kind, values, 32);
  }

  private placeHead(): void {
    const { head, whereabouts, spot } = this;
    head.x = (spot ?? whereabouts).x;
    head.y = whereabouts.y;
    head.z = (spot ?? whereabouts).z;
  }

  private follow({ posture }: PostureTrack, elapsed: number): void {
    const { whereabouts: head } = this;
    const travelled = Math.sqrt((posture[HEAD] - head.x) ** 2 + (posture[HEAD + 2] - head.z) ** 2);
    head.x = posture[HEAD];
    head.y = posture[HEAD + 1];
    head.z = posture[HEAD + 2];
    this.placeHead();
    if (elapsed === 0) return;
    const share = 1 - Math.exp(-elapsed / FOLLOW_TIME);
    const turn = headYaw(posture) - this.bodyYaw;
    this.bodyYaw += (turn - Math.round(turn / TURN) * TURN) * share;
    this.stride += (clamp((travelled / elapsed) * (1000 / FULL_STRIDE_SPEED)) - this.stride) * share;
    // Settling exactly lets a still crowd upload nothing.
    if (travelled === 0 && this.stride < 0.01) this.stride = 0;
  }
}
