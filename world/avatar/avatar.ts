import type { Pace, Pose } from '../../server/protocol/pose.ts';
import type { Point } from '../geometry/space.ts';
import type { TextBatch } from '../render/text-batch.ts';
import type { Badges } from './badges/badges.ts';
import { Bubble } from './badges/bubble.ts';
import { NameTag } from './badges/name-tag.ts';
import type { Closet } from './clothes/closet.ts';
import { hueOf } from './colours.ts';
import { Figure } from './figure.ts';
import type { ClearView } from './in-the-way.ts';
import type { Look } from './look.ts';

/** Over the eyes: of a name, and how far it keeps above a hat. */
const [NAME_HEIGHT, OVER_HAT] = [0.5, 0.09];

/** What all avatars are drawn with. */
export interface Surroundings {
  readonly view: ClearView;
  /** What no name may lie over, though its owner does. */
  readonly names: ClearView;
  readonly badges: Badges;
  readonly closet: Closet;
  isCalm: boolean;
}

/** Somebody else in the hall: their figure, and all that floats about it. */
export class Avatar {
  readonly figure: Figure;
  readonly bubble: Bubble;
  private readonly tag: NameTag;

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
    if (!hidden) this.bubble.say(name, lines, now);
  }

  dispose(): void {
    this.tag.dispose();
    this.bubble.clear();
    this.release(this);
  }

  /** A bubble has the name in it, and takes the tag's place. */
  showBadges(now: number, hasBubble: boolean, { view, names, badges, closet, isCalm }: Surroundings): void {
    const { figure, bubble } = this;
    const { head, alpha, look } = figure;
    if (now >= bubble.until) bubble.clear();
    if (alpha === 0) return this.hideWords();
    const height = Math.max(NAME_HEIGHT, closet.hatHeightOf(look) + OVER_HAT);
    badges.moveTo(head);
    figure.speech.show(alpha, isCalm, badges);
    figure.emoting.show(alpha, badges);
    let covered = 0;
    if (!hasBubble) bubble.hide();
    else
      covered = bubble.show(now, height - OVER_HAT, head.y - view.eye.y, alpha, hueOf(look.colour), badges);
    this.tag.show(head, height, covered > 0 ? 0 : alpha * names.showing(head, height), badges, view);
  }

  hideWords(): void {
    this.tag.hide();
    this.bubble.hide();
  }
}
