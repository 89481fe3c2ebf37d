import { COLUMNS } from '../../../engine/row.ts';
import type { Frame } from '../../geometry/frame.ts';
import { CLOCK_PERIOD } from '../cells/clock.ts';
import type { Palette } from '../cells/palette.ts';
import { cellPoint } from '../cells/well.ts';
import { Pool } from './pool.ts';

export const MOST_DEBRIS = 320;

/** A block in flight. Lengths are in cells of its well. */
export interface Flight {
  readonly look: number;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  /** Right, up and towards the player: fast at first, and then more slowly. */
  readonly travel: readonly [number, number, number];
  /** How far it has fallen by its end. */
  readonly fall: number;
  /** Radians, about an axis of its own. */
  readonly tumble: number;
  readonly start: number;
  readonly life: number;
}

export const between = (low: number, high: number): number => low + Math.random() * (high - low);

const spot = { x: 0, y: 0, z: 0 };

/** Blocks outside a well. They join the palette's batches, so they wear the theme and cost no draw call. */
export class Debris extends Pool {
  constructor(private readonly palette: Palette) {
    super();
  }

  /** Half of the pool is kept for a game that `isFollowed`. */
  add(
    well: Frame,
    { look, x, y, size, travel, fall, tumble, start, life }: Flight,
    isFollowed: boolean,
  ): void {
    const batch = this.palette.batches[look];
    const cell = well.width / COLUMNS;
    const at = cellPoint(well, x, y, 0.4 * cell, spot);
    const block = this.take(batch, start + life, isFollowed ? MOST_DEBRIS : MOST_DEBRIS / 2);
    if (!block) return;
    batch.set(block, 0, at.x, at.y, at.z, well.yaw);
    batch.set(block, 1, size * cell, 1, life, start % CLOCK_PERIOD);
    batch.set(block, 2, travel[0] * cell, travel[1] * cell, travel[2] * cell, fall * cell);
    batch.set(block, 3, between(-1, 1), between(0.3, 1), between(-1, 1), tumble);
  }
}
