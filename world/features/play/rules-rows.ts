import { MODES, offersRuleSets } from '../../../engine/modes.ts';
import { RULE_SET_NAMES, type RuleSetName } from '../../../engine/rule-sets.ts';
import type { Choice } from '../../../server/protocol/vocabulary.ts';
import { t } from '../../text/translate.ts';
import { picker, type Row } from '../../ui/menu.ts';
import type { OwnSeat } from './own-seat.ts';

/** For the games that one plays alone. A match has the rules that its owner sets. */
export function rulesRows(choice: Choice, seat: Pick<OwnSeat, 'choose'>): Row[] {
  if (!offersRuleSets(choice.mode) || MODES[choice.mode].attacks) return [];
  const nameOf = (rules: RuleSetName): string => t(`rules.${rules}`);
  const choose = (rules: RuleSetName): void => seat.choose({ ...choice, rules });
  return [[picker('rules', t('cabinet.rules'), RULE_SET_NAMES, choice.rules, nameOf, choose)]];
}
