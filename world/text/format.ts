import { MODES, type ModeName } from '../../engine/modes.ts';

const grouped = new Intl.NumberFormat('en');

export function formatNumber(value: number): string {
  return grouped.format(value);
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
