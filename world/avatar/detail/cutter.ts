import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { VERTEX_FLOATS, type Grid, type Model } from '../../render/mesh/model.ts';
import { clamp, sweep, times } from '../../render/mesh/vectors.ts';

/** The rows or the columns of a grid that a coarser one keeps. A fraction lies between two. */
export interface Kept {
  readonly lines: readonly number[];
  /** The furthest that the surface moves for it. */
  readonly error: number;
  /** They run round the shape, and the last is the first. */
  readonly isRound: boolean;
}

export interface Cut {
  readonly rows: Kept;
  readonly columns: Kept;
}

const SIDES = [3, 4, 6, 8, 12];
/** Of a shape's area, what is missed when it is left out. Most of a round one is turned away or covered. */
const SHARE_SEEN = { round: 0.2, flat: 0.9 };
const HAIR = 1e-5;
/** Radii are classed in doublings from this one, which is just under that of every torso, belt and collar. */
const GIRTH = 0.2;

type Lines = readonly (readonly Vector3[])[];
const [from, span, offset] = [new Vector3(), new Vector3(), new Vector3()];

function pointOn(all: Lines, line: number, along: number, into: Vector3): Vector3 {
  return Vector3.LerpToRef(all[Math.floor(line)][along], all[Math.ceil(line)][along], line % 1, into);
}

/** With only those lines: which of the others is missed most, and by how much. */
function worstOf(all: Lines, lines: readonly number[]): { error: number; line: number } {
  const worst = { error: 0, line: -1 };
  for (let kept = 1; kept < lines.length; kept++) {
    for (let along = 0; along < all[0].length; along++) {
      pointOn(all, lines[kept], along, span).subtractInPlace(pointOn(all, lines[kept - 1], along, from));
      for (let line = Math.floor(lines[kept - 1]) + 1; line < lines[kept]; line++) {
        all[line][along].subtractToRef(from, offset);
        const share = clamp(Vector3.Dot(offset, span) / (span.lengthSquared() || 1));
        const error = span.scaleAndAddToRef(-share, offset).length();
        if (error > worst.error) Object.assign(worst, { error, line });
      }
    }
  }
  return worst;
}

/** From the fewest lines to all that matter. */
function choicesAmong(all: Lines): Kept[] {
  const last = all.length - 1;
  const isRound = last > 2 && all[0].every((point, along) => point.equalsWithEpsilon(all[last][along], HAIR));
  if (isRound) {
    return [...SIDES.filter((sides) => sides < last), last].map((sides) => {
      const lines = times(sides + 1, (side) => (side * last) / sides);
      return { lines, error: worstOf(all, lines).error, isRound };
    });
  }
  const choices: Kept[] = [];
  const isPole = (line: number): boolean =>
    all[line].every((point) => point.equalsWithEpsilon(all[line][0], HAIR));
  for (let lines = sweep(1, (end) => end * last); ;) {
    const { error, line } = worstOf(all, lines);
    // Between two poles alone there is nothing.
    if (!lines.every(isPole)) choices.push({ lines, error, isRound });
    if (error < HAIR) return choices;
    lines = [...lines, line].sort((a, b) => a - b);
  }
}

/** Shapes of one class get as many sides as each other, or a body would poke through its belt. */
function girthOf(rows: Lines): number {
  const across = rows.map((ring) => Math.max(...ring.map((point) => Vector3.Distance(point, ring[0]))));
  return GIRTH * 2 ** (Math.floor(Math.log2(Math.max(...across) / 2 / GIRTH)) + 0.5);
}

function areaOf(rows: Lines): number {
  let area = 0;
  for (let row = 1; row < rows.length; row++) {
    for (let column = 1; column < rows[0].length; column++) {
      rows[row][column].subtractToRef(rows[row - 1][column - 1], span);
      rows[row][column - 1].subtractToRef(rows[row - 1][column], offset);
      area += Vector3.CrossToRef(span, offset, from).length() / 2;
    }
  }
  return area;
}

/** The ways to draw one of a model's shapes with fewer rows and columns. */
export class Cutter {
  private readonly rows: Kept[];
  private readonly columns: Kept[];
  private readonly area: number;
  private readonly girth: number;
  /** Shapes that go on from each other, such as the stripes of a cone, share this, and are left out only together. */
  private readonly whole: { area: number };
  private readonly lastRowStart: Vector3;

  constructor({ vertices }: Model, { first, rows, columns }: Grid, before?: Cutter) {
    const points = times(rows, (row) =>
      times(columns, (column) =>
        Vector3.FromArray(vertices, (first + row * columns + column) * VERTEX_FLOATS),
      ),
    );
    this.rows = choicesAmong(points);
    this.columns = choicesAmong(times(columns, (column) => points.map((row) => row[column])));
    this.area = areaOf(points);
    this.girth = girthOf(points);
    this.lastRowStart = points[rows - 1][0];
    this.whole = before?.lastRowStart.equalsWithEpsilon(points[0][0], HAIR) ? before.whole : { area: 0 };
    this.whole.area += this.area;
  }

  /** In square metres of outline: what is lost by leaving it out. */
  get worth(): number {
    const isRound = this.rows[0].isRound || this.columns[0].isRound;
    return this.whole.area * (isRound ? SHARE_SEEN.round : SHARE_SEEN.flat);
  }

  /** The coarsest that changes its outline by no more than about `loss` square metres. */
  within(loss: number): Cut {
    const fits = ({ error }: Kept): boolean => error * Math.sqrt(this.area) <= loss || error < HAIR;
    const isRoundEnough = ({ lines, error }: Kept): boolean =>
      error < HAIR || Math.PI * this.girth ** 2 * (1 - Math.cos(Math.PI / (lines.length - 1))) <= loss;
    return {
      rows: this.rows.find(fits)!,
      columns: this.columns.find(this.columns[0].isRound ? isRoundEnough : fits)!,
    };
  }

  /** The finest with no more than so many bands between its rows, and sides between its columns. */
  into(bands: number, sides: number): Cut {
    const finest = (choices: Kept[], most: number): Kept =>
      choices.filter(({ lines }) => lines.length - 1 <= most).at(-1)!;
    return { rows: finest(this.rows, bands), columns: finest(this.columns, sides) };
  }
}
