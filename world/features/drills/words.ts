import { language, t } from '../../text/translate.ts';
import type { Drill } from './drill.ts';
import type { Verdict } from './judge.ts';

export const titleOf = ({ title }: Drill): string => title[language()];
export const tipOf = ({ tip }: Drill): string => tip[language()];

const deedOf = ({ goal }: Drill): string =>
  goal.kind === 'spin'
    ? t(`drills.goal.spin${goal.lines as 1 | 2 | 3}`)
    : t(`drills.goal.${goal.kind}`, goal);

export function goalOf(drill: Drill): string {
  const times = 'times' in drill.goal ? drill.goal.times : 1;
  return times > 1 ? t('drills.goal.times', { what: deedOf(drill), times }) : deedOf(drill);
}

/** The goal, with how far it is met where the count of pieces does not tell that. An opener's is its name. */
export function headlineOf(drill: Drill, { done, total }: Verdict): string {
  const { kind } = drill.goal;
  if (kind === 'outlines') return titleOf(drill);
  const isCounted = total > 1 && kind !== 'flat' && kind !== 'perfect';
  return isCounted ? `${deedOf(drill)} ${done}/${total}` : deedOf(drill);
}

export const piecesOf = (count: number): string =>
  t(count === 1 ? 'drills.piece' : 'drills.pieces', { count });
