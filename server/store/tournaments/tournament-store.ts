import type { SelectQueryBuilder } from 'kysely';
import type { PastTournament } from '../../protocol/tournaments.ts';
import { entryOf, type Entry, type Look, type TournamentRecord } from '../../tournament/record.ts';
import type { Database } from '../database.ts';
import { Lane } from '../lane.ts';
import { DEADLINE, whenUnlocked } from '../patience.ts';
import { playerHashOf } from '../players/identity.ts';
import type { Reads } from '../reads.ts';
import { gzipReplay } from '../replay-gzip.ts';
import type { Packed } from '../saves.ts';
import type { Tables } from '../schema.ts';
import { NOBODY, triesOf } from './competitors.ts';
import { EMPTY_SHELF, PAST_SHOWN } from './tournament-keeper.ts';
import type { KeptRound, NewReplay, Shelf, TournamentChange, TournamentKeeper } from './tournament-keeper.ts';
import { writeTournament } from './write-tournament.ts';

const WRITES_AT_ONCE = 2;

/** With each competitor as the database knows them now, and without the replays that have gone. */
async function readRecord(db: Database, id: string): Promise<TournamentRecord | null> {
  const row = await db.selectFrom('tournaments').select('record').where('id', '=', id).executeTakeFirst();
  if (!row) return null;
  const record = JSON.parse(row.record) as TournamentRecord;
  const people = await db.selectFrom('competitors').selectAll().where('tournament_id', '=', id).execute();
  const named = (entry: Entry): Entry => {
    const who = people.find((person) => person.id === entry.id);
    // They have taken their name off the list since the first of these queries.
    if (!who) return { ...entry, ...NOBODY };
    return {
      ...entry,
      playerHash: who.player_hash,
      name: who.name,
      look: JSON.parse(who.look) as Look,
      rating: who.rating,
    };
  };
  const replays = await db
    .selectFrom('tournament_replays')
    .select('replay_id')
    .where('tournament_id', '=', id)
    .execute();
  const kept = new Set<string | null>(replays.map((replay) => replay.replay_id));
  const ifKept = <Played extends { decision: unknown; replayId: string | null }>(played: Played): Played =>
    !played.decision || kept.has(played.replayId) ? played : { ...played, replayId: null };
  return {
    ...record,
    entries: record.entries.map(named),
    results: Object.fromEntries(
      Object.entries(record.results).map(([fixture, result]) => [fixture, ifKept(result!)]),
    ),
    tries: record.tries.map(ifKept),
  };
}

const latestFirst = (db: Database): SelectQueryBuilder<Tables, 'tournaments', PastTournament> =>
  db
    .selectFrom('tournaments')
    .select(['id', 'title', 'created_at as createdAt'])
    .orderBy('created_at', 'desc');

async function readShelf(db: Database, hallId: string): Promise<Shelf> {
  const ofHall = latestFirst(db).where('hall_id', '=', hallId);
  const latest = await ofHall.limit(1).executeTakeFirst();
  if (!latest) return EMPTY_SHELF;
  const earlier = ofHall.where('id', '!=', latest.id).where('is_started', '=', 1);
  const won = await earlier.select('champion').where('champion', 'is not', null).limit(1).executeTakeFirst();
  const rounds = db.selectFrom('tournament_rounds').select('round').where('tournament_id', '=', latest.id);
  const { champion, ...tournament } = won ?? { champion: null, ...latest };
  const entry = champion && entryOf((await readRecord(db, tournament.id))!, champion);
  return {
    latest: await readRecord(db, latest.id),
    rounds: (await rounds.orderBy('number').execute()).map(({ round }) => JSON.parse(round) as KeptRound),
    past: await earlier.limit(PAST_SHOWN).execute(),
    champion: entry ? { entry, tournament } : null,
  };
}

async function pack(replay: NewReplay, date: Date): Promise<readonly [NewReplay, Packed]> {
  const recording = 'game' in replay ? replay.game : replay.set.replay!;
  return [replay, { id: replay.id, date, gzip: await gzipReplay(recording, date) }];
}

/** Only the one process that has a hall open writes its tournament, so that is stored whole. */
export class TournamentStore implements TournamentKeeper {
  private readonly writes = new Lane(WRITES_AT_ONCE);

  constructor(
    private readonly db: Database,
    private readonly reads: Reads,
  ) {}

  recordOf(id: string): Promise<TournamentRecord | null> {
    return this.reads.run('brackets', (db) => readRecord(db, id));
  }

  shelfOf(hallId: string): Promise<Shelf> {
    return this.reads.run('halls', (db) => readShelf(db, hallId));
  }

  /** For a player's archive: the tournaments that they entered, and their tries' replays. Their sets are among their games. */
  enteredBy(deviceHash: string): Promise<{ tournaments: PastTournament[]; tries: string[] }> {
    return this.reads.run('profiles', async (db) => {
      const playerHash = await playerHashOf(db, deviceHash);
      const entered = db
        .selectFrom('competitors')
        .select('tournament_id')
        .where('player_hash', '=', playerHash);
      return {
        tournaments: await latestFirst(db).where('id', 'in', entered).execute(),
        tries: (await triesOf(db, playerHash).execute()).map((row) => row.replay_id),
      };
    });
  }

  async ratingOf(playerHash: string): Promise<number | null> {
    const row = await this.reads.run('halls', (db) =>
      db.selectFrom('ratings').select('rating').where('player_hash', '=', playerHash).executeTakeFirst(),
    );
    return row ? Math.round(row.rating) : null;
  }

  async keep(hallId: string, { record, rounds, replays }: TournamentChange): Promise<void> {
    const packed = await Promise.all(replays.map((replay) => pack(replay, new Date(record.changedAt))));
    const write = (): Promise<void> =>
      this.db.transaction().execute((db) => writeTournament(db, hallId, record, rounds, packed));
    await this.writes.run(() => whenUnlocked(write), AbortSignal.timeout(DEADLINE));
  }
}
