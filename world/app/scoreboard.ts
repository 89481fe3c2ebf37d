import { RANKED_MODES, type ModeName } from '../../engine/modes.ts';
import type { Bests, ScoreTables } from '../../server/protocol/scores.ts';
import type { Screens } from '../cabinet/screens.ts';
import { fetchScores } from '../net/api.ts';
import type { Connection } from '../net/connection.ts';

/** Other halls add scores without telling this one, and "today" ends. */
const REFRESH_INTERVAL = 120_000;

/** The high-score tables and the person's own bests, as last heard. */
export class Scoreboard {
  readonly tables: Partial<Record<ModeName, ScoreTables>> = {};
  bests: Bests = {};

  constructor(
    private readonly connection: Connection,
    private readonly screens: Screens,
  ) {
    connection.events.on('welcome', () => this.refreshAll());
    connection.events.on('scored', ({ mode }) => void this.refresh(mode));
    connection.events.on('bests', (bests) => screens.setOwnBests((this.bests = bests)));
    setInterval(() => this.connection.online && !document.hidden && this.refreshAll(), REFRESH_INTERVAL);
  }

  refreshAll(): void {
    for (const mode of RANKED_MODES) void this.refresh(mode);
  }

  private async refresh(mode: ModeName): Promise<void> {
    // The old table stays up while the server cannot give a new one.
    const tables = await fetchScores(mode).catch(() => null);
    if (tables) this.screens.setScores((this.tables[mode] = tables));
  }
}
