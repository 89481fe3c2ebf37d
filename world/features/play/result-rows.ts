import { MODES } from '../../../engine/modes.ts';
import { formatNumber, formatTime } from '../../text/format.ts';
import { t } from '../../text/translate.ts';
import { graphDrawing } from '../../ui/drawing.ts';
import { figure, inRows, note, picture, text, type Row } from '../../ui/menu.ts';
import { formFigures } from './form-rows.ts';
import type { Summary } from './own-game.ts';

const perSecond = (count: number, time: number): number => (1000 * count) / Math.max(time, 1);

export function figureRows({ mode, time, score, pieces, analysis, bestRen, lines }: Summary): Row[] {
  const [placed, ren] = [
    figure(t('results.pieces'), formatNumber(pieces)),
    figure(t('results.bestRen'), formatNumber(bestRen)),
  ];
  if (!MODES[mode].timed) return [[figure(t('results.score'), formatNumber(score)), placed, ren]];
  const figures = [
    figure(t('results.time'), formatTime(time)),
    figure(t('results.lines'), formatNumber(lines)),
    placed,
    ...formFigures(analysis),
    ren,
  ];
  return inRows(figures, 3);
}

/** The graph, whose rule is the game's mean. */
export function paceRows(samples: readonly number[], { pieces, time }: Summary): Row[] {
  if (samples.length === 0) return [];
  const mean = perSecond(pieces, time);
  const [title, peak] = [t('results.graph'), t('results.peak', { pace: Math.max(...samples).toFixed(2) })];
  const style = { size: 'small', tone: 'soft' } as const;
  return [
    [text(title, { ...style, align: 'left' }), text(peak, { ...style, align: 'right' })],
    [picture(graphDrawing(samples, mean), `${title}. ${peak}`)],
  ];
}

export function unrankedNote(why: NonNullable<Summary['unranked']>): Row {
  return note(t('results.unranked', { why: t(`unranked.${why}`) }), 'warning');
}

export function storageNote({ storage, unranked }: Summary): Row | null {
  if (storage === 'failed') return note(t('results.notSaved'), 'warning');
  if (storage === 'pending') return note(t('results.stillSaving'), 'warning');
  if (storage === 'unknown') return note(t('results.maybeSaved'), 'warning');
  if (storage === 'refused') return note(t('results.tooManySaved'), 'warning');
  return unranked && unrankedNote(unranked);
}
