import type { Pace, Pose } from '../../server/protocol/pose.ts';
import type { Point } from '../geometry/space.ts';
import type { TextBatch } from '../render/text-batch.ts';
import type { Badges } from './badges/badges.ts';
import { Bubble } from './badges/bubble.ts';
import { crownOf, NameTag } from './badges/name-tag.ts';
import type { Clearing } from './clearing.ts';
import type { Closet } from './clothes/closet.ts';
import { hueOf } from './colours.ts';
import { Figure } from './figure.ts';
import type { Look } from './look.ts';
import type { ViewCone } from './view-cone.ts';

/** A ball about the chest that holds somebody and their name, or their largest bubble too. */
const BALL = { underEyes: 0.5, radius: 1.35, withBubble: 3.6 };
/** Somebody is ahead of the viewer with their chest this near to it, and stays so for longer. */
const AHEAD = { radius: 0.1, whileNamed: 0.45 };
/** Somebody is still a speaker this long after their last word. */
const PAUSE_IN_SPEECH = 3000;
/** Times their distance: how far off these count as, for detail and for names. */
const NEARER = { featured: 0.1, aimed: 0.25, speaker: 0.35, player: 0.6, host: 0.6 };

/** What all avatars are drawn with. */
export interface Surroundings {
  readonly clearing: Clearing;
  readonly cone: ViewCone;
  readonly badges: Badges;
  readonly closet: Closet;
  isCalm: boolean;
}

const chest = { x: 0, y: 0, z: 0 };

/** Somebody else in the hall: their figure, and all that floats about it. */
export class Avatar {
  readonly figure: Figure;
  readonly bubble: Bubble;
  readonly tag: NameTag;
  isAimed = false;
  // As of the last `survey`.
  /** From the viewer, through their lens. */
  distance = 0;
  isInView = false;
  isAhead = false;
  isSpeaker = false;

  constructor(
    look: Look,
    pose: Pose | null,
    slot: number,
    text: Pick<TextBatch, 'label'>,
    private readonly release: (avatar: Avatar) => void,
  ) {
    this.figure = new Figure(look, pose, slot);
    this.bubble = new Bubble(text);
    this.tag = new NameTag(text);
    this.tag.setLook(look);
  }

  /** Null while they are nowhere. It is the same object from frame to frame. */
  get head(): Point | null {
    return this.figure.isPlaced ? this.figure.head : null;
  }

  setLook(look: Look): void {
    this.figure.setLook(look);
    this.tag.setLook(look);
    if (look.hidden) this.bubble.clear();
  }

  /** Null for bots. */
  setPose(pose: Pose | null, takenAt: number, pace?: Pace): void {
    this.figure.setPose(pose, takenAt, pace);
  }

  /** Each line is at most `BUBBLE_EMS` long. */
  say(lines: readonly string[], now: number): void {
    const { name, hidden } = this.figure.look;
    if (hidden) return;
    this.bubble.say(name, lines, now);
    this.figure.regard.wroteAt = now;
  }

  dispose(): void {
    this.tag.dispose();
    this.bubble.clear();
    this.release(this);
  }

  /** Works out where they are in the view, and how much they matter in it. */
  survey(now: number, cone: ViewCone, isFeatured: boolean): void {
    const { figure } = this;
    const { head, look } = figure;
    chest.x = head.x;
    chest.y = head.y - BALL.underEyes;
    chest.z = head.z;
    cone.locate(chest);
    this.distance = cone.distance * cone.lens;
    this.isInView = figure.isPlaced && cone.isInView(now < this.bubble.until ? BALL.withBubble : BALL.radius);
    this.isAhead = cone.isAhead(this.tag.isWanted ? AHEAD.whileNamed : AHEAD.radius);
    this.isSpeaker = now - figure.speech.heardAt < PAUSE_IN_SPEECH;
    figure.remoteness = cone.remoteness * cone.lens;
    if (isFeatured) figure.remoteness *= NEARER.featured;
    else if (this.isAimed) figure.remoteness *= NEARER.aimed;
    else if (this.isSpeaker) figure.remoteness *= NEARER.speaker;
    else if (look.cabinet >= 0) figure.remoteness *= NEARER.player;
    else if (look.isHost) figure.remoteness *= NEARER.host;
  }

  /** For somebody who is drawn. A bubble has the name in it, and takes the tag's place. */
  showBadges(now: number, hasBubble: boolean, { clearing, badges, isCalm }: Surroundings): void {
    const { figure, bubble, tag } = this;
    const { shownHead: head, alpha, look, speech, emoting } = figure;
    if (!hasBubble) bubble.hide();
    const hasTag = tag.fade(figure);
    if (!hasBubble && !hasTag && !speech.isShowing && !emoting.kind) return;
    badges.moveTo(head);
    speech.show(alpha, isCalm, badges);
    emoting.show(alpha, figure.coarseness, badges);
    const rise = head.y - clearing.view.eye.y;
    const covered =
      hasBubble && bubble.show(now, crownOf(figure), rise, alpha, hueOf(look.colour), badges) > 0;
    if (hasTag) tag.show(figure, covered, badges, clearing);
  }

  hideWords(): void {
    this.tag.hide();
    this.bubble.hide();
  }
}
