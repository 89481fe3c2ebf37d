import { PEOPLE_AN_ADDRESS } from '../shares/sizes.ts';

/** What one address may ask of one process. A school behind one address stays well inside each. */
export const ADDRESS_LIMITS = {
  /** Of any kind, the page's files included. */
  requestsPerMinute: 30_000,
  joinsPerMinute: 3000,
  /** Tables, replays and players, which reach the database. */
  readsPerMinute: 6000,
  /** In halls at once. */
  people: PEOPLE_AN_ADDRESS,
  /** Open at once. */
  sockets: 2000,
  /** Open at once, of those that it opened as private or by code; and as many that matchmaking opened for it. */
  halls: 100,
};
export type AddressLimits = typeof ADDRESS_LIMITS;

/** For a host who expects another number of people behind one address. More of them get more of everything. */
export function limitsFor(people: number): AddressLimits {
  const scale = Math.max(1, people / PEOPLE_AN_ADDRESS);
  const scaled = Object.entries(ADDRESS_LIMITS).map(([name, most]) => [name, Math.round(most * scale)]);
  return { ...Object.fromEntries(scaled), people };
}

/** Requests that wait their turn: from one address, and on one connection. */
export const MOST_WAITING = 2000;
export const MOST_PIPELINED = 32;
export const MAX_BODY_BYTES = 4096;
/** Enough for the longest list of blocks. */
export const MAX_PREFERENCES_BYTES = 256 * 1024;
/** A request that has not arrived whole by then is dropped. */
export const REQUEST_TIMEOUT = 15_000;
/** So is a connection on which nothing has moved for this long, such as a download that nobody reads. */
export const STALL_TIMEOUT = 60_000;
