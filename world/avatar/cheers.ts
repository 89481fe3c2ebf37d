import type { Scene } from '@babylonjs/core/scene.js';
import { CABINETS } from '../../server/protocol/limits.ts';
import { CHEER_KINDS, type CheerKind } from '../../server/protocol/vocabulary.ts';
import type { Side } from '../floor-plan/stage.ts';
import type { Frame } from '../geometry/frame.ts';
import type { Point } from '../geometry/space.ts';
import { Drawing, type Shader } from '../render/mesh/drawing.ts';
import { Instances } from '../render/mesh/instances.ts';
import { times } from '../render/mesh/vectors.ts';
import { PLAIN_FRAGMENT, STUDIO_LIGHT } from '../render/mesh/shader-parts.ts';
import { GUARD_SOLID, WellGuard } from '../render/well-guard.ts';
import type { EffectLevel } from '../storage/settings.ts';
import { CheerFlight } from './cheer-flight.ts';
import { buildCheer } from './cheer-models.ts';
import { ClearView } from './in-the-way.ts';

/** With more in the air than this, the oldest gives way. */
export const MAX_CHEERS = 24;

const SHADER: Shader = {
  vertex: `${STUDIO_LIGHT}${GUARD_SOLID}
attribute vec4 place; // w: radius
attribute vec4 tilt; // its cosine and sine
varying vec3 colour;
void main() {
  mat3 axes = facingViewer(place.xyz) * mat3(tilt.x, tilt.y, 0.0, -tilt.y, tilt.x, 0.0, 0.0, 0.0, 1.0);
  vec3 at = place.xyz + axes * position * place.w * fitBesideWells(place.xyz, place.w, eyePosition());
  colour = mix(studioLit(paint.rgb, at, axes * normal, 0.5), paint.rgb, paint.a);
  gl_Position = project(at);
}`,
  fragment: PLAIN_FRAGMENT,
};

const NOTHING: readonly Frame[] = [];

interface Slot {
  readonly flight: CheerFlight;
  /** Null while free. */
  batch: Instances | null;
  /** Which throw has it; 0 while free. */
  serial: number;
  /** The one that it lands at; null on the stage. */
  cabinet: number | null;
}

/** A fixed pool of cheers, drawn with one call for each kind in the air. */
export class Cheers {
  private readonly drawings: Drawing[];
  private readonly batches: Instances[];
  private readonly slots = times(MAX_CHEERS, (): Slot => ({
    flight: new CheerFlight(),
    batch: null,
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
    this.drawings = CHEER_KINDS.map((kind) => new Drawing(scene, `cheer ${kind}`, buildCheer(kind), SHADER));
    for (const { material } of this.drawings) material.setArray4('wells', guard.wells);
    this.batches = this.drawings.map(({ mesh }) => new Instances(mesh, ['place', 'tilt'], MAX_CHEERS));
  }

  async ready(): Promise<void> {
    await Promise.all(this.drawings.map((drawing) => drawing.ready()));
  }

  /** With a `side`, it goes to that cabinet's well on the stage. Returns what gives the cheer back to the pool. */
  throw(kind: CheerKind, from: Point, cabinet: number, now: number, side?: Side): () => void {
    const slot = this.slots.reduce((oldest, other) => (other.serial < oldest.serial ? other : oldest));
    const serial = (slot.serial = ++this.thrown);
    slot.batch = this.batches[CHEER_KINDS.indexOf(kind)];
    slot.cabinet = side === undefined ? cabinet : null;
    const turn = this.countAt[cabinet]++;
    if (side === undefined) slot.flight.start(from, cabinet, turn, now);
    else slot.flight.startAtStage(from, side, turn, now);
    return () => {
      if (slot.serial !== serial) return;
      slot.serial = 0;
      slot.batch = null;
    };
  }

  /** At `calm` they appear where they would land, and at `off` not at all. */
  setEffects(level: EffectLevel): void {
    this.level = level;
  }

  setVisible(on: boolean): void {
    this.visible = on;
    for (const { mesh } of this.drawings) mesh.setEnabled(on);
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
    for (const { flight, batch, cabinet } of this.slots) {
      if (!batch || this.level === 'off' || (this.only !== null && cabinet !== this.only)) continue;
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
      batch.push(values);
    }
    for (const batch of this.batches) batch.flush();
  }
}
