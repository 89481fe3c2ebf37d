import { WEIGHT_COUNT } from '../../engine/brain/features.ts';

/** A stack, as how often each weight counts in it; and what a search from there found it to be worth. */
export interface Example {
  readonly counts: ReadonlyMap<number, number>;
  readonly worth: number;
}

/** Each weight is drawn to its first guess as if by this many examples, so that a rare case stays modest. */
const RIDGE = 30;

/** Least squares for the weights, on the differences between stacks that had the same pieces to come. */
export class Fit {
  /** The normal equations: a row for each weight, with its right-hand side last. */
  private readonly equations = Array.from({ length: WEIGHT_COUNT }, () => new Float64Array(WEIGHT_COUNT + 1));

  constructor(private readonly guesses: Int32Array) {}

  /** The luck of the pieces is common to all of `rivals`, so taking their mean away removes it. */
  add(rivals: readonly Example[]): void {
    const used = [...new Set(rivals.flatMap(({ counts }) => [...counts.keys()])), WEIGHT_COUNT];
    const rows = rivals.map(({ counts, worth }) =>
      used.map((at) => (at < WEIGHT_COUNT ? (counts.get(at) ?? 0) : worth)),
    );
    const means = used.map((_, index) => rows.reduce((sum, row) => sum + row[index], 0) / rows.length);
    for (const row of rows) {
      const offsets = row.map((value, index) => value - means[index]);
      for (let a = 0; a < used.length - 1; a++) {
        if (offsets[a] === 0) continue;
        for (let b = 0; b < used.length; b++) this.equations[used[a]][used[b]] += offsets[a] * offsets[b];
      }
    }
  }

  /** Earlier examples were judged by worse weights, and count for this share from now on. */
  fade(share: number): void {
    for (const equation of this.equations) equation.forEach((value, at) => (equation[at] = value * share));
  }

  /** By Gaussian elimination, which needs no pivoting here: the matrix is positive definite. */
  solve(): Int32Array {
    const rows = this.equations.map((equation) => equation.slice());
    rows.forEach((row, at) => {
      row[at] += RIDGE;
      row[WEIGHT_COUNT] += RIDGE * this.guesses[at];
    });
    rows.forEach((pivot, at) => {
      for (const row of rows) {
        if (row === pivot || row[at] === 0) continue;
        const times = row[at] / pivot[at];
        for (let column = at; column <= WEIGHT_COUNT; column++) row[column] -= times * pivot[column];
      }
    });
    return Int32Array.from(rows, (row, at) => Math.round(row[WEIGHT_COUNT] / row[at]));
  }
}
