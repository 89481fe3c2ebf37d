import { CABINET_LAYOUTS } from '../floor-plan/layout.ts';

export interface Listener {
  x: number;
  z: number;
  yaw: number;
  /** The cabinet being played or watched. */
  focus: number | null;
  /** The one or two that a broadcast shows, from left to right. */
  shown?: readonly number[];
}

/** `own` is the focused cabinet and the menus; `others` is the rest of the hall. */
export type Bus = 'own' | 'others';

export interface Panning {
  readonly gain: number;
  /** From -1, left, to 1, right. */
  readonly pan: number;
}

/** Nothing is in one ear only, and the focused game stays in both when the head turns. */
const WIDTH = { own: 0.45, others: 0.85 };
/** Metres within which a cabinet gets no louder. */
const NEAR = 1.8;
/** Metres beyond which it gets no softer, so that a record carries across the hall. */
const FAR = 9;
const WHILE_FOCUSED = 0.3;
const WHILE_WALKING = 0.55;
/** What is left of a sound straight behind, which panning alone cannot tell from one ahead. */
const BEHIND = 0.7;

const NONE: readonly number[] = [];

export function panningOf(cabinet: number | null, bus: Bus, listener: Listener): Panning {
  const { focus, shown = NONE } = listener;
  const level = focus === null && shown.length === 0 ? WHILE_WALKING : WHILE_FOCUSED;
  if (cabinet === null) return { gain: bus === 'own' ? 1 : level, pan: 0 };
  if (bus === 'own' && shown.includes(cabinet))
    return { gain: 1, pan: (2 * shown.indexOf(cabinet) + 1 - shown.length) * WIDTH.own };

  const { centre } = CABINET_LAYOUTS[cabinet].screen;
  const x = centre.x - listener.x;
  const z = centre.z - listener.z;
  const bearing = Math.atan2(x, z) - listener.yaw;
  const distance = Math.sqrt(x * x + z * z);
  // With the head at the glass, a small step would otherwise swing the sound from ear to ear.
  const pan = Math.sin(bearing) * WIDTH[bus] * Math.min(1, distance);
  if (bus === 'own') return { gain: 1, pan };
  const facing = 1 + Math.min(0, Math.cos(bearing)) * (1 - BEHIND);
  return { gain: (level * facing * NEAR) / Math.min(FAR, Math.max(NEAR, distance)), pan };
}
