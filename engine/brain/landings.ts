import { cellsOf, PIECE_TYPES, ROTATIONS, spawned, type Piece } from '../piece.ts';
import type { Move } from '../position.ts';
import { COLUMNS } from '../row.ts';
import type { RuleSet } from '../rule-sets.ts';
import { shapeOf } from '../shape.ts';
import { anySpinOf, SPINS } from '../spin.ts';
import { heightOf, lowestOf, O, T, type Columns } from './columns.ts';
import { laneOf, Reach } from './reach.ts';

/** A `Move` in one number, with a flag for one that no straight drop makes. */
export type Landing = number;

export const xOf = (landing: Landing): number => landing & 15;
export const yOf = (landing: Landing): number => (landing >> 4) & 63;
export const rotationOf = (landing: Landing): number => (landing >> 10) & 3;
export const typeOf = (landing: Landing): number => (landing >> 12) & 7;
/** An index in `SPINS`. */
export const spinOf = (landing: Landing): number => (landing >> 15) & 3;
export const TUCKED = 1 << 17;

const pack = (type: number, rotation: number, x: number, y: number, spin: number): Landing =>
  x | (y << 4) | (rotation << 10) | (type << 12) | (spin << 15);

export function landingOf({ piece, spin }: Move, columns: Columns): Landing {
  const { type, rotation, x, y } = piece;
  const tucked = spin !== 'none' || cellsOf(piece).some(([x, y]) => heightOf(columns[x]) > y);
  return pack(PIECE_TYPES.indexOf(type), rotation, x, y, SPINS.indexOf(spin)) | (tucked ? TUCKED : 0);
}

export function moveOf(landing: Landing): Move {
  const [type, rotation] = [PIECE_TYPES[typeOf(landing)], ROTATIONS[rotationOf(landing)]];
  return { piece: { type, rotation, x: xOf(landing), y: yOf(landing) }, spin: SPINS[spinOf(landing)] };
}

/** What a player's hands can do with a piece. */
export interface Handiness {
  /** It goes under overhangs, by shifts and turns. */
  readonly tucks: boolean;
  /** Gravity is so strong that it lies on the stack between any two presses. */
  readonly heavy: boolean;
}

/** By piece and rotation: how to move the centre so that two quarter turns fewer fill the same cells. */
const TWINS = PIECE_TYPES.flatMap((type) =>
  ROTATIONS.map((rotation) => {
    if (rotation < 2 || !'ISZ'.includes(type)) return null;
    const [own, twin] = [rotation, ROTATIONS[rotation - 2]].map((r) =>
      shapeOf({ ...spawned(type), rotation: r }),
    );
    return { dx: own.left - twin.left, dy: own.bottom - twin.bottom };
  }),
);

export const SPAWN = spawned('T');
/** With this many free rows below its centre, a piece turns and shifts to any lane. */
const HEADROOM = 2;

/** Lists the places where a piece can come to rest: each set of cells once, with the best spin that gets there. */
export class Landings {
  readonly found = new Int32Array(4 * COLUMNS * 16);
  private readonly reach: Reach;
  private readonly anyPieceSpins: boolean;

  constructor(rules: RuleSet) {
    this.reach = new Reach(rules.kicks);
    this.anyPieceSpins = rules.spinOf === anySpinOf;
  }

  /** Fills `found`, and returns how many there are: none if the piece does not fit where it starts. */
  list(columns: Columns, type: number, from: Omit<Piece, 'type'>, { tucks, heavy }: Handiness): number {
    const { reach } = this;
    const [firstRotation, lastRotation] = type === O ? [from.rotation, from.rotation] : [0, 3];
    reach.measure(columns, type);
    let filledRows = 0;
    for (let x = 0; x < COLUMNS; x++) filledRows |= columns[x];
    if (heavy || heightOf(filledRows) + HEADROOM > from.y) {
      if (from.y >= 0) reach.slideTo(laneOf(from.rotation, from.x), 1 << from.y);
      reach.flood(heavy);
    } else this.comeFromSky(columns, type, firstRotation, lastRotation, tucks);

    let count = 0;
    for (let rotation = firstRotation; rotation <= lastRotation; rotation++) {
      for (let x = 0; x < COLUMNS; x++) count = this.listLane(columns, type, rotation, x, tucks, count);
    }
    return count;
  }

