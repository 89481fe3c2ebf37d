/** Who is on one side of the stage. */
export interface Billed {
  /** Null while there is no game of theirs to show. */
  readonly cabinet: number | null;
  readonly name: string;
  /** Over an empty well. */
  readonly note: string;
  readonly wins: number;
  readonly hasSetPoint: boolean;
}

/** All that the stage says, besides what is in the games themselves. */
export interface Bill {
  readonly title: string;
  readonly heading: string;
  /** The largest words: a set's score, or what stands in for it. */
  readonly score: readonly [left: number, right: number] | string;
  readonly status: string;
  /** A set point, a final or a champion. */
  readonly isGolden: boolean;
  readonly isStatusGolden: boolean;
  /** Left and right. With one game alone, the right has its figures. */
  readonly sides: readonly (Billed | null)[];
  /** The rounds that take the set, or 0. */
  readonly firstTo: number;
  /** On the plinth. */
  readonly plaque: readonly [name: string, title: string];
}
