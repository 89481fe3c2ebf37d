import { pointOn, type Frame } from '../geometry/frame.ts';
import { rgbOf } from './colour.ts';
import type { Instance, InstanceBatch } from './instance-batch.ts';
import type { Signage } from './signage.ts';
import type { Label, LabelStyle } from './text-batch.ts';

/** In metres from the centre of a frame, by its own centre. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface PlateStyle {
  readonly fill: string;
  readonly alpha?: number;
  readonly radius?: number;
  readonly edge?: string;
  readonly edgeAlpha?: number;
  readonly edgeWidth?: number;
}

/** How far each layer floats over the frame, so that a depth buffer tells them apart across the hall. */
export const LIFT = { cells: 0.004, plates: 0.006, text: 0.008 };

/** With a `zoom`, the frame and all that is on it are drawn so many times as large as their figures say. */
export type SignFrame = Frame & { readonly zoom?: number };

type Size = readonly [width: number, height: number, third: number, fourth: number];
const NO_SIZE: Size = [0, 0, 0, 0];

/** Rectangles handed out in the same order at each drawing. None is removed, so later ones stay on top. */
export class Rectangles {
  private readonly instances: Instance[] = [];
  private readonly sizes: Size[] = [];
  private used = 0;
  private visible = true;

  constructor(
    readonly batch: InstanceBatch,
    private readonly frame: SignFrame,
    private readonly lift: number,
  ) {}

  next({ x, y, width, height }: Box, third = 0, fourth = 0): Instance {
    const instance = (this.instances[this.used] ??= this.batch.add());
    const { zoom = 1 } = this.frame;
    const at = pointOn(this.frame, zoom * x, zoom * y, this.lift);
    this.batch.set(instance, 0, at.x, at.y, at.z, this.frame.yaw);
    this.resize(this.used++, [zoom * width, zoom * height, third, fourth]);
    return instance;
  }

  finish(): void {
    for (let spare = this.used; spare < this.instances.length; spare++) this.resize(spare, NO_SIZE);
    this.used = 0;
  }

  setVisible(on: boolean): void {
    this.visible = on;
    this.sizes.forEach((size, index) => this.resize(index, size));
  }

  private resize(index: number, size: Size): void {
    this.sizes[index] = size;
    const [width, height, third, fourth] = this.visible ? size : NO_SIZE;
    this.batch.set(this.instances[index], 1, width, height, third, fourth);
  }
}

/** Text and plates on a frame. Say all that it shows, then `finish`: only what differs from last time is touched. */
export class Sign {
  private readonly labels: Label[] = [];
  private usedLabels = 0;
  private visible = true;
  private readonly backdrops: Rectangles;
  private readonly plates: Rectangles;

  constructor(
    private readonly signage: Signage,
    readonly frame: SignFrame,
  ) {
    this.backdrops = new Rectangles(signage.backdrops, frame, 0);
    this.plates = new Rectangles(signage.plates, frame, LIFT.plates);
  }

  get texts(): string[] {
    return this.labels.map(({ text }) => text).filter(Boolean);
  }

  text(
    style: LabelStyle,
    text: string,
    x: number,
    y: number,
    colour = style.colour ?? '#ffffff',
    alpha = 1,
  ): void {
    const label = (this.labels[this.usedLabels++] ??= this.signage.text.label(style));
    label.setStyle(style);
    label.setText(text);
    label.setColour(colour);
    label.setAlpha(alpha);
    label.setVisible(this.visible);
    const { zoom = 1 } = this.frame;
    label.setZoom(zoom);
    label.place(pointOn(this.frame, zoom * x, zoom * y, LIFT.text), this.frame.yaw);
  }

  /** In metres, as `text` would draw it. */
  widthOf(style: LabelStyle, text: string): number {
    const label = this.signage.text.label(style);
    label.setText(text);
    const { width } = label;
    label.dispose();
    return width;
  }

  /** Fills the frame. */
  backdrop(wash: string, strength: number): void {
    const { width, height } = this.frame;
    this.backdrops.batch.set(this.backdrops.next({ x: 0, y: 0, width, height }), 2, ...rgbOf(wash), strength);
  }

  plate(box: Box, { fill, alpha = 1, radius = 0, edge, edgeAlpha = 1, edgeWidth = 0.002 }: PlateStyle): void {
    const { zoom = 1 } = this.frame;
    const plate = this.plates.next(
      box,
      zoom * Math.min(radius, box.width / 2, box.height / 2),
      zoom * edgeWidth,
    );
    this.plates.batch.set(plate, 2, ...rgbOf(fill), alpha);
    this.plates.batch.set(plate, 3, ...rgbOf(edge ?? fill), edge ? edgeAlpha : 0);
  }

  /** Light that fades to nothing at the box's edge. */
  glow(box: Box, colour: string, alpha: number): void {
    this.plate(box, { fill: colour, alpha, edgeWidth: 0 });
  }

  /** A hidden sign may still be drawn on, and comes back as it was last drawn. */
  setVisible(on: boolean): void {
    this.visible = on;
    for (const part of [...this.labels, this.backdrops, this.plates]) part.setVisible(on);
  }

  finish(): void {
    for (let spare = this.usedLabels; spare < this.labels.length; spare++) this.labels[spare].setText('');
    this.usedLabels = 0;
    this.backdrops.finish();
    this.plates.finish();
  }
}
