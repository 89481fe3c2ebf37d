import { sql } from 'kysely';
import { championOf } from '../../tournament/standings.ts';
import { hasStarted, type TournamentRecord, type Who } from '../../tournament/record.ts';
import type { Database } from '../database.ts';
import { Declined } from '../declined.ts';
import { claimPlayers } from '../players/identity.ts';
import type { Packed } from '../saves.ts';
import { writeSet } from '../sets/write-set.ts';
import type { KeptRound, NewReplay } from './tournament-keeper.ts';

// Each of these is for a transaction.

/** False, with nothing changed, if the database has this revision or a later one. */
async function writeRecord(db: Database, hallId: string, record: TournamentRecord): Promise<boolean> {
  const nobody: Record<keyof Who, undefined> = {
    playerHash: undefined,
    name: undefined,
    look: undefined,
    rating: undefined,
  };
  const changing = {
    revision: record.revision,
    title: record.plan.title,
    is_started: hasStarted(record) ? (1 as const) : (0 as const),
    champion: championOf(record),
    changed_at: record.changedAt,
    record: JSON.stringify({ ...record, entries: record.entries.map((entry) => ({ ...entry, ...nobody })) }),
  };
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('tournaments')
    .values({ id: record.id, hall_id: hallId, created_at: record.createdAt, ...changing })
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet(changing).where('tournaments.revision', '<', record.revision),
    )
    .executeTakeFirstOrThrow();
  return Boolean(numInsertedOrUpdatedRows);
}

/** Once a row is there, its player is the database's to say, and a deleted one's name never comes back. */
async function writeCompetitors(db: Database, { id, entries, changedAt }: TournamentRecord): Promise<void> {
  const stored = await db.selectFrom('competitors').select('id').where('tournament_id', '=', id).execute();
  const gone = stored.map((row) => row.id).filter((known) => !entries.some((entry) => entry.id === known));
  if (gone.length > 0)
    await db.deleteFrom('competitors').where('tournament_id', '=', id).where('id', 'in', gone).execute();
  if (entries.length === 0) return;
  const newcomers = entries.filter((entry) => !stored.some((row) => row.id === entry.id));
  await claimPlayers(db, async () => newcomers.flatMap(({ playerHash }) => playerHash ?? []), changedAt);
  const rows = entries.map(({ playerHash, name, look, rating, ...entry }) => ({
    ...{ tournament_id: id, id: entry.id, player_hash: playerHash, name, rating },
    look: JSON.stringify(look),
  }));
  await db
    .insertInto('competitors')
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .columns(['tournament_id', 'id'])
        .doUpdateSet({ name: sql`excluded.name`, look: sql`excluded.look`, rating: sql`excluded.rating` })
        .where('competitors.player_hash', 'is not', null),
    )
    .execute();
}

async function writeRounds(
  db: Database,
  { id, results, phase }: TournamentRecord,
  rounds: readonly KeptRound[],
): Promise<void> {
  for (const round of rounds) {
    await db
      .insertInto('tournament_rounds')
      .values({
        tournament_id: id,
        replay_id: round.replayId,
        number: round.number,
        round: JSON.stringify(round),
      })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  const underWay = Object.values(phase === 'running' ? results : {}).flatMap(
    (result) => (result && !result.decision && result.replayId) || [],
  );
  await db
    .deleteFrom('tournament_rounds')
    .where('tournament_id', '=', id)
    .where('replay_id', 'not in', ['', ...underWay])
    .execute();
}

/** A set that a person played goes into their record too. Nothing is kept of a player who has been deleted. */
async function writeReplay(
  db: Database,
  tournament: string,
  replay: NewReplay,
  packed: Packed,
): Promise<void> {
  const { id, gzip } = packed;
  const competitor = 'game' in replay ? replay.competitor : null;
  if ('set' in replay && replay.set.contenders.some(({ deviceHash }) => deviceHash)) {
    const saved = await writeSet(db, replay.set, packed).catch(async (error: unknown) => {
      if (!(error instanceof Declined)) throw error;
      await db.deleteFrom('sets').where('id', '=', id).execute();
    });
    if (!saved?.replayId) return;
  } else {
    const deleted = db
      .selectFrom('competitors')
      .select('id')
      .where('tournament_id', '=', tournament)
      .where('name', '=', '');
    if ((await deleted.execute()).some((row) => row.id === competitor)) return;
    await db
      .insertInto('replays')
      .values({ id, gzip: gzip! })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  await db
    .insertInto('tournament_replays')
    .values({ replay_id: id, tournament_id: tournament, competitor })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function writeTournament(
  db: Database,
  hallId: string,
  record: TournamentRecord,
  rounds: readonly KeptRound[],
  replays: readonly (readonly [NewReplay, Packed])[],
): Promise<void> {
  if (!(await writeRecord(db, hallId, record))) return;
  await writeCompetitors(db, record);
  await writeRounds(db, record, rounds);
  for (const [replay, packed] of replays) await writeReplay(db, record.id, replay, packed);
}