  /** Most stacks have no place that a straight drop misses, and need no flood. */
  private comeFromSky(columns: Columns, type: number, first: number, last: number, tucks: boolean): void {
    const { reach } = this;
    let hidden = 0;
    for (let rotation = first; rotation <= last; rotation++) {
      for (let x = 0; x < COLUMNS; x++) {
        const lane = laneOf(rotation, x);
        reach.slid[lane] = reach.underSky(lane);
        hidden |= reach.resting(lane) & (~reach.slid[lane] | (type === T ? cornered(columns, x) : 0));
      }
    }
    if (!tucks || hidden === 0) return;
    for (let lane = laneOf(first, 0); lane < laneOf(last, COLUMNS); lane++) {
      reach.slideTo(lane, reach.slid[lane]);
    }
    reach.flood(false);
  }

  private listLane(
    columns: Columns,
    type: number,
    rotation: number,
    x: number,
    tucks: boolean,
    count: number,
  ): number {
    const { reach, found } = this;
    const lane = laneOf(rotation, x);
    let rows = reach.resting(lane) & (reach.slid[lane] | reach.turned[lane]);
    if (rows === 0) return count;
    const twin = TWINS[type * 4 + rotation];
    if (twin) {
      const other = laneOf(rotation - 2, x + twin.dx);
      const taken = reach.slid[other] | reach.turned[other];
      rows &= ~(twin.dy < 0 ? taken << -twin.dy : taken >> twin.dy);
    }
    const sky = reach.underSky(lane);
    if (!tucks) rows &= sky;
    for (; rows !== 0; rows &= rows - 1) {
      const row = rows & -rows;
      let spin = reach.turned[lane] & row ? this.spinAt(columns, type, rotation, x, row) : 0;
      // A spin that clears nothing earns nothing, so it is not worth its presses.
      if (spin > 0 && reach.slid[lane] & row && !(tucks && tClears(columns, rotation, x, row))) spin = 0;
      found[count++] = pack(type, rotation, x, lowestOf(row), spin) | (spin > 0 || !(sky & row) ? TUCKED : 0);
    }
    return count;
  }

  private spinAt(columns: Columns, type: number, rotation: number, x: number, row: number): number {
    const { free, kickedDeep } = this.reach;
    const lane = laneOf(rotation, x);
    if (type === T && cornered(columns, x) & row) {
      const deep = rotation % 2 === 1 ? kickedDeep[lane] : 0;
      return (facing(columns, x, rotation) | deep) & row ? 2 : 1;
    }
    return this.anyPieceSpins && !((free[lane - 1] | free[lane + 1] | (free[lane] >> 1)) & row) ? 1 : 0;
  }
}

const columnOrWall = (columns: Columns, x: number): number => (x < 0 || x >= COLUMNS ? -1 : columns[x]);
/** The rows with a filled cell above them in this column; and with one, or the floor, below. */
const under = (column: number): number => column >> 1;
const over = (column: number): number => (column << 1) | 1;

/** The rows of column `x` with three of their four corners filled. */
function cornered(columns: Columns, x: number): number {
  const left = columnOrWall(columns, x - 1);
  const right = columnOrWall(columns, x + 1);
  const bothLeft = under(left) & over(left);
  const bothRight = under(right) & over(right);
  return (bothLeft & (under(right) | over(right))) | (bothRight & (under(left) | over(left)));
}

/** The rows where a T has both corners filled on the side that it points to. */
function facing(columns: Columns, x: number, rotation: number): number {
  const left = columnOrWall(columns, x - 1);
  const right = columnOrWall(columns, x + 1);
  if (rotation % 2 === 0) return rotation === 0 ? under(left) & under(right) : over(left) & over(right);
  return rotation === 1 ? under(right) & over(right) : under(left) & over(left);
}

/** Whether a T centred on this row completes one. Only a T can both slide and spin into one place. */
function tClears(columns: Columns, rotation: number, x: number, row: number): boolean {
  const stem = row | (rotation === 2 ? 0 : row << 1) | (rotation === 0 ? 0 : row >> 1);
  let full = columns[x] | stem;
  for (let other = 0; other < COLUMNS; other++) {
    const isArm = (other === x - 1 && rotation !== 1) || (other === x + 1 && rotation !== 3);
    if (other !== x) full &= columns[other] | (isArm ? row : 0);
  }
  return full !== 0;
}
