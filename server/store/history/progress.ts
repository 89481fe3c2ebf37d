import { effortIn, formOf } from '../../../engine/effort.ts';
import type { ModeName } from '../../../engine/modes.ts';
import { ratesOf } from '../../../engine/rates.ts';
import { PROGRESS_LENGTH, type PlayerProfile, type ProgressPoint } from '../../protocol/players.ts';
import type { Database } from '../database.ts';

type Progress = Pick<PlayerProfile, 'progress' | 'versus'>;

const SETS_IN_FORM = 10;

const pointsOf = <Row extends { played_at: number }>(
  newestFirst: Row[],
  valueOf: (row: Row) => number,
): ProgressPoint[] =>
  newestFirst
    .map((row) => ({ playedAt: new Date(row.played_at).toISOString(), value: valueOf(row) }))
    .reverse();

async function inVersus(db: Database, playerHash: string): Promise<Progress> {
  const latest = db
    .selectFrom('contenders')
    .where('player_hash', '=', playerHash)
    .orderBy('played_at', 'desc')
    .limit(PROGRESS_LENGTH);
  const sets = await latest.selectAll().where('time', '>', 0).execute();
  const rated = await latest
    .select(['played_at', 'rating_after'])
    .where('rating_after', 'is not', null)
    .execute();
  return {
    versus: sets.length > 0 ? formOf(effortIn(sets.slice(0, SETS_IN_FORM))) : null,
    progress: {
      versus: pointsOf(sets, (set) => ratesOf(set).attackPerMinute),
      rating: pointsOf(rated, (set) => set.rating_after!),
    },
  };
}

/** Over the player's latest games in each of these modes. */
export async function progressOf(
  db: Database,
  playerHash: string,
  modes: readonly ModeName[],
): Promise<Progress> {
  const { versus, progress }: Progress = modes.includes('versus')
    ? await inVersus(db, playerHash)
    : { versus: null, progress: {} };
  for (const mode of modes.filter((name) => name !== 'versus')) {
    const games = await db
      .selectFrom('scores')
      .select(['played_at', 'merit'])
      .where('player_hash', '=', playerHash)
      .where('mode', '=', mode)
      .orderBy('played_at', 'desc')
      .limit(PROGRESS_LENGTH)
      .execute();
    progress[mode] = pointsOf(games, ({ merit }) => Math.abs(merit));
  }
  return { versus, progress };
}
