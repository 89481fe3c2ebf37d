import { EXPRESSIONS, FACES } from './faces.ts';
import type { Slot, Tailor } from './fitting.ts';

/** All that is not plain, by slot and name. It is fetched when somebody first needs any of it. */
export const CATALOGUE: Partial<Record<Slot, Record<string, Tailor>>> = {
  face: { ...FACES, ...EXPRESSIONS },
};
