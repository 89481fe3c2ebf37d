import { isBigClear, type Clear } from './scoring.ts';
import type { Spin } from './spin.ts';

/** What decides an attack, besides the clear itself. */
export interface Circumstances {
  /** It emptied the field. */
  readonly perfect: boolean;
  /** One of its rows had a grey cell. */
  readonly digs: boolean;
  /** What the chain that it ended had stored up. */
  readonly surge: number;
}

const PLAIN = [0, 0, 1, 2, 4];
const BASE: Record<Spin, readonly number[]> = { none: PLAIN, mini: PLAIN, full: [0, 2, 4, 6] };

const CLASSIC_REN = [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];

export function classicAttack({ lines, spin, backToBack, ren }: Clear, { perfect }: Circumstances): number {
  const fromRen = CLASSIC_REN[Math.min(ren, CLASSIC_REN.length - 1)];
  return BASE[spin][lines] + fromRen + (backToBack ? 1 : 0) + (perfect ? 10 : 0);
}

/** From each of these Rens on, any clear sends a line more at least. */
const LEAGUE_REN_FLOORS = [2, 6, 16, 43];

export function leagueAttack(clear: Clear, { perfect, digs, surge }: Circumstances): number {
  const { lines, spin, backToBack, ren } = clear;
  const multiplied = Math.floor(((BASE[spin][lines] + (backToBack ? 1 : 0)) * (4 + ren)) / 4);
  const least = LEAGUE_REN_FLOORS.filter((from) => ren >= from).length;
  return Math.max(multiplied, least) + (digs && isBigClear(clear) ? 1 : 0) + surge + (perfect ? 5 : 0);
}
