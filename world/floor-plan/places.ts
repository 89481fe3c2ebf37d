import { CABINET_LAYOUTS, MIRROR } from './layout.ts';
import { MIRROR_MIDDLE } from './mirror.ts';
import { pointOn, type Frame } from '../geometry/frame.ts';
import type { Spot } from '../geometry/space.ts';
import { keepWalkable } from './walkable.ts';

export const EYE_HEIGHT = 1.6;

export type Place =
  | { readonly kind: 'walking' }
  | { readonly kind: 'mirror'; readonly spot?: Spot }
  | { readonly kind: 'cabinet'; readonly cabinet: number }
  | {
      readonly kind: 'watching';
      readonly frame: Frame;
      readonly wholeWindow: boolean;
      /** Where there is room to stand before it. */
      readonly spot?: Spot;
      readonly from?: Vantage;
    };

/** For a frame that many watch at once. */
interface Vantage {
  /** Where the person stands. */
  readonly spot: Spot;
  /** The height of a flat screen's camera. */
  readonly eye: number;
  /** What nobody may cover, in place of the whole frame. */
  readonly sight: Frame;
}

export function frameOf(place: Exclude<Place, { kind: 'walking' }>): Frame {
  if (place.kind === 'mirror') return MIRROR_MIDDLE;
  return place.kind === 'cabinet' ? CABINET_LAYOUTS[place.cabinet].screen : place.frame;
}

/** Two numbers from -1 to 1 that are a person's own, so that people who go to one place do not stack. */
export type Scatter = readonly [across: number, along: number];

/** Far enough to take in the frame without craning, and to one side of whoever plays there. */
export function viewingSpot(frame: Frame, [across, along]: Scatter): Spot {
  const out = Math.max(1.9, frame.width * 0.7, (frame.centre.y + frame.height / 2 - EYE_HEIGHT) * 1.4);
  const wanted = pointOn(frame, (across < 0 ? -0.55 : 0.55) + across * 0.35, 0, out + (along + 1) * 0.2);
  const { x, z } = keepWalkable(wanted.x, wanted.z);
  return { x, z, yaw: Math.atan2(frame.centre.x - x, frame.centre.z - z) };
}

export function spotBefore(place: Extract<Place, { kind: 'watching' }>, scatter: Scatter): Spot {
  return place.from?.spot ?? place.spot ?? viewingSpot(place.frame, scatter);
}

/** For a headset: left of the middle and turned a little right, between their reflection and the menu beside it. */
export function mirrorSpot([across, along]: Scatter): Spot {
  const { x, z } = pointOn(MIRROR, across * 0.05 - 0.23, 0, 1.25 + along * 0.1);
  return { x, z, yaw: MIRROR.yaw + 0.15 };
}

/** A step back from a cabinet, which leaves it to the next player. */
export function spotBehind(cabinet: number): Spot {
  const { x, z, yaw } = CABINET_LAYOUTS[cabinet].playerSpot;
  return { ...keepWalkable(x - Math.sin(yaw), z - Math.cos(yaw)), yaw };
}
