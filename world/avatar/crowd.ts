import type { Scene } from '@babylonjs/core/scene.js';
import { CABINETS, MAX_PEOPLE } from '../../server/protocol/limits.ts';
import type { Pose } from '../../server/protocol/pose.ts';
import { SIGHT_OF_WELLS, STAGE_VIEWS } from '../floor-plan/audience.ts';
import type { Frame } from '../geometry/frame.ts';
import type { Point } from '../geometry/space.ts';
import { Drawing } from '../render/mesh/drawing.ts';
import { Instances } from '../render/mesh/instances.ts';
import type { TextBatch } from '../render/text-batch.ts';
import { Avatar, type Surroundings } from './avatar.ts';
import { Badges } from './badges/badges.ts';
import { Closet } from './clothes/closet.ts';
import { duckFor } from './ducking.ts';
import type { Figure } from './figure.ts';
import { ClearView } from './in-the-way.ts';
import type { Look } from './look.ts';
import { Nearest } from './nearest.ts';
import { buildPerson } from './person-model.ts';
import { Reflections } from './reflections.ts';
import { buildRobot } from './robot-model.ts';
import { SKELETON_ATTRIBUTES, SKELETON_PERIOD, SKELETON_SHADER } from './skeleton.ts';
import { Statue, type Likeness } from './statue.ts';

export type { Avatar, Look };

/** More would hide each other and the hall. The nearest are shown. */
export const MOST_BUBBLES = 6;
/** People, bots and the statue. */
const CAPACITY = MAX_PEOPLE + CABINETS + 1;
/** Three marks, a ring and an emote's four symbols. Bots have one, which leaves room for the mirror's. */
const BADGES_EACH = 8;

/** With the lamps further down than this, as for a tournament, no name is written over the stage. */
const SHOW_IS_ON = 0.25;
const [OVER_STAGE, NOWHERE] = [[{ ...STAGE_VIEWS.whole, width: 16 }], []];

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

/** Everybody else in the hall: a draw call each for the people, the robots, their badges and their reflections. */
export class Crowd {
  readonly closet: Closet;
  readonly reflections: Reflections;
  /** How far the hall's lamps are down for the stage, from 0 to 1. */
  lampsDown = 0;
  gathering: Gathering | null = null;
  private readonly around: Surroundings;
  /** What a body fades out of. Before the stage it ducks instead, or there would be no audience to see. */
  private readonly bodies = new ClearView();
  private readonly skeletons: Drawing[];
  private readonly drawings: Drawing[];
  private readonly people: Instances;
  private readonly robots: Instances;
  /** By slot; a slot is free again once its avatar has gone. */
  private readonly avatars: (Avatar | null)[] = [];
  private readonly writers = new Nearest<Avatar>(MOST_BUBBLES);
  private readonly values = new Float32Array(SKELETON_ATTRIBUTES.length * 4);
  private statue: Statue | null = null;
  private visible = true;
  private circle: Circle | null = null;

  constructor(
    scene: Scene,
    private readonly text: TextBatch,
  ) {
    const view = new ClearView();
    const closet = (this.closet = new Closet(scene));
    const badges = new Badges(scene, view, CAPACITY * BADGES_EACH);
    this.around = { view, names: new ClearView(), closet, badges, isCalm: false };
    const person = buildPerson();
    const bodies = [
      new Drawing(scene, 'people', person, SKELETON_SHADER),
      new Drawing(scene, 'robots', buildRobot(), SKELETON_SHADER),
    ];
    [this.people, this.robots] = bodies.map(({ mesh }) => new Instances(mesh, SKELETON_ATTRIBUTES, CAPACITY));
    this.reflections = new Reflections(scene, person);
    this.skeletons = [...bodies, this.reflections.drawing];
    this.drawings = [...this.skeletons, badges.drawing];
    for (const { material } of this.skeletons) material.setTexture('shelf', closet.shelf.texture);
    this.setAimed(null);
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
    if (!on) for (const avatar of this.avatars) avatar?.hideWords();
  }

  /** Those outside the circle fade, and the statue and the mirror go. Null brings everybody back. */
  showOnlyNear(circle: Circle | null): void {
    this.circle = circle;
    this.reflections.drawing.mesh.setEnabled(this.visible && !circle);
  }

  /** Lights up whoever is pointed at. */
  setAimed(avatar: Avatar | null): void {
    for (const { material } of this.skeletons) material.setFloat('aimed', avatar ? avatar.figure.slot : -1);
  }

  /** Null leaves the plinth empty. Without `raisedAt`, it has always been there. */
  showStatue(likeness: Likeness | null, raisedAt = -Infinity): void {
    this.statue = likeness && new Statue(likeness, raisedAt);
  }

  add(look: Look, pose: Pose | null): Avatar {
    const { avatars } = this;
    const slot = avatars.includes(null) ? avatars.indexOf(null) : avatars.length;
    const release = (leaver: Avatar): void => {
      if (avatars[slot] === leaver) avatars[slot] = null;
    };
    return (avatars[slot] = new Avatar(look, pose, slot, this.text, release));
  }

  /** Fades those in the viewer's personal space, or between their eye and a frame that they watch. */
  update(now: number, eye: Point, frames: readonly Frame[]): void {
    const { avatars, around, writers, gathering } = this;
    const watched = gathering?.sight ?? frames;
    for (const avatar of avatars) {
      if (!gathering) avatar?.figure.showAt(null, 0);
      avatar?.figure.move(now);
    }
    if (!this.visible) return;
    around.view.look(eye, watched);
    const isInAudience = watched.includes(SIGHT_OF_WELLS);
    this.bodies.look(eye, isInAudience ? NOWHERE : watched);
    around.names.look(eye, isInAudience || this.lampsDown > SHOW_IS_ON ? OVER_STAGE : NOWHERE);
    writers.reset();
    if (this.statue && !this.circle) this.draw(this.statue.figure);
    for (const avatar of avatars) {
      if (!avatar) continue;
      const { figure } = avatar;
      const isTooFar = gathering ? !gathering.admit(figure) : isOutside(figure.head, this.circle);
      figure.animate(now, around.isCalm);
      figure.duck(isInAudience ? duckFor(eye, figure.head, this.closet.hatHeightOf(figure.look)) : 0);
      figure.fade(this.bodies, isTooFar);
      this.reflections.offer(figure);
      if (figure.alpha === 1) this.draw(figure);
      if (figure.alpha > 0 && now < avatar.bubble.until) writers.offer(avatar, figure.head, eye);
    }
    for (const avatar of avatars) {
      if (!avatar) continue;
      // The fading go last, so that those behind them show through.
      if (avatar.figure.alpha > 0 && avatar.figure.alpha < 1) this.draw(avatar.figure);
      avatar.showBadges(now, writers.has(avatar), around);
    }
    this.reflections.update(now, around);
    this.people.flush();
    this.robots.flush();
    around.badges.flush();
    const statueSize = this.statue?.sizeAt(now, around.isCalm) ?? 0;
    for (const { material } of this.skeletons)
      material
        .setFloat('seconds', (now / 1000) % SKELETON_PERIOD)
        .setFloat('statueSize', statueSize)
        .setFloat('lampsDown', this.lampsDown);
  }

  private draw(figure: Figure): void {
    figure.write(this.values, this.closet, figure.alpha);
    (figure.look.device === 'bot' ? this.robots : this.people).push(this.values);
  }
}
