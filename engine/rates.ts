/** What a game's rates are worked out from. Those of several games add up. */
export interface Totals {
  /** In milliseconds. */
  readonly time: number;
  readonly pieces: number;
  /** The lines that its clears were worth, before any handicap or cancelling. */
  readonly attack: number;
  /** Cleared rows that had a grey cell. */
  readonly dug: number;
}

export interface Rates {
  readonly piecesPerSecond: number;
  readonly attackPerMinute: number;
  readonly vsScore: number;
}

export function ratesOf({ time, pieces, attack, dug }: Totals): Rates {
  const perSecond = (count: number): number => (time > 0 ? (1000 * count) / time : 0);
  return {
    piecesPerSecond: perSecond(pieces),
    attackPerMinute: perSecond(60 * attack),
    vsScore: perSecond(100 * (attack + dug)),
  };
}

export function sumOf(games: readonly Totals[]): Totals {
  const sum = (field: keyof Totals): number => games.reduce((total, game) => total + game[field], 0);
  return { time: sum('time'), pieces: sum('pieces'), attack: sum('attack'), dug: sum('dug') };
}
