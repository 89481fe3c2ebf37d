import { buildClouds } from '../realms/clouds/model.ts';
import { buildLanterns } from '../realms/lanterns/model.ts';
import { buildOrbit } from '../realms/orbit/model.ts';
import { buildSea } from '../realms/sea/model.ts';
import type { Built, ModelName } from './built.ts';
import { buildVeil } from './veil.ts';

export const BUILDERS: Record<ModelName, () => Built> = {
  veil: buildVeil,
  sea: buildSea,
  lanterns: buildLanterns,
  clouds: buildClouds,
  orbit: buildOrbit,
};
