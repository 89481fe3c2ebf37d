import type { Expression } from 'kysely';
import type { ModeName } from '../../../engine/modes.ts';
import type { RatingRow, RatingTable } from '../../protocol/ratings.ts';
import {
  PERIODS,
  TABLE_LENGTH,
  type Period,
  type ScoreTables,
  type TableScope,
} from '../../protocol/scores.ts';
import type { Database } from '../database.ts';
import { Declined } from '../declined.ts';
import { isOfHall } from '../hall-people.ts';
import { playerHashOf, playerOn } from '../players/identity.ts';
import type { Reads } from '../reads.ts';
import type { Ladder } from '../schema.ts';
import { leaders, placedRating } from '../sets/ratings.ts';
import { periodsAt } from './periods.ts';
import { hallTable, scoreRowOf, scoreTable } from './score-table.ts';
import { SharedReadings } from './shared-readings.ts';
import { placedBests } from './standing.ts';

type OwnRows = NonNullable<ScoreTables['own']>;

/** The tables of scores and of ratings. An `asker` is a device's hash, whose player's own rows are added. */
export class TableStore {
  private readonly scoreReadings: SharedReadings<ScoreTables>;
  private readonly ratingReadings: SharedReadings<RatingRow[]>;

  constructor(
    private readonly reads: Reads,
    private readonly now: () => Date,
  ) {
    this.scoreReadings = new SharedReadings(reads);
    this.ratingReadings = new SharedReadings(reads);
  }

  async scores(mode: ModeName, { device, hall }: TableScope = {}, asker?: string): Promise<ScoreTables> {
    const ladders = { mode, device: device ?? ('' as const) };
    if (hall !== undefined) return this.reads.run('ownRows', (db) => this.ofHall(db, ladders, hall, asker));
    const shared = this.scoreReadings.of(`${mode} ${ladders.device}`, async (db) => {
      const tables = await this.eachPeriod((period) => scoreTable(db, { ...ladders, period }));
      return { mode, ...tables };
    });
    const [tables, own] = await Promise.all([
      shared,
      this.ownPart(asker, (db, player) => this.ownRows(db, ladders, player)),
    ]);
    return { ...tables, ...own };
  }

  async ratings(asker?: string): Promise<RatingTable> {
    const [ratings, own] = await Promise.all([
      this.ratingReadings.of('', leaders),
      this.ownPart(asker, placedRating),
    ]);
    return { ratings, ...own };
  }

  /** Versus stands for the ratings, and no mode for every table. */
  outdate(mode?: ModeName): void {
    this.scoreReadings.outdate(mode);
    if (!mode || mode === 'versus') this.ratingReadings.outdate();
  }

  /** Nobody shares this read, so a crowd may swamp it. The table is then given without it. */
  private async ownPart<Own>(
    asker: string | undefined,
    query: (db: Database, playerHash: Expression<string>) => Promise<Own>,
  ): Promise<{ own?: Own }> {
    if (!asker) return {};
    const reading = this.reads.run('ownRows', async (db) => ({
      own: await query(db, playerOn(asker)),
    }));
    return reading.catch(() => ({}));
  }

  private async eachPeriod<Rows>(read: (period: number) => Promise<Rows>): Promise<Record<Period, Rows>> {
    const { allTime, week, today } = periodsAt(this.now());
    return { allTime: await read(allTime), week: await read(week), today: await read(today) };
  }

  private async ownRows(
    db: Database,
    { mode, device }: Omit<Ladder, 'period'>,
    playerHash: Expression<string>,
  ): Promise<OwnRows> {
    const periods = periodsAt(this.now());
    const bests = await placedBests(db, playerHash, {
      modes: [mode],
      periods: Object.values(periods),
      device,
    });
    return Object.fromEntries(
      bests.map((best) => [
        PERIODS.find((name) => periods[name] === best.period),
        { ...scoreRowOf(best), place: best.place, players: best.players },
      ]),
    );
  }

  private async ofHall(
    db: Database,
    ladders: Omit<Ladder, 'period'>,
    hall: string,
    asker?: string,
  ): Promise<ScoreTables> {
    const playerHash = asker && (await playerHashOf(db, asker));
    if (!playerHash || !(await isOfHall(db, hall, playerHash)))
      throw new Declined('private', "A private hall's tables are for its own people.");
    const whole = await this.eachPeriod((period) => hallTable(db, { ...ladders, period }, hall));
    const top = (period: Period): ScoreTables[Period] => whole[period].slice(0, TABLE_LENGTH).map(scoreRowOf);
    const own: OwnRows = {};
    for (const period of PERIODS) {
      const games = whole[period];
      const index = games.findIndex((game) => game.player_hash === playerHash);
      if (index >= 0) own[period] = { ...scoreRowOf(games[index]), place: index + 1, players: games.length };
    }
    return { mode: ladders.mode, allTime: top('allTime'), week: top('week'), today: top('today'), own };
  }
}
