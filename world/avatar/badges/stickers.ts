import type { Blot } from '../../render/distance-field.ts';
import { heartOutline, points, starOutline } from '../../render/mesh/shapes.ts';
import { arc, type Vec2 } from '../../render/mesh/vectors.ts';

/** A shape within 0.85 of the origin either way, which gets a dark outline, and what is inked on it. */
interface Sticker {
  readonly colour: string;
  readonly body: readonly Blot[];
  readonly ink?: readonly Blot[];
}

const line = (reach: number, ...values: number[]): Blot => ({ line: points(...values), reach });
const area = (reach: number, outline: readonly Vec2[]): Blot => ({ line: outline, reach, filled: true });
const dots = (reach: number, ...values: number[]): Blot[] =>
  points(...values).map((point) => ({ line: [point], reach }));
const box = (x: number, y: number, reach: number): Blot => area(reach, points(-x, -y, x, -y, x, y, -x, y));
const WHITE = '#ffffff';

/** The first five are named for the devices that they show. */
export const STICKERS = {
  keyboard: {
    colour: WHITE,
    body: [box(0.62, 0.3, 0.14)],
    ink: [
      ...dots(0.1, -0.46, 0.16, -0.15, 0.16, 0.15, 0.16, 0.46, 0.16),
      line(0.08, -0.35, -0.18, 0.35, -0.18),
    ],
  },
  pad: {
    colour: WHITE,
    body: [area(0.2, points(-0.45, 0.22, -0.62, -0.28, -0.35, -0.02, 0.35, -0.02, 0.62, -0.28, 0.45, 0.22))],
    ink: [
      line(0.06, -0.52, 0.1, -0.24, 0.1),
      line(0.06, -0.38, 0.24, -0.38, -0.04),
      ...dots(0.08, 0.28, 0.02, 0.48, 0.18),
    ],
  },
  touch: {
    colour: WHITE,
    body: [box(0.22, 0.46, 0.14)],
    ink: [area(0.02, points(-0.22, -0.28, 0.22, -0.28, 0.22, 0.44, -0.22, 0.44)), ...dots(0.06, 0, -0.45)],
  },
  headset: { colour: WHITE, body: [box(0.44, 0.1, 0.32)], ink: dots(0.19, -0.33, 0.04, 0.33, 0.04) },
  bot: {
    colour: WHITE,
    body: [box(0.38, 0.26, 0.17)],
    ink: [...dots(0.1, -0.23, 0.12, 0.23, 0.12), { line: arc([0, 0.12], 0.35, 0.65, 0.85, 2), reach: 0.05 }],
  },
  host: {
    colour: '#ffd45e',
    body: [
      area(0.07, points(-0.56, -0.45, 0.56, -0.45, 0.7, 0.36, 0.32, 0.02, 0, 0.54, -0.32, 0.02, -0.7, 0.36)),
    ],
    ink: dots(0.08, -0.32, -0.25, 0, -0.25, 0.32, -0.25),
  },
  muted: {
    colour: '#ff5d73',
    body: dots(0.68, 0, 0),
    ink: [line(0.15, 0, 0.28, 0, -0.02), line(0.06, 0, -0.1, 0, -0.42), line(0.06, -0.38, 0.38, 0.38, -0.38)],
  },
  hand: {
    colour: '#ffd36b',
    body: [
      ...dots(0.38, 0.02, -0.36),
      ...[-0.36, -0.1, 0.17, 0.44].map((x) => line(0.11, x * 0.62, -0.2, x, 0.7 - Math.abs(x + 0.02) * 0.5)),
      line(0.12, -0.2, -0.48, -0.64, -0.08),
    ],
  },
  ha: {
    colour: '#ffd83d',
    body: dots(0.78, 0, 0),
    ink: [
      ...[-1, 1].map((side) => line(0.06, side * 0.46, 0.4, side * 0.2, 0.25, side * 0.46, 0.12)),
      area(0.04, arc([0, -0.12], 0.4, 0.5, 1, 6)),
    ],
  },
  heart: {
    colour: '#ff4f86',
    body: [
      area(
        0.04,
        heartOutline(24).map(([x, y]) => [x * 0.82, y * 0.82]),
      ),
    ],
  },
  bang: {
    colour: '#ffe566',
    body: [area(0.03, starOutline(9, 0.82, 0.58))],
    ink: [area(0.06, points(0, -0.06, 0.06, 0.38, -0.06, 0.38)), ...dots(0.1, 0, -0.33)],
  },
  tear: { colour: '#58c4ff', body: [area(0.03, [[0, 0.78], ...arc([0, -0.28], 0.48, 0.42, 1.08, 10)])] },
  note: {
    colour: '#7dfff0',
    body: [
      ...dots(0.24, -0.46, -0.5, 0.36, -0.36),
      line(0.08, -0.3, -0.5, -0.3, 0.5, 0.52, 0.66, 0.52, -0.36),
      line(0.1, -0.26, 0.4, 0.48, 0.55),
    ],
  },
  spark: { colour: '#fff3b0', body: [area(0.04, starOutline(4, 0.78, 0.24))] },
} satisfies Record<string, Sticker>;

export type StickerName = keyof typeof STICKERS;
export const STICKER_LIST: readonly Sticker[] = Object.values(STICKERS);
