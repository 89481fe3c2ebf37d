import { MODES, type ModeName } from '../../../engine/modes.ts';
import { formatNumber, formatRanked, formatSpan, rankedValue, withSign } from '../../text/format.ts';
import { t } from '../../text/translate.ts';
import { figure, type Item, type Row } from '../../ui/menu.ts';
import type { Summary } from '../play/index.ts';

const formatGap = (mode: ModeName, gap: number): string =>
  withSign(gap, (MODES[mode].rankedBy === 'time' ? formatSpan : formatNumber)(Math.abs(gap)));

function againstBest(summary: Summary, knownBest: number | undefined): Item | false {
  const { mode, outcome, personalBest, standing } = summary;
  const best = standing ? standing.previousBest : personalBest ? null : (knownBest ?? null);
  const kind = t(standing ? 'results.firstBest' : 'results.bestYet');
  if (best === null) return personalBest && figure(t('results.newBest'), kind, { tone: 'good' });
  if (MODES[mode].rankedBy === 'time' && outcome !== 'finished')
    return figure(t('results.yourBest'), formatRanked(mode, best));
  const gap = formatGap(mode, rankedValue(mode, summary) - best);
  if (personalBest) return figure(t('results.newBest'), gap, { tone: 'good' });
  return figure(t('cabinet.best', { best: formatRanked(mode, best) }), gap);
}

/** For the results: the game against the person's best, and that best's place in the table. */
export function standingRow(summary: Summary, knownBest: number | undefined): Row {
  const { standing, personalBest } = summary;
  const place =
    standing &&
    figure(
      t(personalBest ? 'results.place' : 'results.placeOfBest'),
      t('results.placeOf', { place: formatNumber(standing.place), players: formatNumber(standing.players) }),
      { tone: 'bright' },
    );
  return [againstBest(summary, knownBest), place].filter((item): item is Item => Boolean(item));
}
