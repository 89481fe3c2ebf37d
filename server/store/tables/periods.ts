import type { Period } from '../../protocol/scores.ts';

// A period is stored as a number: 0 for all time, a day as YYYYMMDD, and a week as its Monday negated.

export const ALL_TIME = 0;

/** In the server's time zone, so that "today" ends at the host's midnight. */
export const dayOf = (date: Date): number =>
  date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate();

const noonOf = (day: number, daysLater = 0): Date =>
  new Date(Math.floor(day / 10_000), (Math.floor(day / 100) % 100) - 1, (day % 100) + daysLater, 12);

export const weekOf = (day: number): number => -dayOf(noonOf(day, -((noonOf(day).getDay() + 6) % 7)));

/** The first and the last. */
export function daysIn(period: number): [number, number] {
  if (period === ALL_TIME) return [0, 9999_12_31];
  return period > 0 ? [period, period] : [-period, dayOf(noonOf(-period, 6))];
}

export function periodsAt(date: Date): Record<Period, number> {
  const today = dayOf(date);
  return { allTime: ALL_TIME, week: weekOf(today), today };
}
