import { graphemesOf } from '../render/graphemes.ts';
import { t } from '../text/translate.ts';

/** Characters can be built of any number of code units; this keeps the longest text within one message. */
const MOST_CODE_UNITS = 320;

export function tooLong(typed: string, most: number): string | undefined {
  if (typed.length <= MOST_CODE_UNITS && graphemesOf(typed).length <= most) return;
  return t('menu.tooLong', { most });
}
