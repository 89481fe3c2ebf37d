import { sql, type RawBuilder } from 'kysely';
import type { Database } from '../database.ts';
import type { Ladder } from '../schema.ts';

type Banded = Ladder & { readonly band: number };

const ROWS_A_STATEMENT = 1000;

/** For the transaction in which those rows went and came. */
export async function recount(db: Database, gone: readonly Banded[], come: readonly Banded[]): Promise<void> {
  const changes = new Map<string, Banded & { players: number }>();
  for (const [index, { mode, period, device, band }] of [...gone, ...come].entries()) {
    const key = `${mode} ${period} ${device} ${band}`;
    const players = (changes.get(key)?.players ?? 0) + (index < gone.length ? -1 : 1);
    changes.set(key, { mode, period, device, band, players });
  }
  // In one order, so that two saves never wait for each other's rows.
  const rows = [...changes.keys()]
    .sort()
    .map((key) => changes.get(key)!)
    .filter(({ players }) => players !== 0);
  for (let at = 0; at < rows.length; at += ROWS_A_STATEMENT) {
    await db
      .insertInto('bands')
      .values(rows.slice(at, at + ROWS_A_STATEMENT))
      .onConflict((conflict) =>
        conflict
          .columns(['mode', 'period', 'device', 'band'])
          .doUpdateSet({ players: sql`bands.players + excluded.players` }),
      )
      .execute();
  }
}

/** How many players are in the bands that pass a condition. */
export const playersIn = (condition: RawBuilder<unknown>): RawBuilder<number> =>
  sql`(select cast(coalesce(sum(bands.players), 0) as bigint) from bands where ${condition})`;
