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
  /** The uniform `clock`. Materials keep this array, and read it at each draw. */
  private readonly clock = [0];

  constructor(
    scene: Scene,
    readonly palette: Palette,
    readonly flashes: FlashLimit,
    readonly guard: WellGuard,
  ) {
    this.sparks = new Sparks(scene);
    this.debris = new Debris(palette);
    for (const material of [...palette.materials, this.sparks.material])
      material.setArray4('give', this.spring.give).setFloats('clock', this.clock);
    for (const material of [...palette.flying, this.sparks.material])
      material.setArray4('wells', guard.wells);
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
    this.clock[0] = now % CLOCK_PERIOD;
    this.retire(now);
  }

  retire(time: number): void {
    this.sparks.retire(time);
    this.debris.retire(time);
  }
}
