import { WELL_ROWS } from '../field.ts';
import { MOST_LINES_A_PIECE } from '../garbage.ts';
import type { Position } from '../position.ts';
import { COLUMNS, hasGrey } from '../row.ts';
import { surgeOf, type RuleSet } from '../rule-sets.ts';
import { SPINS } from '../spin.ts';
import {
  CELLS,
  cellsAt,
  columnsOf,
  countOf,
  fill,
  I,
  IMAGINED_ROWS,
  removeRows,
  T,
  without,
} from './columns.ts';
import { rotationOf, spinOf, TUCKED, typeOf, xOf, yOf, type Landing } from './landings.ts';
import type { Weights } from './weights.ts';

/** A game as it might stand some pieces on: its `Columns`, and then the numbers below. */
export type Future = Int32Array;

/** The rows with a grey cell. */
const GREY_ROWS = COLUMNS;
/** The piece that waits beside the queue, in the hold or about to go there. */
export const SPARE = COLUMNS + 1;
export const CHAIN = COLUMNS + 2;
export const CLEARS_IN_A_ROW = COLUMNS + 3;
export const PENDING = COLUMNS + 4;
/** Rows of garbage that have risen since the present. Nobody knows their holes, so they only lower the ceiling. */
export const RISEN = COLUMNS + 5;
/** Two futures that agree in this many numbers go on alike. */
export const STATE_SIZE = COLUMNS + 6;
/** The index of the first move on the way here. */
export const FIRST_MOVE = STATE_SIZE;
/** The worth of the moves on the way here. */
export const EARNED = STATE_SIZE + 1;
export const FUTURE_SIZE = STATE_SIZE + 2;

export function presentOf({ rows, chain, clearsInARow, pendingGarbage }: Position): Future {
  const present = new Int32Array(FUTURE_SIZE);
  present.set(columnsOf(rows));
  rows.slice(0, IMAGINED_ROWS).forEach((row, y) => (present[GREY_ROWS] |= Number(hasGrey(row)) << y));
  present[CHAIN] = chain;
  present[CLEARS_IN_A_ROW] = clearsInARow;
  present[PENDING] = pendingGarbage;
  return present;
}

/** Whether the piece would lock wholly above the well. */
export function locksOut(future: Future, landing: Landing): boolean {
  const y = yOf(landing) + future[RISEN];
  if (y < WELL_ROWS) return false;
  const at = cellsAt(typeOf(landing), rotationOf(landing));
  return y + Math.min(CELLS[at + 1], CELLS[at + 3], CELLS[at + 5], CELLS[at + 7]) >= WELL_ROWS;
}

/** Locks a piece, and adds the move's worth to what is `EARNED`. The search has `early` more pieces to place. */
export function lock(
  future: Future,
  landing: Landing,
  rules: RuleSet,
  weights: Weights,
  early: number,
): void {
  const type = typeOf(landing);
  fill(future, type, rotationOf(landing), xOf(landing), yOf(landing));
  let rows = future[0];
  for (let x = 1; x < COLUMNS && rows !== 0; x++) rows &= future[x];

  if (landing & TUCKED) future[EARNED] += weights.tuck;
  if (type === T && (rows === 0 || spinOf(landing) < 2)) future[EARNED] += weights.wastedT;
  if (type === I && countOf(rows) < 4) future[EARNED] += weights.wastedI;
  if (rows !== 0) return clear(future, rows, spinOf(landing), rules, weights, early);
  const rising = Math.min(future[PENDING], MOST_LINES_A_PIECE);
  future[CLEARS_IN_A_ROW] = 0;
  future[PENDING] -= rising;
  future[RISEN] += rising;
}

function clear(
  future: Future,
  rows: number,
  spin: number,
  rules: RuleSet,
  weights: Weights,
  early: number,
): void {
  const lines = countOf(rows);
  const dug = countOf(rows & future[GREY_ROWS]);
  removeRows(future, rows);
  future[GREY_ROWS] = without(future[GREY_ROWS], rows);
  let cells = future[RISEN];
  for (let x = 0; x < COLUMNS && cells === 0; x++) cells |= future[x];
  const perfect = cells === 0;

  const chain = future[CHAIN];
  const chains = lines === 4 || spin > 0 || (perfect && rules.perfectChains);
  const ren = future[CLEARS_IN_A_ROW]++;
  const attack = rules.attackOf(
    { lines, spin: SPINS[spin], backToBack: chains && chain > 0, ren, points: 0 },
    { perfect, digs: dug > 0, surge: chains ? 0 : surgeOf(rules, chain - 1) },
  );
  const cancelled = Math.min(attack, future[PENDING]);
  future[CHAIN] = chains ? chain + 1 : 0;
  future[PENDING] -= cancelled;
  future[EARNED] +=
    attack * (weights.attack + early * weights.haste) +
    cancelled * weights.cancel +
    kindWorth(lines, spin, weights) +
    ren * weights.ren +
    dug * weights.dug +
    (perfect ? weights.perfect : 0);
}

function kindWorth(lines: number, spin: number, weights: Weights): number {
  if (lines === 4) return weights.tetris;
  if (spin === 2)
    return lines === 1 ? weights.spinSingle : lines === 2 ? weights.spinDouble : weights.spinTriple;
  const plain = lines === 1 ? weights.single : lines === 2 ? weights.double : weights.triple;
  return spin === 1 ? weights.mini + plain - weights.single : plain;
}
