import type { Pace, Pose } from '../../server/protocol/pose.ts';
import type { EmoteKind } from '../../server/protocol/vocabulary.ts';
import type { Point } from '../geometry/space.ts';
import { clamp, TURN } from '../render/mesh/vectors.ts';
import type { Clearing } from './clearing.ts';
import type { Closet } from './clothes/closet.ts';
import { AVATAR_HUES } from './colours.ts';
import { duckFor, LOWEST_DUCK } from './ducking.ts';
import { Emoting } from './emoting.ts';
import { MARGIN } from './in-the-way.ts';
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
  type Posture,
  writePosture,
} from './posture.ts';
import { Regard } from './regard.ts';
import { SKELETON_ATTRIBUTES } from './skeleton.ts';
import { Speech } from './speech.ts';

export const FADE_TIME = 200;
/** Nothing hurries somebody out of what is only glanced at, or back into it. */
export const SLOW_FADE_TIME = 450;
/** Somebody who is not seen is moved this often, for their voice. */
const UNSEEN_INTERVAL = 50;
/** Shoulders follow the head, and legs the pace, over about this long. */
const FOLLOW_TIME = 140;
const DUCK_TIME = 200;
const FULL_STRIDE_SPEED = 1.2;
/** Widens the margin for somebody who is within it, so that nobody flickers on its edge. */
const SLACK = 0.12;
/** The same for a glance, with the sway of the viewer's own head. */
const GLANCE_SLACK = 0.25;
/** More than the viewer's eye can take from the clearance in two frames. */
const WELL_CLEAR = MARGIN + 0.1;

interface Outfitter {
  readonly closet: Closet;
  readonly isCalm: boolean;
}

/** Among the values that a figure writes. */
export const [ALPHA, MORPH] = [3, 25];

/** Each posture in turn, on its way into a track. */
const arriving = newPosture();

/** One person's body as it is drawn: its posture, its voice, its emote and its fading. */
export class Figure {
  alpha = 0;
  /** Before any emote has moved it. */
  readonly head = { x: 0, y: 0, z: 0 };
  /** The same, where the hall has them. It differs only for somebody who is shown elsewhere. */
  readonly whereabouts = { x: 0, y: 0, z: 0 };
  /** `head`, as far down as they have ducked. */
  readonly shownHead = { x: 0, y: 0, z: 0 };
  bodyYaw = 0;
  /** Over the eyes. */
  hatHeight = 0;
  /** Milliseconds between their last two moves. */
  elapsed = Infinity;
  /** Their distance from the viewer, made more towards the edge of the view, and less for whoever stands out. */
  remoteness = 0;
  /** The level of detail that they are due, and how far they have got to it. */
  level = 0;
  coarseness = 0;
  /** They were drawn in the last frame, so nothing about them may change at once. */
  isSteady = false;
  /** When last moved they were whole, well out of the way and doing nothing that is quick. */
  isAtEase = false;
  /** They are not moved in this frame. */
  sitsOut = false;
  stride = 0;
  /** As they were last drawn. */
  readonly values = new Float32Array(SKELETON_ATTRIBUTES.length * 4);
  readonly regard = new Regard();
  readonly speech = new Speech();
  readonly emoting = new Emoting();
  private readonly drawn = newPosture();
  private readonly worn = new Float32Array(4);
  /** What `worn` was worked out from. */
  private dressed: { look: Look; emote: EmoteKind | null; revision: number } | null = null;
  private track: PostureTrack | null = null;
  private spot: Point | null = null;
  private turn = 0;
  private inTheWay = false;
  private hasJumped = false;
  private inGlance = false;
  private fadeTime = FADE_TIME;
  private animatedAt = NaN;
  private ducked = 0;
  private time: number | null = null;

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

  get isRobot(): boolean {
    return this.look.device === 'bot';
  }

  setLook(look: Look): void {
    const moves =
      !this.track || look.cabinet !== this.look.cabinet || playsAtDeck(look) !== playsAtDeck(this.look);
    this.look = look;
    this.isAtEase = false;
    if (moves) this.setPose(this.pose, this.time ?? 0);
  }

