import rate from 'glicko2-lite';

export interface Strength {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

export const NEWCOMER: Strength = { rating: 1500, deviation: 350, volatility: 0.06 };
/** A rating is provisional while its deviation is above this. */
export const SETTLED = 110;

const DAY = 24 * 3_600_000;
/** Each of these without a set makes a rating less certain, as a period without games does in Glicko-2. */
const IDLE_PERIOD = 7 * DAY;
/** Glicko-2's own scale, in points. */
const SCALE = 173.7178;

/** Wins over one opponent count less and less within this time. */
export const REPEATS_WITHIN = 7 * DAY;
const WEIGHTS = [1, 1, 1, 0.5, 0.25];

export const weightAfter = (earlierWins: number): number => WEIGHTS[earlierWins] ?? 0;

/** One rating period. A score is 1 for a win, 0.5 for a draw and 0 for a loss. */
export function afterResults(
  own: Strength,
  results: readonly (readonly [Strength, score: number])[],
): Strength {
  const games = results.map(([{ rating, deviation }, score]): [number, number, number] => [
    rating,
    deviation,
    score,
  ]);
  const { rating, rd, vol } = rate(own.rating, own.deviation, own.volatility, games, { tau: 0.5 });
  return { rating, deviation: Math.min(NEWCOMER.deviation, rd), volatility: vol };
}

export function afterIdling(own: Strength, idleFor: number): Strength {
  const periods = Math.max(0, Math.floor(idleFor / IDLE_PERIOD));
  const deviation = Math.hypot(own.deviation, Math.sqrt(periods) * own.volatility * SCALE);
  return { ...own, deviation: Math.min(NEWCOMER.deviation, deviation) };
}

/** A set is a period of its own. With a `weight` under 1 it brings that part of its change, in certainty too. */
export function afterSet(own: Strength, rival: Strength, score: number, weight: number): Strength {
  const whole = afterResults(own, [[rival, score]]);
  const partOf = (field: keyof Strength): number => own[field] + weight * (whole[field] - own[field]);
  return { rating: partOf('rating'), deviation: partOf('deviation'), volatility: partOf('volatility') };
}
