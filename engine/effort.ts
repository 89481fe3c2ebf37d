import { ratesOf, sumOf, type Rates, type Totals } from './rates.ts';

/** What the figures that players compare are worked out from. Those of several games add up. */
export interface Effort extends Totals {
  /** 0 where they were not counted, as in a `pointed` game. */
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
  // Games whose keys were not counted must not lower the keys a piece of the others.
  const keyed = sumOf(games.filter(({ keys }) => keys > 0)).pieces;
  const keys = keyed > 0 ? Math.round((sum('keys') * sum('pieces')) / keyed) : sum('keys');
  return { ...sumOf(games), keys, judged: sum('judged'), faults: sum('faults') };
}
