import { randomBytes } from 'node:crypto';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { MODES, type ModeName } from '../../engine/modes.ts';
import type { FinishedGame, SavedGame, ScoreKeeper } from '../hall/services.ts';
import type { Bests, ScoreRow, ScoreTables } from '../protocol/scores.ts';
import type { Database } from './database.ts';
import { patiently } from './patience.ts';

export const TABLE_LENGTH = 10;
export const REPLAY_ID = /[0-9a-f]{24}/;

/** In the server's time zone, so that "today" ends at the host's midnight. */
const dayOf = (date: Date): number =>
  date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate();

async function bestMerit(db: Database, mode: ModeName, playerHash?: string): Promise<number> {
  let query = db.selectFrom('scores').select('merit').where('mode', '=', mode);
  if (playerHash) query = query.where('player_hash', '=', playerHash);
  const best = await query.orderBy('merit', 'desc').limit(1).executeTakeFirst();
  return best?.merit ?? -Infinity;
}

/** Scores and replays. Every query is the same on SQLite and PostgreSQL. */
export class ScoreStore implements ScoreKeeper {
  private readonly saving = new Set<Promise<unknown>>();

  constructor(
    private readonly db: Database,
    private readonly now: () => Date = () => new Date(),
  ) {}

  save(game: FinishedGame): Promise<SavedGame> {
    const saved = this.write(game, this.now()).finally(() => this.saving.delete(saved));
    this.saving.add(saved);
    return saved;
  }

  async bestsOf(playerHash: string): Promise<Bests> {
    const query = this.db
      .selectFrom('scores')
      .select(({ fn }) => ['mode', fn.max('merit').as('merit')])
      .where('player_hash', '=', playerHash)
      .groupBy('mode');
    const rows = await patiently(() => query.execute());
    return Object.fromEntries(rows.map(({ mode, merit }) => [mode, Math.abs(merit)]));
  }

  async tables(mode: ModeName): Promise<ScoreTables> {
    const [allTime, today] = await Promise.all([this.table(mode), this.table(mode, dayOf(this.now()))]);
    return { mode, allTime, today };
  }

  /** The replay's JSON, gzipped. */
  async replay(id: string): Promise<Buffer | null> {
    const query = this.db.selectFrom('replays').select('gzip').where('id', '=', id);
    const row = await patiently(() => query.executeTakeFirst());
    return row ? Buffer.from(row.gzip) : null;
  }

  /** Deletes a replay and its score, or all of that player's scores too. Gives how many games went. */
  remove(id: string, wholePlayer: boolean): Promise<number> {
    return this.transact(async (db) => {
      const games = await db.selectFrom('replays').select('id').where('id', '=', id).execute();
      if (wholePlayer) {
        const player = db.selectFrom('scores').select('player_hash').where('replay_id', '=', id);
        const others = db.selectFrom('scores').where('player_hash', '=', player).where('replay_id', '!=', id);
        games.push(...(await others.select('replay_id as id').execute()));
      }
      for (const game of games) {
        await db.deleteFrom('scores').where('replay_id', '=', game.id).execute();
        await db.deleteFrom('replays').where('id', '=', game.id).execute();
      }
      return games.length;
    });
  }

  /** Made with the database, and so the same in every process that shares it. */
  async hallCodeSecret(): Promise<string> {
    const query = this.db.selectFrom('secrets').select('value').where('name', '=', 'hall codes');
    return (await patiently(() => query.executeTakeFirstOrThrow())).value;
  }

  /** Lets the saves under way finish first. */
  async close(): Promise<void> {
    await Promise.allSettled(this.saving);
    await this.db.destroy();
  }

  private transact<Result>(work: (db: Database) => Promise<Result>): Promise<Result> {
    return patiently(() => this.db.transaction().execute(work));
  }

  private async write(game: FinishedGame, date: Date): Promise<SavedGame> {
    const { playerHash, name, device, replay, score, lines, level, pieces } = game;
    const { mode, end: time } = replay;
    const rankedBy = game.ranked ? MODES[mode].rankedBy : null;
    const replayId = randomBytes(12).toString('hex');
    const packed = await promisify(gzip)(JSON.stringify(replay));

    return this.transact(async (db) => {
      await db.insertInto('replays').values({ id: replayId, gzip: packed }).execute();
      if (!rankedBy) return { replayId, personalBest: false, record: false };

      const merit = rankedBy === 'score' ? score : -time;
      const personalBest = merit > (await bestMerit(db, mode, playerHash));
      const record = personalBest && merit > (await bestMerit(db, mode));
      const who = { player_hash: playerHash, name, device };
      const result = { merit, score, time, lines, level, pieces };
      const when = { played_at: date.getTime(), day: dayOf(date) };
      await db
        .insertInto('scores')
        .values({ replay_id: replayId, mode, ...who, ...result, ...when })
        .execute();
      return { replayId, personalBest, record };
    });
  }

  /** Walks an index from the top, skipping games that their own player has beaten. Ties go to the earlier game. */
  private async table(mode: ModeName, day?: number): Promise<ScoreRow[]> {
    let query = this.db.selectFrom('scores as game').where('mode', '=', mode);
    if (day) query = query.where('day', '=', day);
    const best = query
      .where('replay_id', '=', ({ selectFrom }) => {
        let own = selectFrom('scores as own')
          .select('own.replay_id')
          .whereRef('own.player_hash', '=', 'game.player_hash')
          .where('own.mode', '=', mode);
        // Adding 0 keeps the planner on the player's index rather than the whole day's.
        if (day) own = own.where((row) => row(row('own.day', '+', 0), '=', day));
        return own.orderBy('own.merit', 'desc').orderBy('own.played_at').limit(1);
      })
      .select(['replay_id as replayId', 'name', 'device', 'score', 'time', 'lines', 'level', 'pieces'])
      .select('played_at')
      .orderBy('merit', 'desc')
      .orderBy('played_at')
      .limit(TABLE_LENGTH);
    const rows = await patiently(() => best.execute());
    return rows.map(({ played_at, ...row }) => ({ ...row, playedAt: new Date(played_at).toISOString() }));
  }
}
