import { sql } from 'kysely';
import type { ModeName } from '../../../engine/modes.ts';
import type { PlayerProfile, PlayTotals } from '../../protocol/players.ts';
import type { Database } from '../database.ts';

const COUNTS = ['games', 'wins', 'time', 'lines', 'pieces'] as const;
const SUMS = Object.fromEntries(COUNTS.map((name) => [name, sql.raw(`totals.${name} + excluded.${name}`)]));

export async function addToTotals(
  db: Database,
  player_hash: string,
  mode: ModeName,
  counts: PlayTotals,
): Promise<void> {
  await db
    .insertInto('totals')
    .values({ ...counts, player_hash, mode })
    .onConflict((conflict) => conflict.columns(['player_hash', 'mode']).doUpdateSet(SUMS))
    .execute();
}

export async function totalsOf(db: Database, playerHash: string): Promise<PlayerProfile['totals']> {
  const rows = await db
    .selectFrom('totals')
    .select(['mode', ...COUNTS])
    .where('player_hash', '=', playerHash)
    .where('games', '>', 0)
    .execute();
  return Object.fromEntries(rows.map(({ mode, ...counts }) => [mode, counts]));
}

export const gamesPlayedBy = async (db: Database, playerHash: string): Promise<number> =>
  Object.values(await totalsOf(db, playerHash)).reduce((sum, { games }) => sum + games, 0);
