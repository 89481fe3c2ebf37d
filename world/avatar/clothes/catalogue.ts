import { BODIES } from './bodies.ts';
import { EXPRESSIONS, FACES } from './faces.ts';
import { HATS } from './hats.ts';

export { OVER_EARS } from './hats.ts';

/** All that is not plain, by slot and name. It is fetched when somebody first needs any of it. */
export const CATALOGUE = { body: BODIES, face: { ...FACES, ...EXPRESSIONS }, hat: HATS };
