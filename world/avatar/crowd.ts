import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { CABINETS, MAX_PEOPLE } from '../../server/protocol/limits.ts';
import type { Pose } from '../../server/protocol/pose.ts';
import { CABINET_LAYOUTS } from '../floor-plan/layout.ts';
import type { Frame } from '../geometry/frame.ts';
import type { Gaze } from '../geometry/gaze.ts';
import type { Point } from '../geometry/space.ts';
import type { Drawing } from '../render/mesh/drawing.ts';
import type { TextBatch } from '../render/text-batch.ts';
import { Avatar, type Surroundings } from './avatar.ts';
import { Badges } from './badges/badges.ts';
import { Names } from './badges/names.ts';
import { Bodies } from './bodies.ts';
import { Clearing } from './clearing.ts';
import { Closet } from './clothes/closet.ts';
import { Turns } from './detail/turns.ts';
import type { Figure } from './figure.ts';
import { Highlight } from './highlight.ts';
import type { Look } from './look.ts';
import { Nearest } from './nearest.ts';
import { ViewCone } from './view-cone.ts';
import { buildPeople } from './person-model.ts';
import { Reflections } from './reflections.ts';
import { SKELETON_PERIOD } from './skeleton.ts';
import { Statue, type Likeness } from './statue.ts';

export type { Avatar, Look };

/** More would hide each other and the hall. The nearest are shown. */
export const MOST_BUBBLES = 6;
/** With more people than this, the hall is a crowd to see over. */
export const CROWDED = 24;
/** People, bots and the statue. */
const CAPACITY = MAX_PEOPLE + CABINETS + 1;
/** A ring and a symbol each, and as many again for the marks and the further symbols of the foremost. */
const BADGES_EACH = 4;

interface Circle {
  readonly x: number;
  readonly z: number;
  readonly radius: number;
}

const isOutside = ({ x, z }: Point, circle: Circle | null): boolean =>
  circle !== null && (x - circle.x) ** 2 + (z - circle.z) ** 2 > circle.radius ** 2;

/** Decides who is shown and where, in place of the hall. */
export interface Gathering {
  /** What nobody may cover. */
  readonly sight: readonly Frame[];
  /** Asked of everybody in each frame. It may show them elsewhere. */
  admit(figure: Figure): boolean;
}

/** Everybody else in the hall: who of them is seen, in what detail, and with what about their heads. */
export class Crowd {
  readonly closet: Closet;
  readonly reflections: Reflections;
  /** How far the hall's lamps are down for the stage, from 0 to 1. */
  lampsDown = 0;
  gathering: Gathering | null = null;
  private readonly around: Surroundings;
  private readonly bodies: Bodies;
  private readonly skeletons: Drawing[];
  private readonly drawings: Drawing[];
  /** By slot; a slot is free again once its avatar has gone. */
  private readonly avatars: (Avatar | null)[] = [];
  /** The same people, foremost first. */
  private readonly ranked: Avatar[] = [];
  private readonly names: Names;
  private readonly turns = new Turns();
  private readonly highlight = new Highlight();
  private readonly writers = new Nearest<Avatar>(MOST_BUBBLES);
  /** The uniform of that name. The materials keep it, and read it at each draw. */
  private readonly show = new Vector3();
  private featured: readonly number[] = [];
  private aimed: Avatar | null = null;
  private statue: Statue | null = null;
  private visible = true;
  private circle: Circle | null = null;

  constructor(
    scene: Scene,
    private readonly text: TextBatch,
  ) {
    const clearing = new Clearing();
    const closet = (this.closet = new Closet(scene));
    const badges = new Badges(scene, clearing.view, CAPACITY * BADGES_EACH);
    this.around = { clearing, cone: new ViewCone(clearing.view.eye), closet, badges, isCalm: false };
    this.names = new Names(clearing.view.eye);
    const people = buildPeople(closet.shelf);
    closet.shelf.upload();
    this.bodies = new Bodies(scene, people, CAPACITY);
    this.reflections = new Reflections(scene, people[0]);
    this.skeletons = [...this.bodies.drawings, this.reflections.drawing];
    this.drawings = [...this.skeletons, badges.drawing];
    for (const { material } of this.skeletons)
      material
        .setTexture('shelf', closet.shelf.texture)
        .setVector3('show', this.show)
        .setVector2('aimed', this.highlight.value);
    this.setReducedMotion(false);
  }

  async ready(): Promise<void> {
    await Promise.all(this.drawings.map((drawing) => drawing.ready()));
  }

  /** People still go where they go, without the strides, swings and fidgets that are made up for them. */
  setReducedMotion(on: boolean): void {
    this.around.isCalm = on;
    for (const { material } of this.skeletons) material.setFloat('lively', on ? 0 : 1);
  }

  /** Of a hidden crowd, only the heads are kept up to date. */
  setVisible(on: boolean): void {
    this.visible = on;
    for (const { mesh } of this.drawings) mesh.setEnabled(on);
    if (!on) for (const avatar of this.ranked) avatar.hideWords();
  }

  /** Those outside the circle fade, and the statue and the mirror go. Null brings everybody back. */
  showOnlyNear(circle: Circle | null): void {
    this.circle = circle;
    this.reflections.drawing.mesh.setEnabled(this.visible && !circle);
  }

  /** Lights up whoever is pointed at, and names them. */
  setAimed(avatar: Avatar | null): void {
    if (avatar === this.aimed) return;
    if (this.aimed) this.aimed.isAimed = false;
    if (avatar) avatar.isAimed = true;
    this.aimed = avatar;
  }

