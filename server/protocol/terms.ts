import type { RuleSetName } from '../../engine/rule-sets.ts';
import type { SetLength } from '../../engine/sets.ts';

/** What a match's owner decides for everybody. */
export interface Terms extends SetLength {
  readonly rules: RuleSetName;
  /** Pieces a second, or 0 for none. */
  readonly speedCap: number;
  /** Anybody may join. Otherwise it takes an invitation. */
  readonly open: boolean;
  readonly teams: boolean;
}

/** Those that the page offers. */
export const SPEED_CAPS = [0, 0.5, 0.75, 1, 1.25, 1.5, 2, 2.5, 3];
export const MULTIPLIERS = [0.25, 0.5, 0.75, 1, 1.25, 1.5, 2, 3, 4];

export const DEFAULT_TERMS: Terms = {
  rules: 'league',
  firstTo: 3,
  byTwo: false,
  speedCap: 0,
  open: true,
  teams: false,
};

export const termsOf = ({
  rules,
  firstTo,
  byTwo,
  speedCap,
  open,
  teams,
}: Omit<Terms, 'rules'> & { rules: string }): Terms => ({
  rules: rules as RuleSetName,
  firstTo,
  byTwo,
  speedCap,
  open,
  teams,
});

/** What the owner decides for one player. */
export interface Footing {
  /** 1 or 2, or 0 in a match without teams. */
  readonly team: number;
  /** Of the garbage that they send. */
  readonly multiplier: number;
  /** Their own. Where the match has one too, the lower counts. */
  readonly speedCap: number;
}

export const EVEN_FOOTING: Footing = { team: 0, multiplier: 1, speedCap: 0 };

/** The cap that a player has, or 0. */
export function speedCapOf(match: Pick<Terms, 'speedCap'>, player: Pick<Footing, 'speedCap'>): number {
  return Math.min(match.speedCap || player.speedCap, player.speedCap || match.speedCap);
}
