import type { Spin } from './spin.ts';

export interface Clear {
  readonly lines: number;
  readonly spin: Spin;
  /** It continued a chain of Tetrises and spins. */
  readonly backToBack: boolean;
  /** How many clears came right before it. */
  readonly ren: number;
  /** Ren's points included. */
  readonly points: number;
}

/** Points at level 1 by number of lines: alone, and back-to-back. */
const POINTS: Record<Spin, Record<number, readonly [alone: number, chained: number]>> = {
  none: { 1: [100, 100], 2: [300, 300], 3: [500, 500], 4: [800, 1200] },
  mini: { 1: [200, 200], 2: [400, 600], 3: [800, 1200], 4: [1600, 2400] },
  full: { 1: [800, 1200], 2: [1200, 1800], 3: [1600, 2400] },
};

export function clearPoints(lines: number, spin: Spin, backToBack: boolean): number {
  return POINTS[spin][lines][backToBack ? 1 : 0];
}

export function renPoints(ren: number): number {
  return ren * (ren < 10 ? 50 : 100);
}

/** A Tetris or a spin: what back-to-back chains are made of. */
export function isBigClear({ lines, spin }: Pick<Clear, 'lines' | 'spin'>): boolean {
  return lines === 4 || spin !== 'none';
}

/** A game's counters. Plain data, so that undo can copy it. */
export interface Tally {
  score: number;
  lines: number;
  level: number;
  pieces: number;
  /** Garbage lines that its clears were worth, before any cancelling. */
  attack: number;
  /** Cleared rows that had a grey cell. */
  dug: number;
  bestRen: number;
  clearsInARow: number;
  /** The clears of the present back-to-back chain. */
  chain: number;
  nextLevelAtLines: number;
}

export function newTally(level: number, levelsByLines: boolean): Tally {
  return {
    score: 0,
    lines: 0,
    level,
    pieces: 0,
    attack: 0,
    dug: 0,
    bestRen: 0,
    clearsInARow: 0,
    chain: 0,
    nextLevelAtLines: levelsByLines ? 10 : Infinity,
  };
}

export const backToBacksOf = ({ chain }: Tally): number => Math.max(0, chain - 1);

/** Counts a lock, and returns its clear if it made one. With `chainsAnyway`, it need not be a big one to chain. */
export function countLock(tally: Tally, lines: number, spin: Spin, chainsAnyway = false): Clear | null {
  tally.pieces++;
  if (lines === 0) {
    tally.clearsInARow = 0;
    return null;
  }
  tally.lines += lines;
  if (tally.lines >= tally.nextLevelAtLines) tally.nextLevelAtLines += 10 * ++tally.level;

  const chains = chainsAnyway || isBigClear({ lines, spin });
  const backToBack = chains && tally.chain > 0;
  const ren = tally.clearsInARow++;
  const points = (clearPoints(lines, spin, backToBack) + renPoints(ren)) * tally.level;
  tally.chain = chains ? tally.chain + 1 : 0;
  tally.bestRen = Math.max(tally.bestRen, ren);
  tally.score += points;
  return { lines, spin, backToBack, ren, points };
}
