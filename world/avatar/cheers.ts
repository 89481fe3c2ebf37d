import type { Scene } from '@babylonjs/core/scene.js';
import { CABINETS } from '../../server/protocol/limits.ts';
import { CHEER_KINDS, type CheerKind } from '../../server/protocol/vocabulary.ts';
import type { Side } from '../floor-plan/stage.ts';
import type { Frame } from '../geometry/frame.ts';
import type { Point } from '../geometry/space.ts';
import { Drawing, type Shader } from '../render/mesh/drawing.ts';
import { Instances } from '../render/mesh/instances.ts';
import { Model } from '../render/mesh/model.ts';
import { PartShelf, SHELF_READER } from '../render/mesh/part-shelf.ts';
import { stripOf } from '../render/mesh/strip.ts';
import { times } from '../render/mesh/vectors.ts';
import { PLAIN_FRAGMENT, STUDIO_LIGHT } from '../render/mesh/shader-parts.ts';
import { GUARD_SOLID, WellGuard } from '../render/well-guard.ts';
import type { EffectLevel } from '../storage/settings.ts';
import { CheerFlight } from './cheer-flight.ts';
import { buildCheer } from './cheer-models.ts';
import { ClearView } from './in-the-way.ts';

/** With so many about, the oldest gives way once it has landed. Until then, only a person's own gets a place. */
export const MAX_CHEERS = 32;

const SHADER: Shader = {
  vertex: `${STUDIO_LIGHT}${GUARD_SOLID}${SHELF_READER}
attribute vec4 place; // w: radius
attribute vec4 tilt; // its cosine and sine, and where its kind starts on the shelf
varying vec3 colour;
void main() {
  Corner corner = cornerOf(tilt.zzzz);
  mat3 axes = facingViewer(place.xyz) * mat3(tilt.x, tilt.y, 0.0, -tilt.y, tilt.x, 0.0, 0.0, 0.0, 1.0);
  vec3 at = place.xyz + axes * corner.position * place.w * fitBesideWells(place.xyz, place.w, eyePosition());
  colour = mix(studioLit(corner.paint.rgb, at, axes * corner.normal, 0.5), corner.paint.rgb, corner.paint.a);
  gl_Position = project(at);
}`,
  fragment: PLAIN_FRAGMENT,
};

const NOTHING: readonly Frame[] = [];

interface Slot {
  readonly flight: CheerFlight;
  /** Where its kind starts on the shelf. */
  start: number;
  /** Which throw has it; 0 while free. */
  serial: number;
  /** The one that it lands at; null on the stage. */
  cabinet: number | null;
}

/** A fixed pool of cheers, drawn with one call. */
export class Cheers {
  private readonly drawing: Drawing;
  private readonly instances: Instances;
  /** By kind. */
  private readonly starts: number[];
  private readonly slots = times(MAX_CHEERS, (): Slot => ({
    flight: new CheerFlight(),
    start: 0,
    serial: 0,
    cabinet: null,
  }));
  private readonly countAt = times(CABINETS, () => 0);
  private readonly values = new Float32Array(8);
  private readonly view = new ClearView();
  private readonly faceOnly = new ClearView();
  private thrown = 0;
  private level: EffectLevel = 'full';
  private visible = true;
  private only: number | null = null;

  constructor(scene: Scene, guard = new WellGuard()) {
    const models = CHEER_KINDS.map(buildCheer);
    const strips = models.map(stripOf);
    const room = Math.max(...strips.map(({ length }) => length));
    const shelf = new PartShelf(scene, room * models.length);
    this.starts = models.map(() => shelf.reserve(room));
    models.forEach((model, kind) => shelf.put(model, strips[kind], this.starts[kind], room));
    shelf.upload();
    const blanks = new Model();
    blanks.addBlanks(0, room);
    this.drawing = new Drawing(scene, 'cheers', blanks, SHADER);
    this.drawing.material.setArray4('wells', guard.wells).setTexture('shelf', shelf.texture);
    this.instances = new Instances(this.drawing.mesh, ['place', 'tilt'], MAX_CHEERS);
  }

  async ready(): Promise<void> {
    await this.drawing.ready();
  }

  /** With a `side`, it goes to that cabinet's well on the stage. Returns what gives the cheer back to the pool. */
  throw(kind: CheerKind, from: Point, cabinet: number, now: number, side?: Side, isOwn = false): () => void {
    const slot = this.slots.reduce((oldest, other) => (other.serial < oldest.serial ? other : oldest));
    // Or a hall that cheers as one would snatch each out of the air for the next.
    if (slot.serial > 0 && !isOwn && !slot.flight.hasLanded(now)) return () => {};
    const serial = (slot.serial = ++this.thrown);
    slot.start = this.starts[CHEER_KINDS.indexOf(kind)];
    slot.cabinet = side === undefined ? cabinet : null;
    const turn = this.countAt[cabinet]++;
    if (side === undefined) slot.flight.start(from, cabinet, turn, now);
    else slot.flight.startAtStage(from, side, turn, now);
    return () => {
      if (slot.serial === serial) slot.serial = 0;
    };
  }

  /** At `calm` they appear where they would land, and at `off` not at all. */
  setEffects(level: EffectLevel): void {
    this.level = level;
  }

  setVisible(on: boolean): void {
    this.visible = on;
    this.drawing.mesh.setEnabled(on);
  }

  /** Leaves those that are thrown to one cabinet. Null brings back the rest. */
  showOnly(cabinet: number | null): void {
    this.only = cabinet;
  }

  /** Cheers shrink away from the viewer's face, and from their line of sight to a frame that they watch. */
  update(now: number, eye: Point, watched: readonly Frame[]): void {
    if (!this.visible) return;
    const { values, view, faceOnly } = this;
    faceOnly.look(eye, NOTHING);
    view.look(eye, watched);
    for (let slot = 0; slot < MAX_CHEERS; slot++) {
      const { flight, serial, start, cabinet } = this.slots[slot];
      if (serial === 0 || this.level === 'off' || (this.only !== null && cabinet !== this.only)) continue;
      flight.advanceTo(now, this.level === 'calm');
      // Those for the stage are part of its show, and give way only to its wells.
      const radius = flight.radius * (flight.isAtStage ? faceOnly : view).showing(flight, flight.radius);
      if (radius === 0) continue;
      values[0] = flight.x;
      values[1] = flight.y;
      values[2] = flight.z;
      values[3] = radius;
      values[4] = Math.cos(flight.tilt);
      values[5] = Math.sin(flight.tilt);
      values[6] = start;
      this.instances.push(values);
    }
    this.instances.flush();
  }
}
