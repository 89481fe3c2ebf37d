import { COLUMNS } from '../../../engine/row.ts';
import type { Frame } from '../../geometry/frame.ts';
import { FLOATS } from '../../render/instance-batch.ts';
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

/** The block that is being written to its batch. */
const floats = new Float32Array(FLOATS);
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
    floats[0] = at.x;
    floats[1] = at.y;
    floats[2] = at.z;
    floats[3] = well.yaw;
    floats[4] = size * cell;
    floats[5] = 1;
    floats[6] = life;
    floats[7] = start % CLOCK_PERIOD;
    for (let axis = 0; axis < travel.length; axis++) floats[8 + axis] = travel[axis] * cell;
    floats[11] = fall * cell;
    floats[12] = between(-1, 1);
    floats[13] = between(0.3, 1);
    floats[14] = between(-1, 1);
    floats[15] = tumble;
    batch.put(block, floats);
  }
}
