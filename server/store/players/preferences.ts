import {
  joined,
  MOST_BLOCKS,
  withChanges,
  type Following,
  type Preferences,
} from '../../protocol/preferences.ts';
import type { Database } from '../database.ts';

export async function preferencesOf(db: Database, playerHash: string): Promise<Preferences | null> {
  const row = await db
    .selectFrom('players')
    .select('preferences')
    .where('player_hash', '=', playerHash)
    .executeTakeFirst();
  return row?.preferences ? (JSON.parse(row.preferences) as Preferences) : null;
}

/** For a transaction that has claimed the player. Gives what they now have. */
export async function changePreferences(
  db: Database,
  playerHash: string,
  { changes, start }: Omit<Following, 'device'>,
): Promise<Preferences | null> {
  const stored = await preferencesOf(db, playerHash);
  const base = stored && start ? joined(stored, start) : (stored ?? start);
  if (!base) return null;
  const changed = withChanges(base, changes);
  const preferences = { ...changed, blocked: changed.blocked.slice(-MOST_BLOCKS) };
  await db
    .updateTable('players')
    .set({ preferences: JSON.stringify(preferences) })
    .where('player_hash', '=', playerHash)
    .execute();
  return preferences;
}
