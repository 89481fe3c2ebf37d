/** For a timer that is not set: twelve days on. Infinity would make every time a float, and replays a tenth slower. */
export const NEVER = 0x3fff_ffff;

/** As `Math.min`, without the cost of its care for NaN and -0. */
export const sooner = (a: number, b: number): number => (a < b ? a : b);

/** A mode's time, which may be Infinity, as a timer's. */
export const asTimer = (time: number): number => sooner(time, NEVER) | 0;
