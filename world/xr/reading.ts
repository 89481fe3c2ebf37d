import type { Placement } from '../../server/protocol/pose.ts';
import type { Ray } from '../body/pointable.ts';
import type { Point } from '../hall/layout.ts';

export interface ControllerState {
  readonly buttons: readonly { readonly value: number }[];
  readonly axes: readonly number[];
}

/** One input source at one moment, in the hall's space. */
export interface Reading {
  /** A source that comes back as a new object has a new id. */
  readonly id: string;
  /** `gaze` is anything that can only select, such as a look and a pinch. */
  readonly kind: 'controller' | 'hand' | 'gaze';
  readonly side: 'left' | 'right' | 'none';
  /** These three are null while it is not tracked. */
  readonly ray: Ray | null;
  /** At the palm, pointing along the ray. */
  readonly grip: Placement | null;
  /** What a drag follows. */
  readonly handle: Point | null;
  readonly pinching: boolean;
  readonly controller: ControllerState | null;
  /** A hand's 25, in WebXR's order. */
  readonly joints: readonly Point[];
}
