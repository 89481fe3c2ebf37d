import { MODES } from '../../engine/modes.ts';
import type { Standing } from '../protocol/scores.ts';
import type { FinishedGame, SavedGame } from './score-keeper.ts';
import { ALL_TIME, bestMerit, bestMeritBesides, dayOf, offerBest, scoreTable } from './bests.ts';
import type { Database } from './database.ts';

export interface PackedGame {
  /** Null for a match, which has a place in no table. */
  readonly entry: Omit<FinishedGame, 'log'> | null;
  readonly replayId: string;
  readonly gzip: Buffer;
  readonly date: Date;
}

/** What only the transaction that writes a game can know of it. */
export type WrittenGame = Omit<SavedGame, 'standing'> & Pick<Standing, 'previousBest'>;

/**
 * For a transaction. Gives null, and changes nothing, if the game is there already. The replay goes in first:
 * its key makes this wait for an earlier try whose commit is still on its way.
 */
export async function writeGame(db: Database, game: PackedGame): Promise<WrittenGame | null> {
  const { replayId, gzip, date } = game;
  const { numInsertedOrUpdatedRows: inserted } = await db
    .insertInto('replays')
    .values({ id: replayId, gzip })
    .onConflict((conflict) => conflict.column('id').doNothing())
    .executeTakeFirstOrThrow();
  if (!inserted) return null;

  const saved = { replayId, personalBest: false, record: false, tableChanged: false, previousBest: null };
  if (!game.entry) return saved;

  const { options, playerHash, name, device, score, time, lines, level, pieces } = game.entry;
  const { mode } = options;
  const merit = MODES[mode].rankedBy === 'score' ? score : -time;
  const entry = { replay_id: replayId, player_hash: playerHash, mode, merit };
  const day = dayOf(date);
  const details = { name, device, score, time, lines, level, pieces, played_at: date.getTime(), day };
  await db
    .insertInto('scores')
    .values({ ...entry, ...details })
    .execute();
  const beatsAll = merit > (await bestMerit(db, mode));
  for (const period of [ALL_TIME, day]) {
    if (!(await offerBest(db, { ...entry, period }))) continue;
    if (period === ALL_TIME) Object.assign(saved, { personalBest: true, record: beatsAll });
    saved.tableChanged ||= (await scoreTable(db, mode, period)).some((row) => row.replayId === replayId);
  }
  // Last, because the offer has waited for any other save of this player's, whose game then counts as earlier.
  const previous = await bestMeritBesides(db, entry);
  return { ...saved, previousBest: previous === null ? null : Math.abs(previous) };
}
