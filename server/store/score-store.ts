import { RANKED_MODES, type ModeName } from '../../engine/modes.ts';
import type {
  FinishedGame,
  RecordedMatch,
  GivenName,
  SavedGame,
  SaveWatcher,
  ScoreKeeper,
} from './score-keeper.ts';
import type { Bests, ReplayPlayer, ScoreTables } from '../protocol/scores.ts';
import { ALL_TIME, refillBest, SHOWN_NAME } from './bests.ts';
import type { Database } from './database.ts';
import { HallStore } from './hall-store.ts';
import { Names } from './names.ts';
import { whenUnlocked, within } from './patience.ts';
import { Reads } from './reads.ts';
import { SAVE_LIMITS, Saves, type SaveLimits } from './saves.ts';
import { SharedTables } from './shared-tables.ts';
import { placeOf } from './standing.ts';

export const REPLAY_ID = /[0-9a-f]{24}/;
/** How long the news of a save waits for the player's place in the table. */
const COUNTING_TIME = 2000;

/** Scores, replays and private halls' rules. Every query is the same on SQLite and PostgreSQL. */
export class ScoreStore implements ScoreKeeper {
  readonly halls: HallStore;
  private readonly saves: Saves;
  private readonly names: Names;
  private readonly reads: Reads;
  private readonly shared: SharedTables;

  constructor(
    private readonly db: Database,
    private readonly now: () => Date = () => new Date(),
    limits: SaveLimits = SAVE_LIMITS,
  ) {
    this.saves = new Saves(db, limits);
    this.names = new Names(db, now);
    this.reads = new Reads(db);
    this.halls = new HallStore(db, this.reads);
    this.shared = new SharedTables(this.reads, now);
  }

  save(game: FinishedGame, watcher: SaveWatcher = {}): Promise<SavedGame> {
    const { playerHash } = game;
    const { mode } = game.options;
    return this.saves.add(game, this.now(), watcher).then(async ({ previousBest, ...saved }) => {
      if (saved.tableChanged) this.shared.outdate(mode);
      const place = await this.placeInTime(playerHash, mode);
      return { ...saved, standing: place && { ...place, previousBest } };
    });
  }

  saveMatch(match: RecordedMatch, watcher: SaveWatcher = {}): Promise<string> {
    return this.saves.add(match, this.now(), watcher).then(({ replayId }) => replayId);
  }

  async rename(given: GivenName): Promise<ModeName[]> {
    const changed = await this.names.give(given);
    for (const mode of changed) this.shared.outdate(mode);
    return changed;
  }

  async bestsOf(playerHash: string): Promise<Bests> {
    const rows = await this.reads.run('bests', (db) =>
      db
        .selectFrom('bests')
        .select(['mode', 'merit'])
        .where('player_hash', '=', playerHash)
        .where('period', '=', ALL_TIME)
        .execute(),
    );
    return Object.fromEntries(rows.map(({ mode, merit }) => [mode, Math.abs(merit)]));
  }

  tables(mode: ModeName): Promise<ScoreTables> {
    return this.shared.of(mode);
  }

  /** The replay's JSON, gzipped. */
  async replay(id: string): Promise<Buffer | null> {
    const row = await this.reads.run('replays', (db) =>
      db.selectFrom('replays').select('gzip').where('id', '=', id).executeTakeFirst(),
    );
    return row ? Buffer.from(row.gzip) : null;
  }

  /** Only a ranked game has its player's name stored. */
  async playerOf(replayId: string): Promise<ReplayPlayer | null> {
    const row = await this.reads.run('replays', (db) =>
      db
        .selectFrom('scores')
        .leftJoin('names', 'names.player_hash', 'scores.player_hash')
        .select([SHOWN_NAME, 'device'])
        .where('replay_id', '=', replayId)
        .executeTakeFirst(),
    );
    return row ?? null;
  }

  /** Deletes a replay and its score, or all of that player's scores and their name too. Gives how many games went. */
  async remove(id: string, wholePlayer: boolean): Promise<number> {
    const removed = await this.transact(async (db) => {
      const player = db.selectFrom('scores').select('player_hash').where('replay_id', '=', id);
      const playerBests = db.selectFrom('bests').selectAll().where('player_hash', '=', player);
      const vacated = await playerBests.where('replay_id', '=', id).execute();
      const games = await db.selectFrom('replays').select('id').where('id', '=', id).execute();
      if (wholePlayer) {
        const others = db.selectFrom('scores').where('player_hash', '=', player).where('replay_id', '!=', id);
        games.push(...(await others.select('replay_id as id').execute()));
        await db.deleteFrom('names').where('player_hash', '=', player).execute();
      }
      // Scores and bests go with their replay.
      for (const game of games) await db.deleteFrom('replays').where('id', '=', game.id).execute();
      for (const best of vacated) await refillBest(db, best);
      return games.length;
    });
    for (const mode of RANKED_MODES) this.shared.outdate(mode);
    return removed;
  }

  /** Made with the database, and so the same in every process that shares it. */
  async hallCodeSecret(): Promise<string> {
    const query = this.db.selectFrom('secrets').select('value').where('name', '=', 'hall codes');
    return (await whenUnlocked(() => query.executeTakeFirstOrThrow())).value;
  }

  /** Gives the saves and names under way their last chance first. */
  async close(): Promise<void> {
    await Promise.all([this.saves.finish(), this.names.finish()]);
    await this.db.destroy();
  }

  /** It is counted after the commit, so that it can neither fail a save nor lengthen its hold on the write lock. */
  private placeInTime(playerHash: string, mode: ModeName): ReturnType<typeof placeOf> {
    const counting = this.reads.run('places', (db) => placeOf(db, playerHash, mode));
    return within(COUNTING_TIME, counting, 'The database').catch(() => null);
  }

  private transact<Result>(work: (db: Database) => Promise<Result>): Promise<Result> {
    return whenUnlocked(() => this.db.transaction().execute(work));
  }
}
