import type { Piece, PieceType } from './piece.ts';
import type { Row } from './row.ts';

/** The well and the four rows over it, where pieces spawn. */
export const SHOWN_ROWS = 24;
export const GHOST_HIDDEN_FROM_LEVEL = 16;

/** What there is to see of a game. A local game and a synced board both give one, so one view draws both. */
export interface Snapshot {
  /** `SHOWN_ROWS` rows, from the floor up. A full row is one that is being cleared. */
  readonly rows: ArrayLike<Row>;
  readonly piece: Piece | null;
  readonly hold: PieceType | null;
  readonly holdUsed: boolean;
  readonly next: readonly PieceType[];
  readonly score: number;
  readonly lines: number;
  readonly level: number;
  readonly pieces: number;
  /** To the goal of a sprint or a dig; otherwise 0. */
  readonly linesLeft: number;
  readonly pendingGarbage: number;
  /** Of those lines, the ones that the next lock raises unless it clears. */
  readonly risingGarbage: number;
  readonly attack: number;
  readonly dug: number;
  readonly backToBacks: number;
  /** What ending the back-to-back chain would send. */
  readonly surge: number;
  /** The Ren of the last lock; 0 unless it and the one before both cleared. */
  readonly ren: number;
}

export const BLANK_SNAPSHOT: Snapshot = {
  rows: new Uint32Array(SHOWN_ROWS),
  piece: null,
  hold: null,
  holdUsed: false,
  next: [],
  score: 0,
  lines: 0,
  level: 1,
  pieces: 0,
  linesLeft: 0,
  pendingGarbage: 0,
  risingGarbage: 0,
  attack: 0,
  dug: 0,
  backToBacks: 0,
  surge: 0,
  ren: 0,
};
