/** All in milliseconds. */
export interface Handling {
  /** From a sideways press to its first repeat. */
  readonly das: number;
  /** Between repeats; 0 slides as far as it goes. */
  readonly arr: number;
  /** Between soft drop rows; 0 falls to rest. */
  readonly softDrop: number;
  /** Repeats wait this long after a spawn or a turn. */
  readonly dcd: number;
  /** Hard drop is ignored this long after a piece locked by itself. */
  readonly dropGuard: number;
}

export const DEFAULT_HANDLING: Handling = { das: 167, arr: 33, softDrop: 33, dcd: 0, dropGuard: 100 };
export const UDORIS_HANDLING: Handling = { das: 211, arr: 44, softDrop: 44, dcd: 0, dropGuard: 0 };

export const HANDLING_RANGES: Record<keyof Handling, readonly [min: number, max: number]> = {
  das: [17, 500],
  arr: [0, 200],
  softDrop: [0, 200],
  dcd: [0, 333],
  dropGuard: [0, 333],
};
