import type { Frame } from '../geometry/frame.ts';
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
  /** Its first two vectors: its place and yaw; its width, its height and two figures of its batch's own. */
  readonly floats: Float32Array;
}

const SIZE_AT = 4;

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

  next(box: Box, third = 0, fourth = 0): Instance {
    const rectangle = (this.all[this.used++] ??= {
      instance: this.batch.add(),
      floats: new Float32Array(2 * SIZE_AT),
    });
    const { floats } = rectangle;
    const { centre, yaw, zoom = 1 } = this.frame;
    const sin = Math.sin(yaw);
    const cos = Math.cos(yaw);
    // As `pointOn`, which would make a point and box its arguments.
    floats[0] = centre.x + zoom * box.x * cos - this.lift * sin;
    floats[1] = centre.y + zoom * box.y;
    floats[2] = centre.z - zoom * box.x * sin - this.lift * cos;
    floats[3] = yaw;
    floats[4] = zoom * box.width;
    floats[5] = zoom * box.height;
    floats[6] = third;
    floats[7] = fourth;
    this.write(rectangle);
    return rectangle.instance;
  }

  finish(): void {
    for (let spare = this.used; spare < this.usedBefore; spare++) {
      this.all[spare].floats.fill(0, SIZE_AT);
      this.write(this.all[spare]);
    }
    this.usedBefore = this.used;
    this.used = 0;
  }

  setVisible(on: boolean): void {
    this.visible = on;
    for (const rectangle of this.all) this.write(rectangle);
  }

  private write({ instance, floats }: Rectangle): void {
    this.batch.put(instance, floats);
    if (!this.visible) this.batch.set(instance, 1, 0, 0, 0, 0);
  }
}
