import { MODES, type ModeName } from '../../engine/modes.ts';
import type { Rates } from '../../engine/rates.ts';
import type { Rating } from '../../server/protocol/ratings.ts';
import { language, t } from './translate.ts';

const grouped = new Intl.NumberFormat('en');

export function formatNumber(value: number): string {
  // Counters change many times a second, and `Intl` is slow.
  if (!Number.isSafeInteger(value) || value < 0) return grouped.format(value);
  if (value < 1000) return String(value);
  return `${formatNumber(Math.floor(value / 1000))},${String(value % 1000).padStart(3, '0')}`;
}

/** As `1:02.345`, cut to that many decimals. */
export function formatTime(ms: number, decimals: 0 | 1 | 2 | 3 = 3): string {
  const whole = Math.max(0, Math.floor(ms));
  const seconds = String(Math.floor(whole / 1000) % 60).padStart(2, '0');
  const fraction = String(whole % 1000).padStart(3, '0');
  return `${Math.floor(whole / 60_000)}:${seconds}${decimals ? `.${fraction.slice(0, decimals)}` : ''}`;
}

/** The score or the time, whichever ranks the mode. */
export function rankedValue(mode: ModeName, game: { readonly score: number; readonly time: number }): number {
  return MODES[mode].rankedBy === 'time' ? game.time : game.score;
}

export function formatRanked(mode: ModeName, value: number): string {
  return MODES[mode].rankedBy === 'time' ? formatTime(value) : formatNumber(value);
}

export const withSign = (gap: number, size: string): string =>
  `${gap < 0 ? '−' : gap > 0 ? '+' : '±'}${size}`;

/** Under a minute it has only its seconds. */
export const formatSpan = (ms: number, decimals: 2 | 3 = 3): string =>
  formatTime(ms, decimals).replace(/^0:0?/, '');

/** A provisional one ends in a question mark. */
export const formatRating = ({ rating, provisional }: Pick<Rating, 'rating' | 'provisional'>): string =>
  `${Math.round(rating)}${provisional ? '?' : ''}`;

/** Between the figures as they are shown, so that the sum is right. */
export function formatRatingChange({ before, after }: { before: number; after: number }): string {
  const change = Math.round(after) - Math.round(before);
  return withSign(change, String(Math.abs(change)));
}

/** Menus are made afresh many times a second, and making one of these is slow. */
const dateFormats = new Map<string, Intl.DateTimeFormat>();

/** In the device's time zone. Today's has its time in place of its day. */
export function formatDate(iso: string): string {
  const date = new Date(iso);
  const isToday = date.toDateString() === new Date().toDateString();
  const name = `${language()} ${isToday}`;
  if (!dateFormats.has(name))
    dateFormats.set(
      name,
      new Intl.DateTimeFormat(language(), isToday ? { timeStyle: 'short' } : { dateStyle: 'medium' }),
    );
  return dateFormats.get(name)!.format(date);
}

export const formatRates = ({ piecesPerSecond, attackPerMinute, vsScore }: Rates): string =>
  t('versus.rates', {
    pace: piecesPerSecond.toFixed(2),
    attack: attackPerMinute.toFixed(1),
    vs: vsScore.toFixed(1),
  });
