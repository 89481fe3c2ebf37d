import type { BotWin } from '../../protocol/players.ts';
import type { Database } from '../database.ts';
import type { Tables } from '../schema.ts';

/** For a claimed player. The earliest win of a level is kept; false if that is not this one. */
export async function addBotWin(db: Database, win: Tables['bot_wins']): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('bot_wins')
    .values(win)
    .onConflict((conflict) =>
      conflict
        .columns(['player_hash', 'level'])
        .doUpdateSet({ won_at: win.won_at })
        .where('bot_wins.won_at', '>', win.won_at),
    )
    .executeTakeFirstOrThrow();
  return Boolean(numInsertedOrUpdatedRows);
}

export async function mergeBotWins(db: Database, heir: string, former: string): Promise<void> {
  const wins = await db.deleteFrom('bot_wins').where('player_hash', '=', former).returningAll().execute();
  for (const win of wins) await addBotWin(db, { ...win, player_hash: heir });
}

/** The lowest level first. */
export async function botWinsOf(db: Database, playerHash: string): Promise<BotWin[]> {
  const wins = await db
    .selectFrom('bot_wins')
    .selectAll()
    .where('player_hash', '=', playerHash)
    .orderBy('level')
    .execute();
  return wins.map(({ level, won_at }) => ({ level, wonAt: new Date(won_at).toISOString() }));
}
