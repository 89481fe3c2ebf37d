import { moveOnto, type Frame } from '../geometry/frame.ts';
import type { Instance, InstanceBatch } from './instance-batch.ts';

/** In metres from the centre of a frame, by its own centre. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** With a `zoom`, the frame and all that is on it are drawn so many times as large as their figures say. */
export type SignFrame = Frame & { readonly zoom?: number };

interface Rectangle {
  readonly instance: Instance;
  /** Its second vector: its width, its height and two figures of its batch's own. */
  readonly size: Float32Array;
}

const spot = { x: 0, y: 0, z: 0 };

/** Rectangles handed out in the same order at each drawing. None is removed, so later ones stay on top. */
export class Rectangles {
  private readonly all: Rectangle[] = [];
  private used = 0;
  private usedBefore = 0;
  private visible = true;

  constructor(
    readonly batch: InstanceBatch,
    private readonly frame: SignFrame,
    private readonly lift: number,
  ) {}

  next({ x, y, width, height }: Box, third = 0, fourth = 0): Instance {
    const { batch, frame } = this;
    const rectangle = (this.all[this.used++] ??= { instance: batch.add(), size: new Float32Array(4) });
    const { instance, size } = rectangle;
    const { zoom = 1 } = frame;
    moveOnto(spot, frame, zoom * x, zoom * y, this.lift);
    batch.set(instance, 0, spot.x, spot.y, spot.z, frame.yaw);
    size[0] = zoom * width;
    size[1] = zoom * height;
    size[2] = third;
    size[3] = fourth;
    this.resize(rectangle);
    return instance;
  }

  finish(): void {
    for (let spare = this.used; spare < this.usedBefore; spare++) {
      this.all[spare].size.fill(0);
      this.resize(this.all[spare]);
    }
    this.usedBefore = this.used;
    this.used = 0;
  }

  setVisible(on: boolean): void {
    this.visible = on;
    for (const rectangle of this.all) this.resize(rectangle);
  }

  private resize({ instance, size }: Rectangle): void {
    if (this.visible) this.batch.set(instance, 1, size[0], size[1], size[2], size[3]);
    else this.batch.set(instance, 1, 0, 0, 0, 0);
  }
}
