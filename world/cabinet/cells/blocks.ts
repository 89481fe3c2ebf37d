import { EMPTY } from '../../../engine/row.ts';
import type { Point } from '../../geometry/space.ts';
import { FLOATS, type Instance } from '../../render/instance-batch.ts';
import { CLOCK_PERIOD } from './clock.ts';
import type { Palette } from './palette.ts';

export const SHINE_TIME = 240;

/** The block that is being written to its batch. Only those in flight use the last two vectors. */
const block = new Float32Array(FLOATS);

/** Numbered places for blocks. A block whose look changes moves to that look's batch. */
export class Blocks {
  private readonly looks: number[] = [];
  private readonly instances: Instance[] = [];

  constructor(
    private readonly palette: Palette,
    private readonly yaw: number,
  ) {}

  /** Its edge shines from `lockedAt`. Put it again afterwards, or it will do so whenever the clock wraps. */
  put(index: number, look: number, at: Point, size: number, brightness = 1, lockedAt?: number): void {
    if (look !== this.looks[index]) this.clear(index);
    if (look === EMPTY) return;
    const batch = this.palette.batches[look];
    if (!this.looks[index]) this.instances[index] = batch.add();
    this.looks[index] = look;
    block[0] = at.x;
    block[1] = at.y;
    block[2] = at.z;
    block[3] = this.yaw;
    block[4] = size;
    block[5] = brightness;
    block[6] = lockedAt === undefined ? 0 : -SHINE_TIME;
    block[7] = lockedAt === undefined ? 0 : lockedAt % CLOCK_PERIOD;
    batch.put(this.instances[index], block);
  }

  clearFrom(first: number): void {
    for (let index = first; index < this.looks.length; index++) this.clear(index);
  }

  private clear(index: number): void {
    if (this.looks[index]) this.palette.batches[this.looks[index]].remove(this.instances[index]);
    this.looks[index] = EMPTY;
  }
}
