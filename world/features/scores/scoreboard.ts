import { createNanoEvents } from 'nanoevents';
import { MODES, RANKED_MODES, type ModeName } from '../../../engine/modes.ts';
import { TABLES_LIFE, type Bests, type ScoreRow, type ScoreTables } from '../../../server/protocol/scores.ts';
import { fetchScores } from '../../net/api.ts';
import type { Connection } from '../../net/connection.ts';
import type { Roster } from '../../net/entities/roster.ts';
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

interface ShownTables extends ScoreTables {
  readonly allTime: readonly ShownRow[];
  readonly today: readonly ShownRow[];
}

/** The high-score tables and the person's own bests, as last heard. */
export class Scoreboard {
  readonly events = createNanoEvents<{ change(): void }>();
  tables: Partial<Record<ModeName, ShownTables>> = {};
  private readonly heard = new Map<ModeName, ScoreTables>();
  private readonly bests: Bests = {};
  /** In the order in which they changed. */
  private readonly outdated = new Set<ModeName>();
  private isCatchingUp = false;

  constructor(
    private readonly connection: Pick<Connection, 'events' | 'online'>,
    private readonly roster: Pick<Roster, 'events' | 'me' | 'namerWith'>,
    isLooking: () => boolean,
  ) {
    connection.events.on('welcome', () => this.refreshAll());
    connection.events.on('scored', ({ mode }) => this.outdate([mode]));
    connection.events.on('renamed', ({ modes }) => this.outdate(modes));
    roster.events.on('names', this.showNames);
    connection.events.on('bests', (bests) => this.improve(bests));
    // The hall that one goes on to has read the bests before the last hall stored this one.
    connection.events.on('result', (result) => {
      if (result.personalBest) this.improve({ [result.mode]: rankedValue(result.mode, result) });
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
    const nameOf = roster.namerWith(
      [...heard.values()].flatMap(({ allTime, today }) => [...allTime, ...today]),
    );
    const show = (row: ScoreRow): ShownRow => ({
      ...row,
      name: nameOf(row),
      isOwn: row.tag === roster.me?.tag,
    });
    const tables: Scoreboard['tables'] = {};
    for (const [mode, { allTime, today }] of heard)
      tables[mode] = { mode, allTime: allTime.map(show), today: today.map(show) };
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
    const tables = await fetchScores(mode).catch(() => null);
    if (!tables) return false;
    this.heard.set(mode, tables);
    this.showNames();
    return true;
  }
}
