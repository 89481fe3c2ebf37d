import { ratesOf, sumOf, type Rates, type Totals } from './rates.ts';

/** What the figures that players compare are worked out from. Those of several games add up. */
export interface Effort extends Totals {
  readonly keys: number;
  /** Pieces that were not soft-dropped, and so have a least number of presses. */
  readonly judged: number;
  /** Those of them that took more. */
  readonly faults: number;
}

export interface Form extends Rates {
  readonly keysPerPiece: number;
  readonly finesseFaults: number;
  /** The share of the judged pieces that had no fault, from 0 to 1; null if there were none. */
  readonly finesse: number | null;
}

export function formOf(effort: Effort): Form {
  const { keys, pieces, judged, faults } = effort;
  return {
    ...ratesOf(effort),
    keysPerPiece: pieces > 0 ? keys / pieces : 0,
    finesseFaults: faults,
    finesse: judged > 0 ? 1 - faults / judged : null,
  };
}

export function effortIn(games: readonly Effort[]): Effort {
  const sum = (field: keyof Effort): number => games.reduce((total, game) => total + game[field], 0);
  return { ...sumOf(games), keys: sum('keys'), judged: sum('judged'), faults: sum('faults') };
}
