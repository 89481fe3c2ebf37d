import * as v from 'valibot';
import { wholeNumber } from '../../engine/replay.ts';
import { WARDROBE, type Outfit } from './outfit.ts';

export const outfitSchema: v.GenericSchema<Outfit> = v.object({
  body: wholeNumber(0, WARDROBE.body - 1),
  face: wholeNumber(0, WARDROBE.face - 1),
  hat: wholeNumber(0, WARDROBE.hat - 1),
});
