import { ICONS, type IconName } from '../page/icons.ts';

/** Stands for the colour of the cabinet that the person is at. */
export const ACCENT = 'accent';

export interface Shape {
  /** As in SVG. */
  readonly path: string;
  readonly fill?: string;
  readonly stroke?: string;
  /** Of the stroke, in the drawing's units; in pixels if the drawing stretches. */
  readonly width?: number;
  readonly opacity?: number;
  /** Moves it to the right. */
  readonly x?: number;
}

/** A picture with no words in it, which a page draws as SVG and a headset on a canvas. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly shapes: readonly Shape[];
  /** More room on every side, which the shapes may use. */
  readonly margin?: number;
  /** It fills its place, whatever the shape of that. */
  readonly stretches?: boolean;
}

export function iconDrawing(name: IconName, stroke: string): Drawing {
  return { width: 24, height: 24, shapes: [{ path: ICONS[name], stroke, width: 2.2 }] };
}

/** The side of a block, in a drawing of them. */
export const CELL = 10;

/** `rows` run from the top. A capital is a block of that colour, a small letter its ghost, and `_` is empty. */
export function blocksDrawing(rows: readonly string[], colours: Readonly<Record<string, string>>): Drawing {
  const cells = rows.flatMap((row, y) =>
    [...row].map((letter, x) => ({ letter, at: `M${x * CELL} ${y * CELL}` })),
  );
  const pathOf = (holds: (letter: string) => boolean, outline: string): string =>
    cells.map(({ letter, at }) => (holds(letter) ? at + outline : '')).join('');
  const isBlock = (letter: string): boolean => letter in colours;
  const shapes = Object.entries(colours).flatMap(([name, colour]): Shape[] => [
    { path: pathOf((letter) => letter === name, 'm.3 .3h9.4v9.4h-9.4z'), fill: colour },
    { path: pathOf((letter) => letter === name.toLowerCase(), 'm1 1h8v8h-8z'), stroke: colour, width: 0.9 },
  ]);
  shapes.unshift({
    path: pathOf((letter) => letter === '_', 'm4.5 4.5h1v1h-1z'),
    fill: '#fff',
    opacity: 0.16,
  });
  shapes.push(
    { path: pathOf(isBlock, 'm.3 .3h9.4l-1.6 1.6h-6.2v6.2l-1.6 1.6z'), fill: '#fff', opacity: 0.45 },
    { path: pathOf(isBlock, 'm9.7 9.7h-9.4l1.6-1.6h6.2v-6.2l1.6-1.6z'), fill: '#000', opacity: 0.3 },
    { path: pathOf(isBlock, 'm1.9 1.9h6.2v1l-6.2 3z'), fill: '#fff', opacity: 0.16 },
  );
  return {
    width: rows[0].length * CELL,
    height: rows.length * CELL,
    shapes: shapes.filter(({ path }) => path),
  };
}

/** A drawing of blocks, in a well. */
export function inWell(blocks: Drawing): Drawing {
  const path = `M-.6 -.6h${blocks.width + 1.2}v${blocks.height + 1.2}H-.6z`;
  const well = [
    { path, fill: '#080620' },
    { path, stroke: ACCENT, width: 0.6, opacity: 0.7 },
  ];
  return { ...blocks, margin: 1, shapes: [...well, ...blocks.shapes] };
}

/** A track's drawing, with a line where it stands. */
export function withPlayhead(drawing: Drawing, at: number): Drawing {
  const head = { path: `M${(at * drawing.width).toFixed(1)} 0V${drawing.height}`, stroke: '#fff', width: 3 };
  return { ...drawing, shapes: [...drawing.shapes, head] };
}

/** A drawing of blocks, with a frame round one. */
export function withCursor(drawing: Drawing, column: number, row: number): Drawing {
  const frame = {
    path: `M${column * CELL} ${row * CELL}h${CELL}v${CELL}h${-CELL}z`,
    stroke: '#fff',
    width: 1.2,
  };
  return { ...drawing, shapes: [...drawing.shapes, frame] };
}

/** Evenly spaced values as a curve over its area, with a rule at `level`. The top is a little over the highest. */
export function graphDrawing(values: readonly number[], level: number): Drawing {
  const [width, height] = [values.length - 1, 100];
  const top = 1.08 * Math.max(level, ...values) || 1;
  const yOf = (value: number): string => (height * (1 - value / top)).toFixed(1);
  // Each value pulls the curve between the middles of its two steps.
  const curves = values
    .slice(1)
    .map((next, x) => `Q${x} ${yOf(values[x])} ${x + 0.5} ${yOf((values[x] + next) / 2)}`);
  const line = `M0 ${yOf(values[0])}${curves.join('')}L${width} ${yOf(values[width])}`;
  const shapes = [
    { path: `${line}V${height}H0z`, fill: ACCENT, opacity: 0.22 },
    { path: `M0 ${yOf(level)}H${width}`, stroke: '#fff', width: 1.5, opacity: 0.35 },
    { path: line, stroke: ACCENT, width: 3 },
  ];
  return { width, height, shapes, stretches: true };
}
