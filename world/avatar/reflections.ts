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
import { Figure } from './figure.ts';
import { GLASS_FRAGMENT, GLASS_VERTEX } from './looking-glass.ts';
import { Nearest } from './nearest.ts';
import { SKELETON, SKELETON_ATTRIBUTES } from './skeleton.ts';

/** Beside one's own. Each costs as much as a person, so only those nearest to the glass have one. */
export const MOST_REFLECTED = 4;
/** Metres from the glass at which a reflection has faded away, and over how many it fades. */
const [REACH, FADE] = [8, 1];
const SHOULDER_TO_SHOULDER = 0.65;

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

function strengthOf(head: Point): number {
  const out = outFromMirror(head);
  return out > 0 ? clamp((REACH - Math.sqrt(out ** 2 + acrossMirror(head) ** 2)) / FADE) : 0;
}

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
  private readonly image = { x: 0, y: 0, z: 0 };

  constructor(scene: Scene, person: Model) {
    this.drawing = new Drawing(scene, 'reflections', person, SHADER);
    // A reflection's triangles wind the other way. It lies behind everybody who fades.
    this.drawing.material.cullBackFaces = false;
    this.drawing.mesh.alphaIndex--;
    this.instances = new Instances(this.drawing.mesh, SKELETON_ATTRIBUTES, MOST_REFLECTED + 1);
  }

  /** Each frame, for each figure, before `update`. */
  offer(figure: Figure): void {
    const { look, head } = figure;
    if (look.hidden || look.device === 'bot' || !figure.isPlaced || strengthOf(head) === 0) return;
    if (figure.alpha > 0 || !this.coversOwn(head)) this.nearest.offer(figure, head, MIRROR.centre);
  }

  update(now: number, around: Surroundings): void {
    const { own, nearest } = this;
    const { eye } = around.view;
    if (outFromMirror(eye) > 0) {
      const pose = this.standIn ?? (strengthOf(eye) > 0 ? this.ownPose() : null);
      if (pose) {
        own.mimic(pose);
        own.move(now);
        own.animate(now, around.isCalm);
        this.show(own, around);
      }
      for (const figure of nearest.items) if (figure) this.show(figure, around);
    }
    nearest.reset();
    this.instances.flush();
  }

  /** Somebody who has faded for standing in the way must not stand in it in the mirror. */
  private coversOwn(head: Point): boolean {
    const mine = this.own.head;
    const isInLine = Math.abs(acrossMirror(head) - acrossMirror(mine)) < SHOULDER_TO_SHOULDER;
    return isInLine && outFromMirror(head) < outFromMirror(mine) + SHOULDER_TO_SHOULDER;
  }

  private show(figure: Figure, { closet, badges, isCalm }: Surroundings): void {
    const alpha = strengthOf(figure.head);
    figure.write(this.values, closet, alpha);
    this.instances.push(this.values);
    reflectInto(this.image, figure.head);
    badges.moveTo(this.image, true);
    figure.speech.show(alpha, isCalm, badges);
    figure.emoting.show(alpha, badges);
  }
}
