/** Neighbouring columns are told apart up to this many rows of difference. */
export const STEEPEST = 3;
export const SLOPES = 2 * STEEPEST + 1;

/** All that the brain notices about a stack. Each has a table of so many weights: one to count by, or one a case. */
export const FEATURE_SIZES = {
  // Height
  /** The height of the highest column, with the garbage to come. */
  top: 21,
  /** The square of the rows by which that is above half the well. */
  danger: 1,
  /** A cell under the surface; and the mean height. */
  bulk: 1,
  depth: 18,
  /** The pieces that a low, whole stack lacks for a perfect clear. */
  nearPerfect: 6,

  // Holes
  /** An empty cell with a filled one somewhere above it. */
  hole: 1,
  /** A filled cell right on top of a hole. */
  roof: 1,
  rowWithHoles: 1,
  /** A column's highest hole when it is shut in: by its depth, and the cells above it. */
  cave: 3 * 7,
  /** The same when it is open to a side: by its depth, the cells above it, and the heights of the two columns there. */
  nook: 3 * 2 * 3 * 5,
  /** A cell above a column's highest hole. */
  lid: 1,
  /** Above the highest cave, where digging starts: the cells to be filled before it opens, and their number in fours. */
  toDig: 1,
  piecesToDig: 8,

  // Garbage
  /** A row of it; a cell on top of it; and the rows of the stack there. */
  garbage: 1,
  burden: 1,
  buried: 10,
  /** The pieces' cells over its first hole, and over the next that is in another column. */
  overHole: 2 * 7,
  /** For each row that the stack is high: a slot, a ready row of the well, and a cell to be filled to dig. */
  highSlot: 1,
  highReady: 1,
  highToDig: 1,

  // The surface
  /** The slopes between four neighbouring columns, mirror images alike. */
  contour: (SLOPES * SLOPES * SLOPES + SLOPES) / 2,
  /** The two slopes next to a wall. */
  edge: SLOPES * SLOPES,
  /** A row of difference between neighbours, the well aside; and each such row that is too steep for `contour`. */
  step: 1,
  cliff: 1,
  /** The difference between the two colours of a chequered stack. */
  parity: 5,

  // The well, which is the lowest column
  /** Its distance from a wall, by the rows that lack only its cell. */
  well: 5 * 5,
  /** Those rows past four, for the next Tetris. */
  wellBeyond: 5,
  /** The difference between its two sides. */
  rim: 5,
  /** A row under it. */
  base: 1,

  // T-slots
  /** By the way in, the rows that the T will clear, and the cells to be filled first. */
  slot: 2 * 3 * 7,
  /** Its distance from a wall. */
  slotColumn: 5,
  /** By its rows: a T for it is in sight; and it only opens once another has been used. */
  slotWithT: 3,
  laterSlot: 3,

  // What is in hand
  /** By back-to-back, by a T or an I in the hold, and by whether a slot and a Tetris are ready. */
  hand: 2 * 3 * 2 * 2,
  /** The clears in a row so far, by whether the well has a row ready. */
  ren: 5 * 2,
};

export type Feature = keyof typeof FEATURE_SIZES;
export const FEATURES = Object.keys(FEATURE_SIZES) as Feature[];

const sizeOf = (features: readonly Feature[]): number =>
  features.reduce((size, feature) => size + FEATURE_SIZES[feature], 0);

export const WEIGHT_COUNT = sizeOf(FEATURES);

/** Where each table starts among the weights. */
export const AT = Object.fromEntries(
  FEATURES.map((feature, index) => [feature, sizeOf(FEATURES.slice(0, index))]),
) as Record<Feature, number>;

export type Tables = Record<Feature, readonly number[]>;

/** Adds up the weights of what is noticed. */
export class Scales {
  worth = 0;

  constructor(readonly weights: Int32Array) {}

  add(weight: number, times: number): void {
    this.worth += this.weights[weight] * times;
  }
}

export const weightsOf = (tables: Tables): Int32Array =>
  Int32Array.from(FEATURES.flatMap((feature) => tables[feature]));
