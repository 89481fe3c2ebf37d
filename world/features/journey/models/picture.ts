import type { Rgb } from '../../../render/colour.ts';
import { WHITE } from '../../../render/mesh/colours.ts';
import { clamp, smoothStep, type Vec2 } from '../../../render/mesh/vectors.ts';
import type { Bitmap } from './built.ts';

/** Between sprites, so that they do not bleed into each other when they are far. */
const GUTTER = 8;

/** Takes a point of the sprite, from 0 to 1 each way, to the picture. */
export type Sprite = (u: number, v: number) => Vec2;

/** Both run from -1 to 1, and y is up. It gives an opacity, and with it a colour unless that is white. */
type Painter = (x: number, y: number) => number | readonly [colour: Rgb, opacity: number];

/** One texture with all of a realm's sprites, on shelves. */
export class Picture {
  private readonly texels: Uint8Array<ArrayBuffer>;
  private readonly shelf = { left: 0, top: 0, bottom: 0 };
  /** For whatever has no sprite. */
  readonly blank: Vec2;
  readonly halo: Sprite;
  /** A bright point in a halo. */
  readonly spark: Sprite;

  constructor(private readonly size: number) {
    this.texels = new Uint8Array(4 * size * size);
    this.blank = this.paint(8, 8, () => 1)(0.5, 0.5);
    this.halo = this.paint(64, 64, (x, y) => smoothStep(1, 0, Math.hypot(x, y)) ** 2.5);
    this.spark = this.paint(64, 64, (x, y) => {
      const out = Math.hypot(x, y);
      return smoothStep(0.3, 0.12, out) + 0.4 * smoothStep(1, 0, out) ** 2;
    });
  }

  get bitmap(): Bitmap {
    return { width: this.size, height: this.size, texels: this.texels };
  }

  paint(width: number, height: number, painter: Painter): Sprite {
    const { shelf, texels, size } = this;
    if (shelf.left + width > size) Object.assign(shelf, { left: 0, top: shelf.bottom + GUTTER });
    const { left, top } = shelf;
    if (top + height > size) throw new Error('The picture has no room for another sprite.');
    Object.assign(shelf, { left: left + width + GUTTER, bottom: Math.max(shelf.bottom, top + height) });
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        const painted = painter((2 * column) / (width - 1) - 1, (2 * row) / (height - 1) - 1);
        const [colour, opacity] = typeof painted === 'number' ? [WHITE, painted] : painted;
        const [at, cover] = [4 * ((top + row) * size + left + column), 255 * clamp(opacity)];
        for (let channel = 0; channel < 3; channel++) texels[at + channel] = clamp(colour[channel]) * cover;
        texels[at + 3] = cover;
      }
    }
    return (u, v) => [(left + 0.5 + u * (width - 1)) / size, (top + 0.5 + v * (height - 1)) / size];
  }
}
