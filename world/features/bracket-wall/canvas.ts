import type { Box, PlateStyle, Sign } from '../../render/sign.ts';
import type { LabelStyle } from '../../render/text-batch.ts';

/** Every picture of a tournament is laid out on this, from its middle, whatever its sign's size. */
export const PAGE = { width: 16, height: 9 };
/** What the heading leaves. */
export const BODY = { top: 3.3, height: 7.65, width: 15.4 };
/** No letter is smaller, even in a name that has had to shrink. */
const SMALLEST_LETTER = 0.25;

interface Lettering {
  readonly size: number;
  readonly colour: string;
  readonly width: number;
  readonly align?: LabelStyle['align'];
  readonly slanted?: boolean;
}

/** Draws on a sign in the page's units. */
export class Canvas {
  private readonly scale: number;
  /** A label is laid out again whenever its style is another object. */
  private readonly styles = new Map<string, LabelStyle>();

  constructor(readonly sign: Sign) {
    this.scale = Math.min(sign.frame.width / PAGE.width, sign.frame.height / PAGE.height);
  }

  text(text: string, x: number, y: number, { size, colour, width, align, slanted }: Lettering): void {
    const { scale, styles } = this;
    const key = `${size} ${width} ${align} ${slanted}`;
    const smallestFit = Math.min(1, Math.max(0.6, SMALLEST_LETTER / size));
    if (!styles.has(key))
      styles.set(key, { height: size * scale, maxWidth: width * scale, smallestFit, align, slanted });
    this.sign.text(styles.get(key)!, text, x * scale, y * scale, colour);
  }

  plate(box: Box, { radius = 0, edgeWidth = 0.025, ...style }: PlateStyle): void {
    this.sign.plate(this.scaled(box), {
      ...style,
      radius: radius * this.scale,
      edgeWidth: edgeWidth * this.scale,
    });
  }

  glow(box: Box, colour: string, alpha: number): void {
    this.sign.glow(this.scaled(box), colour, alpha);
  }

  /** Level or upright. */
  line(x1: number, y1: number, x2: number, y2: number, fill: string, thickness = 0.04): void {
    const [width, height] = [Math.abs(x2 - x1) + thickness, Math.abs(y2 - y1) + thickness];
    this.plate({ x: (x1 + x2) / 2, y: (y1 + y2) / 2, width, height }, { fill });
  }

  private scaled({ x, y, width, height }: Box): Box {
    const { scale } = this;
    return { x: x * scale, y: y * scale, width: width * scale, height: height * scale };
  }
}
