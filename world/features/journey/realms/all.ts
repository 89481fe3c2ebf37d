import type { RealmName } from '../../../storage/settings.ts';
import { CLOUDS } from './clouds/clouds.ts';
import { LANTERNS } from './lanterns/lanterns.ts';
import { ORBIT } from './orbit/orbit.ts';
import type { Realm } from './realm.ts';
import { SEA } from './sea/sea.ts';

export const REALM_OF: Record<RealmName, Realm> = {
  sea: SEA,
  lanterns: LANTERNS,
  clouds: CLOUDS,
  orbit: ORBIT,
};
