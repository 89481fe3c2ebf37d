import { sql } from 'kysely';
import * as v from 'valibot';
import type { Database } from './database.ts';
import { NO_RULES, type HallKeeper, type HallRules } from './hall-keeper.ts';
import { addToHall, dropFromHall } from './hall-people.ts';
import { Lane } from './lane.ts';
import { PATIENCE, whenUnlocked } from './patience.ts';
import { playerHashOf } from './players/identity.ts';
import type { Reads } from './reads.ts';

const listed = { playerHash: v.string(), name: v.string() };

/** Rules that cannot be read keep their hall shut, since they may have held a lock. */
const rulesSchema: v.GenericSchema<unknown, Omit<HallRules, 'changedAt'>> = v.object({
  code: v.nullable(v.string()),
  replacements: v.number(),
  locked: v.boolean(),
  allMuted: v.boolean(),
  houseBots: v.boolean(),
  // Earlier releases stored none.
  voicesOnStream: v.optional(v.boolean(), false),
  coHosts: v.array(v.object(listed)),
  muted: v.array(v.object(listed)),
  removed: v.array(v.object({ ...listed, keyHash: v.string() })),
  guests: v.array(v.string()),
});

async function writeRules(db: Database, id: string, { changedAt, ...rules }: HallRules): Promise<void> {
  await db
    .insertInto('halls')
    .values({ id, rules: JSON.stringify(rules), changed_at: changedAt })
    .onConflict((conflict) =>
      conflict
        .column('id')
        .doUpdateSet({ rules: sql`excluded.rules`, changed_at: sql`excluded.changed_at` })
        .whereRef('halls.changed_at', '<', 'excluded.changed_at'),
    )
    .execute();
  await dropFromHall(
    db,
    id,
    'in',
    rules.removed.map(({ playerHash }) => playerHash),
  );
  if (rules.code === null) return;
  const { numInsertedOrUpdatedRows: isNewCode } = await db
    .insertInto('hall_codes')
    .values({ code: rules.code, hall_id: id })
    .onConflict((conflict) => conflict.column('code').doNothing())
    .executeTakeFirstOrThrow();
  // Whoever came by a leaked invite goes with it.
  if (isNewCode) await dropFromHall(db, id, 'not in', rules.guests);
}

/** Private halls' rules and people. Only the one process that has a hall open writes its rules, so they are stored whole. */
export class HallStore implements HallKeeper {
  private readonly writes = new Lane(1);

  constructor(
    private readonly db: Database,
    private readonly reads: Reads,
  ) {}

  async idOf(code: string): Promise<string> {
    const row = await this.reads.run('halls', (db) =>
      db.selectFrom('hall_codes').select('hall_id').where('code', '=', code).executeTakeFirst(),
    );
    return row?.hall_id ?? code;
  }

  async rulesOf(id: string): Promise<HallRules> {
    const row = await this.reads.run('halls', (db) =>
      db.selectFrom('halls').selectAll().where('id', '=', id).executeTakeFirst(),
    );
    if (!row) return NO_RULES;
    const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), rulesSchema), row.rules);
    // Valibot's own error would carry the hall's code into the log.
    if (!parsed.success) throw new Error("A private hall's stored rules are damaged");
    return { ...parsed.output, changedAt: row.changed_at };
  }

  keep(id: string, rules: HallRules): Promise<void> {
    return this.write((db) => writeRules(db, id, rules));
  }

  welcome(id: string, deviceHash: string): Promise<void> {
    return this.write(async (db) => addToHall(db, id, await playerHashOf(db, deviceHash), Date.now()));
  }

  private write(work: (db: Database) => Promise<void>): Promise<void> {
    const write = (): Promise<void> => this.db.transaction().execute(work);
    return this.writes.run(() => whenUnlocked(write), AbortSignal.timeout(PATIENCE));
  }
}
