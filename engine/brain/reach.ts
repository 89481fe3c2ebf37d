import type { Kicks } from '../kicks.ts';
import { PIECE_TYPES } from '../piece.ts';
import { COLUMNS } from '../row.ts';
import { ALL_ROWS, CELLS, cellsAt, heightOf, O, rowsBelow, type Columns } from './columns.ts';

/** Room for the widest kick beside either wall, so that nothing tests for one. */
const MARGIN = 3;
const LANES_A_ROTATION = COLUMNS + 2 * MARGIN;
const LANES = 4 * LANES_A_ROTATION;
const TESTS = 5;

/** A lane is one rotation in one column. Its number holds a bit for each row of the piece's centre. */
export const laneOf = (rotation: number, x: number): number => rotation * LANES_A_ROTATION + x + MARGIN;

/** For each piece, rotation and direction, the change of lane and of row that each test makes. */
function tabulate(kicks: Kicks): Int8Array {
  const turnsOf = (from: number): number[] => [(from + 1) % 4, (from + 3) % 4];
  return Int8Array.from(
    PIECE_TYPES.flatMap((type) =>
      kicks[type].flatMap((tests, from) =>
        turnsOf(from).flatMap((to) =>
          Array.from({ length: TESTS }, (_, test) => {
            const [dx, dy] = tests[to][test] ?? tests[to][0];
            return [laneOf(to, dx) - laneOf(from, 0), dy];
          }).flat(),
        ),
      ),
    ),
  );
}

/** `bits`, and every row that they can fall to through `free`. */
function fallen(bits: number, free: number): number {
  for (let rows = 1; rows < 32; rows *= 2) {
    bits |= (bits >> rows) & free;
    free &= free >> rows;
  }
  return bits;
}

/** Where shifts, falls and quarter turns can take one piece: a flood that moves all the rows of a lane at once. */
export class Reach {
  /** Where the piece fits. */
  readonly free = new Int32Array(LANES);
  /** Where it can be, after a shift or a fall; after a turn; and after a turn's fifth test. */
  readonly slid = new Int32Array(LANES);
  readonly turned = new Int32Array(LANES);
  readonly kickedDeep = new Int32Array(LANES);
  private readonly open = new Int32Array(LANES_A_ROTATION);
  private readonly seen = new Int32Array(LANES);
  private readonly fresh = new Int32Array(LANES);
  private readonly waiting = new Uint8Array(LANES);
  private waitingCount = 0;
  private readonly kicks: Int8Array;
  private type = 0;

  constructor(kicks: Kicks) {
    this.kicks = tabulate(kicks);
  }

  /** Begins again, with nothing reached. */
  measure(columns: Columns, type: number): void {
    const { open, free, slid, turned, kickedDeep, seen } = this;
    this.type = type;
    // Two rows up, so that a cell below the centre is a shift to the right like any other.
    for (let x = 0; x < COLUMNS; x++) open[x + MARGIN] = (~columns[x] & ALL_ROWS) << 2;
    for (let rotation = 0; rotation < 4; rotation++) {
      const at = cellsAt(type, rotation);
      for (let x = 0; x < COLUMNS; x++) {
        const lane = laneOf(rotation, x);
        free[lane] =
          (open[x + MARGIN + CELLS[at]] >> (CELLS[at + 1] + 2)) &
          (open[x + MARGIN + CELLS[at + 2]] >> (CELLS[at + 3] + 2)) &
          (open[x + MARGIN + CELLS[at + 4]] >> (CELLS[at + 5] + 2)) &
          (open[x + MARGIN + CELLS[at + 6]] >> (CELLS[at + 7] + 2));
        slid[lane] = turned[lane] = kickedDeep[lane] = seen[lane] = 0;
      }
    }
  }

  /** Where the piece fits and cannot fall. */
  resting(lane: number): number {
    return this.free[lane] & ~(this.free[lane] << 1);
  }

  /** Where it fits with nothing above it. */
  underSky(lane: number): number {
    const free = this.free[lane];
    return free & ~rowsBelow(heightOf(~free & rowsBelow(heightOf(free))));
  }

  /** Takes it as given that the piece gets to these rows without a turn. */
  slideTo(lane: number, rows: number): void {
    const fitting = rows & this.free[lane];
    this.slid[lane] |= fitting;
    this.visit(lane, fitting);
  }

  /** Goes on from what is reached. A `heavy` piece falls to rest between any two presses. */
  flood(heavy: boolean): void {
    const { fresh, free, seen, slid, waiting } = this;
    while (this.waitingCount > 0) {
      const lane = waiting[--this.waitingCount];
      let rows = fallen(fresh[lane], free[lane]);
      fresh[lane] = 0;
      seen[lane] |= rows;
      slid[lane] |= (rows >> 1) & free[lane];
      if (heavy) rows &= this.resting(lane);
      this.slideTo(lane - 1, rows);
      this.slideTo(lane + 1, rows);
      if (this.type === O) continue;
      const turns = (this.type * 4 + Math.floor(lane / LANES_A_ROTATION)) * 2;
      this.turn(lane, rows, turns);
      this.turn(lane, rows, turns + 1);
    }
  }

  private turn(lane: number, rows: number, turn: number): void {
    const { kicks, free } = this;
    for (let test = 0; test < TESTS && rows !== 0; test++) {
      const to = lane + kicks[(turn * TESTS + test) * 2];
      const dy = kicks[(turn * TESTS + test) * 2 + 1];
      const arrived = (dy < 0 ? rows >> -dy : rows << dy) & free[to];
      if (arrived === 0) continue;
      rows &= ~(dy < 0 ? arrived << -dy : arrived >> dy);
      this.turned[to] |= arrived;
      if (test === TESTS - 1) this.kickedDeep[to] |= arrived;
      this.visit(to, arrived);
    }
  }

  private visit(lane: number, rows: number): void {
    const unseen = rows & ~this.seen[lane];
    if (unseen === 0) return;
    if (this.fresh[lane] === 0) this.waiting[this.waitingCount++] = lane;
    this.fresh[lane] |= unseen;
    this.seen[lane] |= unseen;
  }
}
