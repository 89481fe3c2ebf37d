import { pointOn, type Frame } from '../../../geometry/frame.ts';
import { INK } from '../../../render/inks.ts';
import { Sign } from '../../../render/sign.ts';
import type { Signage } from '../../../render/signage.ts';
import { slotsFor } from './layout.ts';

/** Enough for a window of any shape. */
const SIZE = 16;

/** It must be drawn before what stands in front of it: plates lie in the order of their making. */
export function drawBackdrop(signage: Signage, frame: Frame): void {
  const sign = new Sign(signage, { ...frame, centre: pointOn(frame, 0, 0, -0.2), width: SIZE, height: SIZE });
  sign.backdrop(INK.card, 0.3);
  for (const { x, accent } of slotsFor(2))
    sign.glow({ x: 1.3 * x, y: 0, width: 3.2, height: 3.4 }, accent, 0.6);
  sign.finish();
}
