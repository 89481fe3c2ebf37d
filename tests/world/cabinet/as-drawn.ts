import { within } from '../../../world/cabinet/frames.ts';

/** A sign's frame at the size that its zoom gives it. */
export const asDrawn = (frame) => within(frame, { ...frame, x: 0, y: 0 });