  setPose(pose: Pose | null, takenAt: number, pace?: Pace): void {
    this.pose = pose;
    const posture = postureOf(this.look, pose, arriving);
    if (!posture) this.track = null;
    else if (!this.track || this.track.push(posture, takenAt, pace)) {
      this.track ??= new PostureTrack(posture);
      this.bodyYaw = headYaw(posture);
      this.hasJumped = true;
      this.isAtEase = false;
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
    if (!spot && !this.spot) return;
    if (spot !== this.spot) this.alpha = 0;
    this.spot = spot;
    this.turn = spot ? turn : 0;
    this.placeHead();
  }

  move(now: number): void {
    const { track } = this;
    this.elapsed = this.time === null ? Infinity : Math.max(0, now - this.time);
    this.time = now;
    if (!track) return;
    track.advanceTo(now);
    this.follow(track.posture);
  }

  /** All that a voice needs, which is heard from somebody who is not drawn too. The slots take turns. */
  moveUnseen(now: number): void {
    const { time, slot } = this;
    if (time === null || Math.floor((now + slot * 7) / UNSEEN_INTERVAL) > (time + slot * 7) / UNSEEN_INTERVAL)
      this.move(now);
  }

  /** After `move`. */
  animate(now: number, { closet, isCalm }: Outfitter): void {
    const { track, drawn, pose, emoting, speech } = this;
    if (!track) return;
    this.animatedAt = now;
    if (speech.isLive(now)) speech.update(now, this.elapsed);
    if (emoting.kind) emoting.update(now, isCalm);
    this.dress(closet);
    drawn.set(track.posture);
    if (emoting.kind) {
      const atDeck = playsAtDeck(this.look);
      emoting.bend(drawn, this.bodyYaw, atDeck || !pose?.left, atDeck || !pose?.right);
    }
    if (this.spot) carryPosture(drawn, this.whereabouts, this.spot, this.turn);
  }

  /** Moves and animates them, unless that has been done in this frame. */
  catchUp(now: number, outfitter: Outfitter): void {
    if (this.animatedAt === now) return;
    if (this.time !== now) this.move(now);
    this.animate(now, outfitter);
  }

  dress(closet: Closet): void {
    const { look, dressed } = this;
    const emote = this.emoting.kind;
    if (dressed?.look === look && dressed.emote === emote && dressed.revision === closet.revision) return;
    this.dressed = { look, emote, revision: closet.revision };
    closet.dress(look, emote, this.worn);
    this.hatHeight = closet.hatHeightOf(look);
  }

  /** After `animate`. Whoever nears the way fades; whoever is in it, or appears beside it, is gone at once. */
  giveWay(now: number, clearing: Clearing, isAbsent: boolean): void {
    const { bodies, glanced, isGlancing } = clearing;
    // A player belongs to the cabinet that is glanced at, and their game is overhead too.
    const stays = isGlancing && (this.look.cabinet >= 0 || this.regard.isWith(clearing, this, now));
    const cannotDuck = this.duck(clearing, stays);
    bodies.measure(this.drawn);
    const { clearance } = bodies;
    this.inTheWay = (cannotDuck && !isGlancing) || clearance < MARGIN + (this.inTheWay ? SLACK : 0);
    if (isGlancing && !stays) {
      glanced.measureTrunk(this.drawn);
      this.inGlance = cannotDuck || glanced.clearance < (this.inGlance ? GLANCE_SLACK : 0);
    } else this.inGlance = false;

    const isUrgent = this.inTheWay || isAbsent || this.look.hidden;
    if (isUrgent) this.fadeTime = FADE_TIME;
    else if (this.inGlance) this.fadeTime = SLOW_FADE_TIME;
    const step = this.elapsed / this.fadeTime;
    const isGone = clearance <= 0 || ((this.inTheWay || this.inGlance) && this.hasJumped);
    this.alpha = isGone ? 0 : clamp(this.alpha + (isUrgent || this.inGlance ? -step : step));
    this.hasJumped = false;
    this.isAtEase = this.alpha === 1 && clearance > WELL_CLEAR && !this.emoting.kind;
  }

  /** In place of `animate` and `giveWay`, for somebody out of view. They come into it as they then should be. */
  passOver(isAbsent: boolean): void {
    this.alpha = isAbsent || !this.track || this.look.hidden ? 0 : 1;
    this.hasJumped = true;
    this.isAtEase = false;
  }

  /** Fills in the skeleton's attributes, in their order. */
  write(values: Float32Array): void {
    const { look, drawn, worn } = this;
    const { move, weight } = this.emoting;
    for (let index = 0; index < 7; index++) {
      const at = index < 3 ? index : index + 1;
      values[at] = drawn[HEAD + index];
      values[8 + at] = drawn[LEFT + index];
      values[16 + at] = drawn[RIGHT + index];
    }
    values[ALPHA] = this.alpha;
    values[11] = this.bodyYaw + this.turn + move.twist;
    values[19] = this.spot ? 0 : this.stride;
    values[24] = look.colour < AVATAR_HUES.length ? look.colour : 0;
    values[MORPH] = this.isRobot ? 0 : this.coarseness - Math.floor(this.coarseness);
    values[27] = this.slot;
    values[28] = Math.max(this.speech.mouth, move.mouth);
    values[29] = move.hop;
    values[30] = playsAtDeck(look) ? 1 - weight : 0;
    values[31] = look.device === 'headset' ? 0 : 1 - weight;
    for (let slot = 0; slot < worn.length; slot++) values[32 + slot] = worn[slot];
  }

  /** Tells whether they cannot get far enough down, and must fade instead. */
  private duck({ overhead, bodies }: Clearing, stays: boolean): boolean {
    const { drawn } = this;
    if (!overhead && this.ducked === 0) return false;
    const metres = overhead && !stays ? duckFor(bodies.eye, this, overhead) : 0;
    const eyes = drawn[HEAD + 1];
    const most = Math.max(0, eyes - LOWEST_DUCK);
    const pace = this.hasJumped ? 1 : 1 - Math.exp(-this.elapsed / DUCK_TIME);
    this.ducked += (Math.min(metres, most) - this.ducked) * pace;
    if (metres === 0 && this.ducked < 0.001) this.ducked = 0;
    const share = 1 - this.ducked / eyes;
    drawn[HEAD + 1] *= share;
    drawn[LEFT + 1] *= share;
    drawn[RIGHT + 1] *= share;
    this.shownHead.y = this.head.y - this.ducked;
    return metres > most - (this.inGlance || this.inTheWay ? SLACK : 0) && metres > 0;
  }

  private placeHead(): void {
    const { head, shownHead, whereabouts, spot } = this;
    shownHead.x = head.x = (spot ?? whereabouts).x;
    head.y = whereabouts.y;
    shownHead.y = head.y - this.ducked;
    shownHead.z = head.z = (spot ?? whereabouts).z;
  }

  private follow(posture: Posture): void {
    const { whereabouts: head, elapsed } = this;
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
