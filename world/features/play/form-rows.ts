import { SPLIT_LINES, splitsIn } from '../../../engine/analyst.ts';
import type { Form } from '../../../engine/effort.ts';
import { formatSpan, withSign } from '../../text/format.ts';
import { t } from '../../text/translate.ts';
import { figure, type Item, type Row } from '../../ui/menu.ts';

function finesseFigure({ finesse, finesseFaults: count }: Form): Item {
  const label = count > 0 ? t('results.finesseFaults', { count }) : t('results.finesse');
  // Rounded down, so that only a game without a fault has 100.
  return figure(label, finesse === null ? '–' : `${Math.floor(100 * finesse + 1e-9)}%`);
}

/** The figures that players compare. */
export const formFigures = (form: Form): Item[] => [
  figure(t('results.pace'), form.piecesPerSecond.toFixed(2)),
  figure(t('results.keys'), form.keysPerPiece > 0 ? form.keysPerPiece.toFixed(2) : '–'),
  finesseFigure(form),
  figure(t('results.attack'), form.attackPerMinute.toFixed(1)),
  figure(t('results.vs'), form.vsScore.toFixed(1)),
];

/** Each with its lead over that of `best`, if there is one. The last is the game's time, which is shown anyway. */
export const splitRow = (splits: readonly number[], best: readonly number[] = []): Row =>
  splits.slice(0, splitsIn('sprint') - 1).map((time, index) => {
    const lines = (index + 1) * SPLIT_LINES;
    if (index >= best.length) return figure(t('results.split', { lines }), formatSpan(time, 2));
    const gap = time - best[index];
    const label = t('results.splitAgainst', { lines, gap: withSign(gap, formatSpan(Math.abs(gap), 2)) });
    return figure(label, formatSpan(time, 2), { tone: gap > 0 ? 'warning' : 'good' });
  });
