import { MODES } from '../../../engine/modes.ts';
import type { ProgressPoint, Series } from '../../../server/protocol/players.ts';
import { formatDate, formatRanked } from '../../text/format.ts';
import { t } from '../../text/translate.ts';
import { ACCENT, type Drawing } from '../../ui/drawing.ts';
import { figure, picture, text, type Row } from '../../ui/menu.ts';

/** How many games each end's mean is over, at most. */
const SAMPLE = 10;
const [WIDTH, HEIGHT, MARGIN] = [100, 100, 6];

const isRace = (series: Series): boolean => series !== 'rating' && MODES[series].rankedBy === 'time';
const meanOf = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

function formatValue(series: Series, value: number): string {
  if (series === 'rating') return String(Math.round(value));
  return series === 'versus' ? value.toFixed(1) : formatRanked(series, Math.round(value));
}

/** Each game in turn, with the best so far as a stair above them. More merit is higher. */
export function progressDrawing(merits: readonly number[]): Drawing {
  const [least, most] = [Math.min(...merits), Math.max(...merits)];
  const xOf = (index: number): string => ((WIDTH * index) / Math.max(1, merits.length - 1)).toFixed(1);
  const yOf = (merit: number): string =>
    (most === least
      ? HEIGHT / 2
      : MARGIN + ((HEIGHT - 2 * MARGIN) * (most - merit)) / (most - least)
    ).toFixed(1);
  const start = `M0 ${yOf(merits[0])}`;
  const line = `${start}${merits.map((merit, index) => `L${xOf(index)} ${yOf(merit)}`).join('')}H${WIDTH}`;
  let best = -Infinity;
  const stairs = merits.map((merit, index) => (merit > best ? `H${xOf(index)}V${yOf((best = merit))}` : ''));
  const shapes = [
    { path: `${line}V${HEIGHT}H0z`, fill: ACCENT, opacity: 0.22 },
    { path: `${start}${stairs.join('')}H${WIDTH}`, stroke: '#ffd45e', width: 2 },
    { path: line, stroke: ACCENT, width: 3 },
  ];
  return { width: WIDTH, height: HEIGHT, shapes, stretches: true };
}

export function progressRows(series: Series, points: readonly ProgressPoint[]): Row[] {
  const sign = isRace(series) ? -1 : 1;
  const values = points.map(({ value }) => value);
  const merits = values.map((value) => sign * value);
  const show = (value: number): string => formatValue(series, value);
  const [best, worst] = [Math.max(...merits), Math.min(...merits)].map((merit) => show(sign * merit));
  const count = Math.max(1, Math.min(SAMPLE, values.length >> 1));
  const [earlier, lately] = [values.slice(0, count), values.slice(-count)].map(meanOf);
  const range = t('progress.range', { count: points.length, worst, best });
  const small = { size: 'small', tone: 'soft' } as const;
  return [
    [
      figure(t('progress.first', { count }), show(earlier)),
      figure(t('progress.last', { count }), show(lately), {
        tone: sign * (lately - earlier) > 0 ? 'good' : 'plain',
      }),
      figure(t('progress.best'), best),
    ],
    [{ ...picture(progressDrawing(merits), range), isTall: true }],
    [
      text(formatDate(points[0].playedAt), { ...small, align: 'left' }),
      text(formatDate(points.at(-1)!.playedAt), { ...small, align: 'right' }),
    ],
    [text(range, small)],
  ];
}
