import { setImmediate as nextTurn } from 'node:timers/promises';
import { json } from 'node:stream/consumers';
import { createGunzip } from 'node:zlib';
import { Analyst } from '../../../engine/analyst.ts';
import { Game } from '../../../engine/game.ts';
import type { Replay } from '../../../engine/replay.ts';
import type { Database } from '../database.ts';
import { Lane } from '../lane.ts';
import { within } from '../patience.ts';
import type { Tables } from '../schema.ts';
import { workingsOf, type Workings } from '../score-keeper.ts';

/** A few milliseconds' work. */
const INPUTS_A_SLICE = 2000;
/** Past this a game is given without its figures, which are there the next time. */
const LONGEST_WAIT = 3000;

/** As `analyseReplay` does, in slices. The referee wrote the replay, so it needs no checking. */
async function analyse(gzip: Uint8Array): Promise<Workings> {
  const { events, end, ...options } = (await json(createGunzip().end(gzip))) as Replay;
  const game = new Game(options);
  const analyst = new Analyst(game);
  game.onEvent = analyst.hear;
  for (const [index, input] of events.entries()) {
    if (index % INPUTS_A_SLICE === 0) await nextTurn();
    if (input[0] <= end) analyst.apply(input);
  }
  game.advanceTo(end);
  return workingsOf(analyst);
}

/** Games of earlier releases were stored without their figures. Each is analysed when it is first looked at. */
export class OldGames {
  private readonly lane = new Lane(1, 1000);
  private readonly underWay = new Map<string, Promise<string>>();

  constructor(
    private readonly db: Database,
    private readonly replayOf: (id: string) => Promise<Uint8Array | null>,
  ) {}

  /** Fills in those that lack them, as far as it can in time. */
  async complete(games: readonly Pick<Tables['scores'], 'replay_id' | 'workings'>[]): Promise<void> {
    const lacking = games.filter(({ workings }) => workings === null);
    if (lacking.length === 0) return;
    const filling = lacking.map(async (game) => (game.workings = await this.workingsOf(game.replay_id)));
    await within(LONGEST_WAIT, Promise.allSettled(filling), 'The analysis').catch(() => {});
  }

  private workingsOf(id: string): Promise<string> {
    const work =
      this.underWay.get(id) ??
      this.lane
        .run(() => this.analyseAndKeep(id), new AbortController().signal)
        .finally(() => this.underWay.delete(id));
    this.underWay.set(id, work);
    return work;
  }

  private async analyseAndKeep(id: string): Promise<string> {
    const gzip = await this.replayOf(id);
    if (!gzip) throw new Error('The game has been deleted');
    const workings = JSON.stringify(await analyse(gzip));
    const keeping = this.db
      .transaction()
      .execute((db) => db.updateTable('scores').set({ workings }).where('replay_id', '=', id).execute());
    // If it is not kept, it is worked out again.
    await keeping.catch(() => {});
    return workings;
  }
}
