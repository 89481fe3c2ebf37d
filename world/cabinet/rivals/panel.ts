import type { Reach } from '../../geometry/frame.ts';
import type { Point } from '../../geometry/space.ts';
import type { Box, SignFrame } from '../../render/sign.ts';
import type { CabinetSign } from '../readouts/cabinet-sign.ts';
import type { CabinetView } from '../readouts/readout.ts';

/** A match or a race as the local person sees it from one of its cabinets, whether they play there or watch. */
export interface Rivalry {
  readonly own: number;
  /** The other entrants' cabinets; or `SPARE_BOARD` alone, in a race with a ghost. */
  readonly rivals: readonly number[];
  readonly knockedOut: boolean;
  readonly isSeated: boolean;
  /** The width over the height of what the window has free for the game; Infinity in a headset. */
  readonly aspect: number;
  /** Null in a headset. */
  readonly eye: Point | null;
}

/** A sheet of glass that floats at the cabinet. */
export interface Panel {
  readonly frame: SignFrame;
  /** The cabinet whose colour it has. */
  readonly tint: number;
  readonly wells: readonly { readonly cabinet: number; readonly box: Box }[];
  draw(sign: CabinetSign, viewOf: (cabinet: number) => CabinetView): void;
}

/** One way to show a cabinet's rivals. They are on its left, because menus open on the right. */
export interface Arrangement {
  /** How far beyond the screen they seem to go, in metres on the screen. */
  reachOf(rivalry: Rivalry): Reach;
  panelsOf(rivalry: Rivalry): Panel[];
}
