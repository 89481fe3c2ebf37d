import type { Scene } from '@babylonjs/core/scene.js';
import { PLAIN_OUTFIT } from '../../server/protocol/outfit.ts';
import type { Pose } from '../../server/protocol/pose.ts';
import { MIRROR } from '../floor-plan/layout.ts';
import { acrossMirror, outFromMirror, reflectInto } from '../floor-plan/mirror.ts';
import type { Point } from '../geometry/space.ts';
import { Drawing, type Shader } from '../render/mesh/drawing.ts';
import { Instances } from '../render/mesh/instances.ts';
import type { Model } from '../render/mesh/model.ts';
import { clamp } from '../render/mesh/vectors.ts';
import type { Surroundings } from './avatar.ts';
import { ALPHA, Figure, MORPH } from './figure.ts';
import { GLASS_FRAGMENT, GLASS_VERTEX } from './looking-glass.ts';
import { Nearest } from './nearest.ts';
import { SKELETON, SKELETON_ATTRIBUTES } from './skeleton.ts';

/** Beside one's own. Each costs as much as a person, so only those nearest to the glass have one. */
export const MOST_REFLECTED = 4;
/** Metres from the glass at which a reflection has faded away, and over how many it fades. */
const [REACH, FADE] = [8, 1];
const SHOULDER_TO_SHOULDER = 0.65;
const GLASS_RADIUS = Math.hypot(MIRROR.width, MIRROR.height) / 2;

const SHADER: Shader = {
  blend: 'alpha',
  vertex: `${SKELETON}${GLASS_VERTEX}
varying vec4 colour;
void main() {
  pose();
  at = GLASS + reflect(at - GLASS, INTO_GLASS);
  facing = reflect(facing, INTO_GLASS);
  colour = shaded();
  gl_Position = projectThroughGlass(at);
}`,
  fragment: `${GLASS_FRAGMENT}
varying vec4 colour;
void main() {
  if (missesGlass()) discard;
  gl_FragColor = colour;
}`,
};

const squareFromGlass = ({ x, z }: Point): number => (x - MIRROR.centre.x) ** 2 + (z - MIRROR.centre.z) ** 2;
const isInReach = (head: Point): boolean => squareFromGlass(head) < REACH ** 2 && outFromMirror(head) > 0;
const strengthOf = (head: Point): number => clamp((REACH - Math.sqrt(squareFromGlass(head))) / FADE);

/** The people in the mirror, and the only place where the local person sees their own figure. */
export class Reflections {
  readonly drawing: Drawing;
  readonly own = new Figure(
    {
      name: '',
      colour: 0,
      outfit: PLAIN_OUTFIT,
      device: 'keyboard',
      cabinet: -1,
      isHost: false,
      isMuted: false,
      hidden: false,
    },
    null,
    0,
  );
  /** Asked in each frame in which the mirror may be in view. */
  ownPose: () => Pose | null = () => null;
  /** Takes its place, for somebody whose camera has left their body. */
  standIn: Pose | null = null;
  private readonly instances: Instances;
  private readonly nearest = new Nearest<Figure>(MOST_REFLECTED);
  private readonly values = new Float32Array(SKELETON_ATTRIBUTES.length * 4);
  /** Those of the last frame. */
  private readonly shown = Array<Figure | null>(MOST_REFLECTED).fill(null);
  private isInView = false;
  private readonly image = { x: 0, y: 0, z: 0 };

  constructor(scene: Scene, person: Model) {
    this.drawing = new Drawing(scene, 'reflections', person, SHADER);
    // A reflection's triangles wind the other way. It lies behind everybody who fades.
    this.drawing.material.cullBackFaces = false;
    this.drawing.mesh.alphaIndex--;
    this.instances = new Instances(this.drawing.mesh, SKELETON_ATTRIBUTES, MOST_REFLECTED + 1);
  }

  /** First in each frame. */
  begin({ clearing, cone }: Surroundings, isThere: boolean): void {
    const isBefore = isThere && outFromMirror(clearing.view.eye) > 0;
    this.isInView = isBefore && cone.locate(MIRROR.centre).isInView(GLASS_RADIUS);
    this.nearest.reset();
  }

  /** For each figure, in view or not. */
  offer(figure: Figure): void {
    const { look, head } = figure;
    if (!this.isInView || !isInReach(head) || look.hidden || figure.isRobot || !figure.isPlaced) return;
    if (figure.alpha > 0 || !this.coversOwn(head))
      this.nearest.offer(figure, head, MIRROR.centre, this.shown.includes(figure));
  }

  /** Gives the number that it draws. */
  update(now: number, around: Surroundings): number {
    const { own, nearest, shown } = this;
    const isNear = this.isInView && isInReach(around.clearing.view.eye);
    const pose = this.isInView ? (this.standIn ?? (isNear ? this.ownPose() : null)) : null;
    let count = 0;
    if (pose) {
      own.mimic(pose);
      this.show(own, now, around);
      count++;
    }
    for (let place = 0; place < MOST_REFLECTED; place++) {
      const figure = (shown[place] = nearest.items[place]);
      if (!figure) continue;
      this.show(figure, now, around);
      count++;
    }
    this.instances.flush();
    return count;
  }

  /** Somebody who has faded for standing in the way must not stand in it in the mirror. */
  private coversOwn(head: Point): boolean {
    const mine = this.own.head;
    const isInLine = Math.abs(acrossMirror(head) - acrossMirror(mine)) < SHOULDER_TO_SHOULDER;
    return isInLine && outFromMirror(head) < outFromMirror(mine) + SHOULDER_TO_SHOULDER;
  }

  private show(figure: Figure, now: number, around: Surroundings): void {
    const { values } = this;
    const { badges, isCalm } = around;
    // They may be behind the viewer, where nothing else moves them in every frame.
    figure.catchUp(now, around);
    const alpha = strengthOf(figure.head);
    figure.write(values);
    values[ALPHA] = alpha;
    values[MORPH] = 0;
    this.instances.push(values);
    if (!figure.speech.isShowing && !figure.emoting.kind) return;
    reflectInto(this.image, figure.head);
    badges.moveTo(this.image, true);
    figure.speech.show(alpha, isCalm, badges);
    figure.emoting.show(alpha, 0, badges);
  }
}
