import type { FrameEvents } from '../../render/frame-events.ts';
import { Seclusion, type SeclusionParts } from './seclusion.ts';

export type { Seclusion };

/** The hall gives way to one cabinet, for whichever feature asks. */
export function addSeclusion(parts: SeclusionParts & { readonly eachFrame: FrameEvents }): Seclusion {
  const seclusion = new Seclusion(parts);
  parts.eachFrame.on('show', () => seclusion.update());
  return seclusion;
}
