import { SPLIT_LINES, splitsIn } from '../../../engine/analyst.ts';
import { INK } from '../../render/inks.ts';
import { formatSpan, withSign } from '../../text/format.ts';
import { t } from '../../text/translate.ts';
import type { CabinetDisplay } from '../display.ts';
import type { Records } from '../records.ts';

interface SplitWords {
  readonly caption: string;
  readonly figure: string;
  readonly colour: string;
}

export const showsSplits = ({ source, phase, choice }: CabinetDisplay): boolean =>
  source === 'own' && phase !== 'choosing' && splitsIn(choice.mode) > 0;

/** One that is still to come shows the time to beat; one that is past, its time and its lead. */
export function splitWords({ choice }: CabinetDisplay, { own, best }: Records['splits']): SplitWords[] {
  return Array.from({ length: splitsIn(choice.mode) }, (_, index) => {
    const lines = (index + 1) * SPLIT_LINES;
    const caption = t('screen.split', { lines });
    const [time, toBeat] = [own.at(index), best.at(index)];
    if (time === undefined)
      return { caption, figure: toBeat === undefined ? '–' : formatSpan(toBeat, 2), colour: INK.faint };
    if (toBeat === undefined) return { caption, figure: formatSpan(time, 2), colour: INK.bright };
    const gap = time - toBeat;
    return {
      caption: `${lines} · ${formatSpan(time, 2)}`,
      figure: withSign(gap, formatSpan(Math.abs(gap), 2)),
      colour: gap > 0 ? INK.warning : INK.good,
    };
  });
}
