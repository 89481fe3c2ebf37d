import type { RealmName } from '../../storage/settings.ts';

export interface Music {
  /** Where the person's game is, whose tune they play; null in the hall. */
  realm: () => RealmName | null;
  /** Where it will be next, so that its tune is ready by then. */
  nextRealm: () => RealmName | null;
}

/** Music that follows the game. */
export function addMusic(): Music {
  return { realm: () => null, nextRealm: () => null };
}
