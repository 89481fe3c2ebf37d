import type { Effect } from '@babylonjs/core/Materials/effect.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { WELL_ROWS } from '../../../engine/field.ts';
import { COLUMNS } from '../../../engine/row.ts';
import { SHOWN_ROWS } from '../../../engine/snapshot.ts';
import type { Frame } from '../../geometry/frame.ts';
import type { FlashLimit } from '../../render/flash-limit.ts';
import type { WellGuard } from '../../render/well-guard.ts';
import type { EffectLevel } from '../../storage/settings.ts';
import { CLOCK_PERIOD } from '../cells/clock.ts';
import type { Palette } from '../cells/palette.ts';
import { Debris } from './debris.ts';
import { Sparks } from './sparks.ts';
import { GIVES, Spring } from './spring.ts';

/** In cells. A well that gives stays inside it. */
const MARGIN = GIVES.most + 0.02;

/** What the effects of all the wells in one picture share. */
export class EffectKit {
  readonly sparks: Sparks;
  readonly debris: Debris;
  readonly spring = new Spring();
  level: EffectLevel = 'full';
  private readonly materials;
  /** The program that has this frame's wells already. */
  private guarded: Effect | null = null;

  constructor(
    scene: Scene,
    readonly palette: Palette,
    readonly flashes: FlashLimit,
    readonly guard: WellGuard,
  ) {
    this.sparks = new Sparks(scene);
    this.debris = new Debris(palette);
    this.materials = [...palette.materials, this.sparks.material];
    for (const material of this.materials) material.setArray4('give', this.spring.give);
    this.sparks.material.setArray4('wells', guard.wells);
    for (const material of palette.flying) material.onBindObservable.add(this.guardBlocks);
    this.setLevel('full');
  }

  setLevel(level: EffectLevel): void {
    if (level !== this.level) this.retire(Infinity);
    this.level = level;
    this.sparks.material.setFloat('motion', Number(level === 'full'));
  }

  /** Whether there may be a flash then. If so, it is booked. */
  mayFlash(at: number, isFollowed = false): boolean {
    return this.level === 'full' && this.flashes.allows(at, isFollowed);
  }

  /** Until the guard is next cleared, nothing covers this well or the rows over it where pieces spawn. */
  readonly protect = (well: Frame): void => {
    const cell = well.width / COLUMNS;
    this.guard.add(well, (SHOWN_ROWS - WELL_ROWS) * cell, MARGIN * cell);
  };

  update(now: number): void {
    this.guarded = null;
    for (const material of this.materials) material.setFloat('clock', now % CLOCK_PERIOD);
    this.retire(now);
  }

  retire(time: number): void {
    this.sparks.retire(time);
    this.debris.retire(time);
  }

  /** The blocks' materials share one program, which keeps the long list from the first of them to the last. */
  private readonly guardBlocks = ({ subMeshes }: AbstractMesh): void => {
    const { effect } = subMeshes[0];
    if (effect !== this.guarded) effect?.setArray4('wells', this.guard.wells);
    this.guarded = effect;
  };
}
