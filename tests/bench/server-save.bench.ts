import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_GAME_TIME } from '../../engine/input.ts';
import { replayOf } from '../../engine/record.ts';
import { openDatabase } from '../../server/store/database.ts';
import { ScoreStore } from '../../server/store/score-store.ts';
import { longestLog } from '../server/store/longest-log.ts';
import type { Bench } from './run.ts';

const ROUNDS = 3;

/** The middle one of several rounds, by the event loop's longest delay. Times are in milliseconds. */
async function measure(work: () => unknown) {
  const rounds = [];
  while (rounds.length < ROUNDS) {
    const delay = monitorEventLoopDelay({ resolution: 1 });
    delay.enable();
    // The monitor sees a delay only between two of its own ticks.
    await sleep(10);
    const start = performance.now();
    await work();
    const took = performance.now() - start;
    await sleep(10);
    delay.disable();
    rounds.push({ delay: delay.max / 1e6, took });
  }
  return rounds.sort((a, b) => a.delay - b.delay)[ROUNDS >> 1];
}

export default {
  name: 'server-save',
  async run() {
    const data = mkdtempSync(join(tmpdir(), 'minohall-bench-'));
    const store = new ScoreStore(await openDatabase({ data }));
    const game = {
      ...{
        deviceHash: 'ada',
        workings: {},
        name: 'Ada',
        device: 'keyboard',
        ranked: true,
        score: 1,
        lines: 1,
        level: 1,
        pieces: 1,
      },
      ...{ options: { mode: 'marathon', seed: 1 }, log: longestLog(), time: MAX_GAME_TIME },
    };
    try {
      const one = await measure(() => store.save(game));
      const eight = await measure(() => Promise.all(Array.from({ length: 8 }, () => store.save(game))));
      const whole = await measure(() => JSON.stringify(replayOf(game, game.log)));
      return [
        { what: 'Longest loop delay, saving the longest game', value: one.delay, unit: 'ms', atMost: 50 },
        { what: 'The same, saving eight at once', value: eight.delay, unit: 'ms', atMost: 50 },
        { what: "The same, making one's JSON in one go", value: whole.delay, unit: 'ms' },
        { what: 'Time to save one', value: one.took, unit: 'ms' },
        { what: 'Time to save eight', value: eight.took, unit: 'ms' },
      ];
    } finally {
      await store.close();
      rmSync(data, { recursive: true });
    }
  },
} satisfies Bench;
