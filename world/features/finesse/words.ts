import { finesseUnder, type Press } from '../../../engine/finesse.ts';
import type { Button } from '../../../engine/input.ts';
import type { Piece } from '../../../engine/piece.ts';
import { ruleSetOf, type RuleSetName } from '../../../engine/rule-sets.ts';
import type { Controls } from '../../input/controls.ts';
import { t } from '../../text/translate.ts';

export type InHand = Pick<Controls, 'device' | 'family' | 'equipment'>;

const BUTTON_OF: Record<Press, Button> = {
  left: 'left',
  right: 'right',
  leftWall: 'left',
  rightWall: 'right',
  cw: 'cw',
  ccw: 'ccw',
};

function wordsFor(press: Press, inHand?: InHand): string {
  const does = t(`finesse.${press}`);
  if (!inHand || inHand.device === 'touch') return does;
  const key = inHand.equipment.keysOf(inHand.family, BUTTON_OF[press], 1);
  // An arrow or a stick says no more than the words do.
  return !key || (press !== 'cw' && press !== 'ccw' && /[←→]/.test(key))
    ? does
    : t('finesse.by', { does, key });
}

/** The least presses for this place, in words. With `inHand`, they name the person's own keys. */
export function shorterKeys(piece: Piece, rules?: RuleSetName, inHand?: InHand): string {
  const keys = finesseUnder(ruleSetOf({ rules }).kicks).keysFor(piece);
  if (keys.length === 0) return t('finesse.none');
  const runs = keys.flatMap((press, at) => {
    if (keys[at - 1] === press) return [];
    const words = wordsFor(press, inHand);
    // No shortest way has a press three times over.
    return keys[at + 1] === press ? t('finesse.twice', { words }) : words;
  });
  return runs.join(t('finesse.then'));
}
