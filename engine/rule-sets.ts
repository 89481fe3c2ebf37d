import { classicAttack, leagueAttack, type Circumstances } from './attack.ts';
import type { Field } from './field.ts';
import { CLASSIC_KICKS, LEAGUE_KICKS, type Kicks } from './kicks.ts';
import type { Turned } from './rotation.ts';
import type { Clear } from './scoring.ts';
import { anySpinOf, tSpinOf, type Spin } from './spin.ts';

/** How pieces turn, and what clears are worth. Time, gravity and garbage are the same under all. */
export interface RuleSet {
  readonly kicks: Kicks;
  spinOf(field: Field, lastTurn: Turned): Spin;
  /** A perfect clear carries on a back-to-back chain, as a Tetris or a spin does. */
  readonly perfectChains: boolean;
  /** A chain of this many back-to-backs or more sends their number as it ends. */
  readonly surgeFrom: number;
  attackOf(clear: Clear, circumstances: Circumstances): number;
}

const DECLARED = {
  classic: {
    kicks: CLASSIC_KICKS,
    spinOf: tSpinOf,
    perfectChains: false,
    surgeFrom: Infinity,
    attackOf: classicAttack,
  },
  league: {
    kicks: LEAGUE_KICKS,
    spinOf: anySpinOf,
    perfectChains: true,
    surgeFrom: 4,
    attackOf: leagueAttack,
  },
} satisfies Record<string, RuleSet>;

export type RuleSetName = keyof typeof DECLARED;
const RULE_SETS: Record<RuleSetName, RuleSet> = DECLARED;
export const RULE_SET_NAMES = Object.keys(RULE_SETS) as readonly RuleSetName[];

export const ruleSetOf = ({ rules = 'classic' }: { readonly rules?: RuleSetName }): RuleSet =>
  RULE_SETS[rules];

/** The lines that a chain of this many back-to-backs has stored up. */
export const surgeOf = ({ surgeFrom }: RuleSet, backToBacks: number): number =>
  backToBacks >= surgeFrom ? backToBacks : 0;
