import { MODES } from '../../engine/modes.ts';
import type { Standing } from '../protocol/scores.ts';
import type { Database } from './database.ts';
import { Declined } from './declined.ts';
import { addToTotals } from './history/totals.ts';
import { claimPlayers, traceDevice } from './players/identity.ts';
import type { Packed } from './saves.ts';
import type { FinishedGame, SavedGame } from './score-keeper.ts';
import { bestMerit, offerBests } from './tables/bests.ts';
import { periodsAt } from './tables/periods.ts';
import { scoreTable } from './tables/score-table.ts';

/** What only the transaction that writes a game can know of it. */
type WrittenGame = Omit<SavedGame, 'standing'> & Pick<Standing, 'previousBest'> & { playerHash: string };

async function playerOf(db: Database, { deviceHash, knownAs }: Omit<FinishedGame, 'log'>): Promise<string> {
  const traced = await traceDevice(db, deviceHash, knownAs);
  if (traced) return traced.now;
  throw new Declined('notFound', 'Its player has been deleted.');
}

/**
 * For a transaction. Gives null, and changes nothing, if the game is there already. The replay goes in first:
 * its key makes this wait for an earlier try whose commit is still on its way.
 */
export async function writeGame(
  db: Database,
  game: Omit<FinishedGame, 'log'>,
  { id, gzip, date }: Packed,
): Promise<WrittenGame | null> {
  const { numInsertedOrUpdatedRows: inserted } = await db
    .insertInto('replays')
    .values({ id, gzip: gzip! })
    .onConflict((conflict) => conflict.column('id').doNothing())
    .executeTakeFirstOrThrow();
  if (!inserted) return null;

  const { options, name, device, score, time, lines, level, pieces, workings } = game;
  const { mode } = options;
  const [playerHash] = await claimPlayers(db, async () => [await playerOf(db, game)], date.getTime());
  const merit = MODES[mode].rankedBy === 'score' ? score : -time;
  const entry = { replay_id: id, mode, merit, played_at: date.getTime() };
  const periods = periodsAt(date);
  const details = { name, device, score, time, lines, level, pieces, workings: JSON.stringify(workings) };
  await db
    .insertInto('scores')
    .values({ ...entry, ...details, player_hash: playerHash, day: periods.today })
    .execute();
  await addToTotals(db, playerHash, mode, { games: 1, wins: 0, time, lines, pieces });

  const [highest, previous] = [await bestMerit(db, mode), await bestMerit(db, mode, playerHash)];
  const offers = Object.values(periods).flatMap((period) => [
    { ...entry, period, device },
    { ...entry, period, device: '' as const },
  ]);
  let tableChanged = false;
  for (const best of await offerBests(db, playerHash, offers)) {
    // Pages keep only the tables of all time and of today up to date.
    if (best.device || best.period === periods.week) continue;
    tableChanged ||= (await scoreTable(db, best)).some((row) => row.replayId === id);
  }
  const [personalBest, record] = [previous, highest].map((best) => best === null || merit > best);
  return {
    replayId: id,
    playerHash,
    personalBest,
    record,
    tableChanged,
    previousBest: previous && Math.abs(previous),
  };
}
