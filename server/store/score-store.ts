import type { ModeName } from '../../engine/modes.ts';
import type { Bests, Place, ReplayPlayer } from '../protocol/scores.ts';
import type { Database } from './database.ts';
import { HallStore } from './hall-store.ts';
import { ProfileStore } from './history/profile-store.ts';
import { OldGames } from './history/workings.ts';
import { Names } from './names.ts';
import { whenUnlocked, within } from './patience.ts';
import { removeGame } from './players/erase.ts';
import { playerHashesOf, playerOn } from './players/identity.ts';
import { PlayerStore } from './players/player-store.ts';
import { Reads } from './reads.ts';
import { SAVE_LIMITS, Saves, type SaveLimits } from './saves.ts';
import type {
  FinishedGame,
  FinishedSet,
  GivenName,
  SavedGame,
  SavedSet,
  SaveWatcher,
  ScoreKeeper,
} from './score-keeper.ts';
import { writeSet } from './sets/write-set.ts';
import { ALL_TIME } from './tables/periods.ts';
import { SHOWN_NAME } from './tables/score-table.ts';
import { placedBests } from './tables/standing.ts';
import { TableStore } from './tables/table-store.ts';
import { TournamentStore } from './tournaments/tournament-store.ts';
import { writeGame } from './write-game.ts';

export const REPLAY_ID = /[0-9a-f]{24}/;
/** How long the news of a save waits for the player's place in the table. */
const COUNTING_TIME = 2000;

/** All that is stored: players, their games, and private halls' rules and tournaments. Every query is the same on SQLite and PostgreSQL. */
export class ScoreStore implements ScoreKeeper {
  readonly halls: HallStore;
  readonly players: PlayerStore;
  readonly profiles: ProfileStore;
  readonly tables: TableStore;
  readonly tournaments: TournamentStore;
  private readonly saves: Saves;
  private readonly names: Names;
  private readonly reads: Reads;

  constructor(
    private readonly db: Database,
    private readonly now: () => Date = () => new Date(),
    limits: SaveLimits = SAVE_LIMITS,
  ) {
    const reads = (this.reads = new Reads(db));
    this.saves = new Saves(db, limits);
    this.names = new Names(db, now);
    this.halls = new HallStore(db, reads);
    this.tables = new TableStore(reads, now);
    this.tournaments = new TournamentStore(db, reads);
    this.players = new PlayerStore(db, reads, now, () => this.tables.outdate());
    this.profiles = new ProfileStore(reads, new OldGames(db, (id) => this.replay(id)));
  }

  save({ log, ...game }: FinishedGame, watcher: SaveWatcher = {}): Promise<SavedGame> {
    const { options, time } = game;
    const saving = this.saves.add(
      { options, log, time },
      this.now(),
      (db, packed) => writeGame(db, game, packed),
      watcher,
    );
    return saving.then(async ({ previousBest, playerHash, ...saved }) => {
      this.tables.outdate(options.mode);
      const place = await this.placeInTime(playerHash, options.mode);
      return { ...saved, standing: place && { ...place, previousBest } };
    });
  }

  saveSet({ replay, ...set }: FinishedSet, watcher: SaveWatcher = {}): Promise<SavedSet> {
    const saving = this.saves.add(replay, this.now(), (db, packed) => writeSet(db, set, packed), watcher);
    return saving.finally(() => this.tables.outdate('versus'));
  }

  async rename(given: GivenName): Promise<ModeName[]> {
    const changed = await this.names.give(given);
    for (const mode of changed) this.tables.outdate(mode);
    return changed;
  }

  async bestsOf(deviceHash: string): Promise<Bests> {
    const rows = await this.reads.run('bests', (db) =>
      db
        .selectFrom('bests')
        .select(['mode', 'merit'])
        .where('player_hash', '=', playerOn(deviceHash))
        .where('period', '=', ALL_TIME)
        .where('device', '=', '')
        .execute(),
    );
    return Object.fromEntries(rows.map(({ mode, merit }) => [mode, Math.abs(merit)]));
  }

  playersOn(deviceHashes: readonly string[]): Promise<string[]> {
    return this.reads.run('identities', (db) => playerHashesOf(db, deviceHashes));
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

  /** Deletes a replay and its score, or all of that player's games and their name too. Gives how many games went. */
  async remove(id: string, wholePlayer: boolean): Promise<number> {
    const removal = (db: Database): Promise<number> => removeGame(db, id, wholePlayer, +this.now());
    return whenUnlocked(() => this.db.transaction().execute(removal)).finally(() => this.tables.outdate());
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
  private async placeInTime(playerHash: string, mode: ModeName): Promise<Place | null> {
    const counting = this.reads.run('places', (db) =>
      placedBests(db, playerHash, { modes: [mode], periods: [ALL_TIME], device: '' }),
    );
    const [best] = await within(COUNTING_TIME, counting, 'The database').catch(() => []);
    return best ? { place: best.place, players: best.players } : null;
  }
}
