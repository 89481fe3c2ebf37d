import type { Point } from '../../geometry/space.ts';
import type { Instance, InstanceBatch } from '../../render/instance-batch.ts';

/** Instances that each leave their batch at a set time. */
export class Pool {
  private readonly living: { batch: InstanceBatch; instance: Instance; end: number }[] = [];
  /** None ends before this. */
  private soonest = Infinity;

  /** Null when `most` are alive already. */
  take(batch: InstanceBatch, end: number, most: number): Instance | null {
    if (this.living.length >= most) return null;
    const instance = batch.add();
    this.living.push({ batch, instance, end });
    this.soonest = Math.min(this.soonest, end);
    return instance;
  }

  /** Ends those that start further than `reach` from a point. */
  keepNear({ x, y, z }: Point, reach: number): void {
    for (const one of this.living)
      if (one.batch.distanceOf(one.instance, x, y, z) > reach) this.soonest = one.end = -Infinity;
  }

  /** Removes those that have ended by then. */
  retire(time: number): void {
    const { living } = this;
    if (time < this.soonest) return;
    this.soonest = Infinity;
    for (let index = living.length - 1; index >= 0; index--) {
      const { batch, instance, end } = living[index];
      if (end > time) this.soonest = Math.min(this.soonest, end);
      if (end > time) continue;
      batch.remove(instance);
      living[index] = living[living.length - 1];
      living.pop();
    }
  }
}
