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
  heightOf,
  IMAGINED_ROWS,
  removeRows,
  rowsBelow,
  without,
} from './columns.ts';
import { rotationOf, spinOf, TUCKED, typeOf, xOf, yOf, type Landing } from './landings.ts';
import type { Rewards } from './rewards.ts';

/** A game as it might stand some pieces on: its `Columns`, and then the numbers below. */
export type Future = Int32Array;

/** The rows with a grey cell. */
export const GREY_ROWS = COLUMNS;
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
export const FIRST_MOVE = COLUMNS + 6;
/** The worth of the moves on the way here. */
export const EARNED = COLUMNS + 7;
export const FUTURE_SIZE = COLUMNS + 8;

/** Keeps every worth within 32 bits, whatever a caller claims. */
const MOST_COUNTED = 200;

export function presentOf({ rows, chain, clearsInARow, pendingGarbage }: Position): Future {
  const present = new Int32Array(FUTURE_SIZE);
  present.set(columnsOf(rows));
  rows.slice(0, IMAGINED_ROWS).forEach((row, y) => (present[GREY_ROWS] |= Number(hasGrey(row)) << y));
  present[CHAIN] = Math.min(chain, MOST_COUNTED);
  present[CLEARS_IN_A_ROW] = Math.min(clearsInARow, MOST_COUNTED);
  present[PENDING] = Math.min(pendingGarbage, MOST_COUNTED);
  return present;
}

const SAFE_HEIGHT = 9;
/** Garbage shows that more may come: each row of it lowers the safe height by one, up to so many. */
const MOST_CAUTION = 4;

export function topOf(future: Future): number {
  let filledRows = 0;
  for (let x = 0; x < COLUMNS; x++) filledRows |= future[x];
  return heightOf(filledRows);
}

/** Whether the piece would lock wholly above the well. */
export function locksOut(future: Future, landing: Landing): boolean {
  const y = yOf(landing) + future[RISEN];
  if (y < WELL_ROWS) return false;
  const at = cellsAt(typeOf(landing), rotationOf(landing));
  return y + Math.min(CELLS[at + 1], CELLS[at + 3], CELLS[at + 5], CELLS[at + 7]) >= WELL_ROWS;
}

/** Whether a piece that has just locked, clearing nothing, hangs over more than one column. */
export function sprawls(future: Future, landing: Landing): boolean {
  if (future[CLEARS_IN_A_ROW] > 0) return false;
  const first = cellsAt(typeOf(landing), rotationOf(landing));
  let supported = 0;
  for (let at = first; at < first + 8; at += 2) {
    const withFloor = (future[xOf(landing) + CELLS[at]] << 1) | 1;
    supported += (withFloor >> (yOf(landing) + CELLS[at + 1])) & 1;
  }
  return supported < 3;
}

/** Locks a piece, and adds the move's rewards to what is `EARNED`. The search has `early` more pieces to place. */
export function lock(
  future: Future,
  landing: Landing,
  rules: RuleSet,
  rewards: Rewards,
  early: number,
): void {
  fill(future, typeOf(landing), rotationOf(landing), xOf(landing), yOf(landing));
  let rows = future[0];
  for (let x = 1; x < COLUMNS && rows !== 0; x++) rows &= future[x];
  if (rows !== 0) clear(future, rows, spinOf(landing), rules, rewards, early);
  else letGarbageRise(future);

  const top = topOf(future);
  const coming = future[RISEN] + future[PENDING];
  const caution = Math.min(MOST_CAUTION, countOf(future[GREY_ROWS]) + coming);
  const exposed = Math.max(0, top + coming + caution - SAFE_HEIGHT);
  future[EARNED] +=
    exposed * exposed * rewards.risk + top * rewards.height + (landing & TUCKED ? rewards.tuck : 0);
  if (rewards.mess === 0) return;
  let holedRows = 0;
  for (let x = 0; x < COLUMNS; x++) holedRows |= future[x] ^ rowsBelow(heightOf(future[x]));
  future[EARNED] += countOf(holedRows) * rewards.mess;
}

function letGarbageRise(future: Future): void {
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
  rewards: Rewards,
  early: number,
): void {
  const lines = countOf(rows);
  const dug = countOf(rows & future[GREY_ROWS]);
  removeRows(future, rows);
  future[GREY_ROWS] = without(future[GREY_ROWS], rows);
  const perfect = topOf(future) + future[RISEN] === 0;

  const chain = future[CHAIN];
  const chains = lines === 4 || spin > 0 || (perfect && rules.perfectChains);
  const stored = surgeOf(rules, chain - 1);
  const ren = future[CLEARS_IN_A_ROW]++;
  const attack = rules.attackOf(
    { lines, spin: SPINS[spin], backToBack: chains && chain > 0, ren, points: 0 },
    { perfect, digs: dug > 0, surge: chains ? 0 : stored },
  );
  const cancelled = Math.min(attack, future[PENDING]);
  future[CHAIN] = chains ? chain + 1 : 0;
  future[PENDING] -= cancelled;
  future[EARNED] +=
    attack * (rewards.attack + early * rewards.haste) +
    cancelled * rewards.cancel +
    (surgeOf(rules, future[CHAIN] - 1) - stored) * rewards.surge +
    dug * rewards.dug +
    (chain > 0 && !chains ? rewards.brokenChain : 0) +
    (ren > 0 ? rewards.ren : 0);
}
