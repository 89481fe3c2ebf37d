import { moveOnto } from '../geometry/frame.ts';
import { Rectangles, type Box, type SignFrame } from './rectangles.ts';
import type { Signage } from './signage.ts';
import type { Label, LabelStyle } from './text-batch.ts';

export type { Box, SignFrame };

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

const spot = { x: 0, y: 0, z: 0 };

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
    label.place(moveOnto(spot, this.frame, zoom * x, zoom * y, LIFT.text), this.frame.yaw);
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
    this.backdrops.batch.paint(this.backdrops.next({ x: 0, y: 0, width, height }), 2, wash, strength);
  }

  plate(box: Box, { fill, alpha = 1, radius = 0, edge, edgeAlpha = 1, edgeWidth = 0.002 }: PlateStyle): void {
    const { zoom = 1 } = this.frame;
    const plate = this.plates.next(
      box,
      zoom * Math.min(radius, box.width / 2, box.height / 2),
      zoom * edgeWidth,
    );
    this.plates.batch.paint(plate, 2, fill, alpha);
    this.plates.batch.paint(plate, 3, edge ?? fill, edge ? edgeAlpha : 0);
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