  /** The players at these cabinets keep their detail from anywhere, as does one whose screen is watched. */
  feature(cabinets: readonly number[]): void {
    this.featured = cabinets;
  }

  /** Null leaves the plinth empty. Without `raisedAt`, it has always been there. */
  showStatue(likeness: Likeness | null, raisedAt = -Infinity): void {
    this.statue = likeness && new Statue(this.closet, likeness, raisedAt);
  }

  add(look: Look, pose: Pose | null): Avatar {
    const { avatars, ranked } = this;
    const slot = avatars.includes(null) ? avatars.indexOf(null) : avatars.length;
    const release = (leaver: Avatar): void => {
      if (avatars[slot] !== leaver) return;
      avatars[slot] = null;
      ranked.splice(ranked.indexOf(leaver), 1);
    };
    const avatar = (avatars[slot] = new Avatar(look, pose, slot, this.text, release));
    ranked.push(avatar);
    return avatar;
  }

  /**
   * Fades those in the viewer's personal space, or between their eye and a frame that they watch. With a `gaze`, it
   * does the same for what they merely look at, and leaves out those whom they cannot see.
   */
  update(now: number, eye: Point, frames: readonly Frame[], gaze: Gaze | null = null): void {
    const { ranked, around, gathering, bodies, reflections } = this;
    if (!this.visible) {
      for (let rank = 0; rank < ranked.length; rank++) {
        if (!gathering) ranked[rank].figure.showAt(null, 0);
        ranked[rank].figure.moveUnseen(now);
      }
      return;
    }
    const watched = gathering ? gathering.sight : frames;
    around.clearing.lampsDown = this.lampsDown;
    around.clearing.update(
      now,
      eye,
      watched,
      gathering || this.circle ? null : gaze,
      ranked.length > CROWDED,
    );
    around.cone.turnTo(gaze);
    reflections.begin(around, this.circle === null);
    this.turns.begin(now, eye, watched, !gathering && !this.circle);
    for (let rank = 0; rank < ranked.length; rank++) {
      const { figure } = ranked[rank];
      figure.sitsOut = this.turns.sitsOut(ranked[rank]);
      if (!figure.sitsOut) this.advance(ranked[rank], now, watched);
      reflections.offer(figure);
    }
    this.sort();
    this.choose(now, eye);
    const statue = this.circle ? null : this.statue;
    bodies.shareDetail(reflections.update(now, around) + (statue ? 1 : 0));
    if (statue) {
      statue.figure.dress(this.closet);
      bodies.draw(statue.figure);
    }
    this.draw(now);
  }

  private advance(avatar: Avatar, now: number, watched: readonly Frame[]): void {
    const { around, gathering } = this;
    const { figure } = avatar;
    const { cabinet } = figure.look;
    if (!gathering) figure.showAt(null, 0);
    const isAbsent = gathering ? !gathering.admit(figure) : isOutside(figure.head, this.circle);
    const isFeatured =
      cabinet >= 0 && (this.featured.includes(cabinet) || watched.includes(CABINET_LAYOUTS[cabinet].screen));
    avatar.survey(now, around.cone, isFeatured);
    if (isAbsent && figure.alpha === 0) avatar.isInView = false;
    if (avatar.isInView) {
      figure.move(now);
      figure.animate(now, around);
      figure.giveWay(now, around.clearing, isAbsent);
    } else {
      figure.moveUnseen(now);
      figure.passOver(isAbsent);
    }
  }

  /** By insertion, since the order hardly changes from frame to frame. */
  private sort(): void {
    const { ranked } = this;
    for (let next = 1; next < ranked.length; next++) {
      const avatar = ranked[next];
      let rank = next;
      for (; rank > 0 && ranked[rank - 1].figure.remoteness > avatar.figure.remoteness; rank--)
        ranked[rank] = ranked[rank - 1];
      ranked[rank] = avatar;
    }
  }

  /** Who is drawn, who is named and whose bubble is shown. */
  private choose(now: number, eye: Point): void {
    const { ranked, names, writers } = this;
    names.begin(ranked.length);
    writers.reset();
    for (let rank = 0; rank < ranked.length; rank++) {
      const avatar = ranked[rank];
      const { figure, bubble } = avatar;
      if (now >= bubble.until) bubble.clear();
      if (!avatar.isInView || figure.alpha === 0) {
        figure.isSteady = false;
        avatar.hideWords();
        continue;
      }
      this.bodies.expect(figure);
      avatar.tag.isWanted = names.wants(avatar);
      if (now < bubble.until) writers.offer(avatar, figure.head, eye, bubble.isShown);
    }
  }

  /** By slot, so that shadows that overlap keep their order. The fading go last, and those behind show through. */
  private draw(now: number): void {
    const { avatars, around, bodies } = this;
    for (let slot = 0; slot < avatars.length; slot++) {
      const avatar = avatars[slot];
      if (avatar?.isInView && avatar.figure.alpha === 1) bodies.draw(avatar.figure);
    }
    for (let rank = this.ranked.length - 1; rank >= 0; rank--) {
      const avatar = this.ranked[rank];
      const { figure } = avatar;
      if (!avatar.isInView || figure.alpha === 0) continue;
      figure.isSteady = true;
      if (figure.alpha < 1) bodies.draw(figure);
      avatar.showBadges(now, now < avatar.bubble.until && this.writers.has(avatar), around);
    }
    bodies.flush();
    around.badges.flush();
    this.highlight.update(now, this.aimed?.figure.slot);
    const { show } = this;
    show.x = (now / 1000) % SKELETON_PERIOD;
    show.y = this.statue ? this.statue.sizeAt(now, around.isCalm) : 0;
    show.z = this.lampsDown;
  }
}
