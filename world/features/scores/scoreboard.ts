import { createNanoEvents } from 'nanoevents';
import { MODES, RANKED_MODES, type ModeName } from '../../../engine/modes.ts';
import {
  PERIODS,
  TABLES_LIFE,
  type Bests,
  type Period,
  type Place,
  type ScoreRow,
  type ScoreTables,
} from '../../../server/protocol/scores.ts';
import type { Connection } from '../../net/connection.ts';
import type { Roster } from '../../net/entities/roster.ts';
import type { PlayerApi } from '../../net/player-api.ts';
import type { Namer } from '../../text/names.ts';
import { rankedValue } from '../../text/format.ts';

/** Other halls add scores without telling this one, and "today" ends. */
const REFRESH_INTERVAL = 120_000;
/** Between the reads that new scores cause. A party shares one address's allowance, and all hear of each. */
const READ_INTERVAL = 4000;

const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Its `name` is as it is shown. */
export interface ShownRow extends ScoreRow {
  readonly isOwn: boolean;
}

export interface ShownTables extends Record<Period, readonly ShownRow[]> {
  /** Null if the server could not say. */
  readonly own: Partial<Record<Period, ShownRow & Place>> | null;
}

export const rowsIn = (tables: ScoreTables): ScoreRow[] => PERIODS.flatMap((period) => tables[period]);

export function shownTables(
  { allTime, week, today, own }: ScoreTables,
  nameOf: Namer,
  ownTag?: string,
): ShownTables {
  const show = <Row extends ScoreRow>(row: Row): Row & ShownRow => ({
    ...row,
    name: nameOf(row),
    isOwn: row.tag === ownTag,
  });
  return {
    ...{ allTime: allTime.map(show), week: week.map(show), today: today.map(show) },
    own: own ? Object.fromEntries(Object.entries(own).map(([period, row]) => [period, show(row)])) : null,
  };
}

/** The high-score tables and the person's own bests, as last heard. */
export class Scoreboard {
  readonly events = createNanoEvents<{ change(): void }>();
  tables: Partial<Record<ModeName, ShownTables>> = {};
  private readonly heard = new Map<ModeName, ScoreTables>();
  private bests: Bests = {};
  /** In the order in which they changed. */
  private readonly outdated = new Set<ModeName>();
  private isCatchingUp = false;

  constructor(
    private readonly connection: Pick<Connection, 'events' | 'online'>,
    private readonly roster: Pick<Roster, 'events' | 'me' | 'namerWith'>,
    private readonly api: Pick<PlayerApi, 'events' | 'get'>,
    isLooking: () => boolean,
  ) {
    api.events.on('playerChanged', () => {
      this.bests = {};
      this.tables = {};
      this.refreshAll();
    });
    connection.events.on('welcome', () => this.refreshAll());
    connection.events.on('scored', ({ mode }) => this.outdate([mode]));
    connection.events.on('renamed', ({ modes }) =>
      this.outdate(RANKED_MODES.filter((mode) => modes.includes(mode))),
    );
    roster.events.on('names', this.showNames);
    connection.events.on('bests', (bests) => this.improve(bests));
    // The hall that one goes on to has read the bests before the last hall stored this one.
    connection.events.on('result', (result) => {
      if (result.personalBest) this.improve({ [result.mode]: rankedValue(result.mode, result) });
      // One's own row may have moved, though no leader's has.
      if (result.storage === 'saved') this.outdate([result.mode]);
    });
    setInterval(() => this.connection.online && isLooking() && this.refreshAll(), REFRESH_INTERVAL);
  }

  ownBest(mode: ModeName): number | undefined {
    return this.bests[mode];
  }

  hallBest(mode: ModeName): ShownRow | undefined {
    return this.tables[mode]?.allTime[0];
  }

  refreshAll(): void {
    for (const mode of RANKED_MODES) void this.refresh(mode);
  }

  /** A name is told apart from those in every table and in the hall, which a cabinet shows side by side. */
  readonly showNames = (): void => {
    const { roster, heard } = this;
    const nameOf = roster.namerWith([...heard.values()].flatMap(rowsIn));
    const tables: Scoreboard['tables'] = {};
    for (const [mode, its] of heard) tables[mode] = shownTables(its, nameOf, roster.me?.tag);
    if (JSON.stringify(tables) === JSON.stringify(this.tables)) return;
    this.tables = tables;
    this.events.emit('change');
  };

  private outdate(modes: readonly ModeName[]): void {
    for (const mode of modes) this.outdated.add(mode);
    if (!this.isCatchingUp) void this.catchUp();
  }

  private improve(heard: Bests): void {
    const { bests } = this;
    for (const mode of RANKED_MODES) {
      const values = [bests[mode], heard[mode]].filter((value) => value !== undefined);
      if (values.length > 0) bests[mode] = (MODES[mode].rankedBy === 'time' ? Math.min : Math.max)(...values);
    }
    this.events.emit('change');
  }

  private async catchUp(): Promise<void> {
    this.isCatchingUp = true;
    for (const mode of this.outdated) {
      // A score that comes during the wait puts the mode in line again.
      this.outdated.delete(mode);
      // The request may reach another process, which has the old table for this long.
      await sleep(TABLES_LIFE);
      if (!(await this.refresh(mode)) && this.connection.online) this.outdated.add(mode);
      await sleep(READ_INTERVAL - TABLES_LIFE);
    }
    this.isCatchingUp = false;
  }

  private async refresh(mode: ModeName): Promise<boolean> {
    // The old table stays up while the server cannot give a new one.
    const tables = await this.api.get<ScoreTables>('/scores', { mode }).catch(() => null);
    if (!tables) return false;
    this.heard.set(mode, tables);
    this.showNames();
    // It may have been played on another device.
    const best = tables.own?.allTime && rankedValue(mode, tables.own.allTime);
    if (best !== undefined && best !== this.bests[mode]) this.improve({ [mode]: best });
    return true;
  }
}
