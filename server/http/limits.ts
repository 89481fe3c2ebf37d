/** What one address may ask of one process. A school behind one address stays well inside each. */
export const ADDRESS_LIMITS = {
  /** Of any kind, the page's files included. */
  requestsPerMinute: 30_000,
  joinsPerMinute: 3000,
  /** Score tables and replays, which reach the database. */
  readsPerMinute: 6000,
  /** Open at once. */
  sockets: 2000,
  /** Open at once, of those that it opened as private or by code. */
  halls: 100,
};
export type AddressLimits = typeof ADDRESS_LIMITS;

export const MAX_BODY_BYTES = 4096;
/** A request that has not arrived whole by then is dropped. */
export const REQUEST_TIMEOUT = 15_000;
/** So is a connection on which nothing has moved for this long, such as a download that nobody reads. */
export const STALL_TIMEOUT = 60_000;
