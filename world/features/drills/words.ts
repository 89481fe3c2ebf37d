import { language, t } from '../../text/translate.ts';
import type { Drill } from './drill.ts';
import type { Verdict } from './judge.ts';

export const titleOf = ({ title }: Drill): string => title[language()];
export const tipOf = ({ tip }: Drill): string => tip[language()];

export function goalOf({ goal }: Drill): string {
  const what =
    goal.kind === 'spin'
      ? t(`drills.goal.spin${goal.lines as 1 | 2 | 3}`)
      : t(`drills.goal.${goal.kind}`, goal);
  return 'times' in goal && goal.times > 1 ? t('drills.goal.times', { what, times: goal.times }) : what;
}

/** For the goals whose progress is neither one step nor the count of pieces. */
export function progressOf({ goal: { kind } }: Drill, { done, total }: Verdict): string {
  const isCounted = total > 1 && kind !== 'flat' && kind !== 'outlines' && kind !== 'perfect';
  return isCounted ? `${done}/${total}` : '';
}

export const piecesOf = (count: number): string =>
  t(count === 1 ? 'drills.piece' : 'drills.pieces', { count });
