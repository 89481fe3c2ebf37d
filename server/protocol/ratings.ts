import type { Board, Player } from './entities.ts';
import type { PublicPlayer } from './scores.ts';
import type { Terms } from './terms.ts';

export interface Rating {
  readonly rating: number;
  readonly deviation: number;
  readonly provisional: boolean;
  /** Rated ones. */
  readonly sets: number;
  readonly wins: number;
}

export interface RatingRow extends PublicPlayer, Rating {}

/** The answer to `GET /api/ratings`: the settled first, and the highest first. */
export interface RatingTable {
  readonly ratings: readonly RatingRow[];
  /** For a request that bears a secret. */
  readonly own?: (RatingRow & { readonly place: number }) | null;
}

export interface RatingChange {
  readonly before: number;
  readonly after: number;
  readonly provisional: boolean;
  /** How much of the usual change it was: less than 1 after repeated wins over one opponent. */
  readonly weight: number;
}

type RatedEntrant = Pick<Board, 'wantsRated' | 'multiplier' | 'speedCap'> & Pick<Player, 'tag' | 'device'>;

export function ratedEntrantOf(
  { wantsRated, multiplier, speedCap }: Board,
  { tag, device }: Player,
): RatedEntrant {
  return { wantsRated, multiplier, speedCap, tag, device };
}

type WhyUnrated = 'rules' | 'twoPeople' | 'onePlayer' | 'handicap' | 'notChosen';

/** Null if a set between these would be rated. */
export function whyUnrated(
  terms: Pick<Terms, 'speedCap'> & { readonly rules: string },
  entrants: readonly RatedEntrant[],
): WhyUnrated | null {
  if (terms.rules !== 'league') return 'rules';
  if (entrants.length !== 2 || entrants.some(({ device }) => device === 'bot')) return 'twoPeople';
  if (entrants[0].tag === entrants[1].tag) return 'onePlayer';
  if (terms.speedCap || entrants.some(({ speedCap, multiplier }) => speedCap || multiplier !== 1))
    return 'handicap';
  return entrants.every(({ wantsRated }) => wantsRated) ? null : 'notChosen';
}
