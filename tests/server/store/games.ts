import { gunzipSync } from 'node:zlib';
import { onTestFinished } from 'vitest';
import { openDatabase } from '../../../server/store/database.ts';
import { ScoreStore } from '../../../server/store/score-store.ts';

/** A `FinishedGame`. The store believes the referee, so the figures need not follow from the replay. */
export function game({
  player = 'ada',
  mode = 'marathon',
  end = 60_000,
  events = [[5, 'hardDrop', 'down']],
  ...fields
} = {}) {
  const replay = { version: 1, mode, seed: 7, events, end };
  const result = { score: 100, lines: 4, level: 1, pieces: 12 };
  return { playerHash: player, name: player, device: 'keyboard', ranked: true, replay, ...result, ...fields };
}

/** Closed when the running test ends. */
export async function openStore(place, now = undefined) {
  const db = await openDatabase(place);
  const store = new ScoreStore(db, now);
  onTestFinished(() => store.close());
  return { db, store };
}

export const storedReplay = async (store, id) => JSON.parse(`${gunzipSync(await store.replay(id))}`);
