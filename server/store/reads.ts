import type { Database } from './database.ts';
import { Lane } from './lane.ts';
import { DEADLINE, whenUnlocked } from './patience.ts';

/** Each kind has connections of its own, and saves have the rest, so that a flood of one starves no other. */
export const READ_LANES = {
  tables: { width: 1, room: 32 },
  // After a restart, everybody in a full hall asks for theirs in every mode at once.
  ownRows: { width: 1, room: 1024 },
  identities: { width: 1, room: 2048 },
  profiles: { width: 1, room: 256 },
  bests: { width: 2, room: 512 },
  places: { width: 1, room: 256 },
  halls: { width: 1, room: 512 },
  brackets: { width: 1, room: 256 },
  replays: { width: 2, room: 256 },
};
type ReadKind = keyof typeof READ_LANES;

/** The queues for reading. A read is refused at once when its queue is full, and within seconds otherwise. */
export class Reads {
  private readonly lanes = Object.fromEntries(
    Object.entries(READ_LANES).map(([kind, { width, room }]) => [kind, new Lane(width, room)]),
  );

  constructor(private readonly db: Database) {}

  run<Result>(kind: ReadKind, query: (db: Database) => Promise<Result>): Promise<Result> {
    const deadline = new AbortController();
    const timer = setTimeout(
      () => deadline.abort(new Error('The database did not answer in time')),
      DEADLINE,
    );
    // Only a transaction carries PostgreSQL's lock timeout.
    const read = (): Promise<Result> => this.db.transaction().setAccessMode('read only').execute(query);
    return this.lanes[kind].run(() => whenUnlocked(read), deadline.signal).finally(() => clearTimeout(timer));
  }
}
