import { createNanoEvents } from 'nanoevents';
import { afterEach, expect, test, vi } from 'vitest';
import { RANKED_MODES } from '../../../../engine/modes.ts';
import { TABLES_LIFE } from '../../../../server/protocol/scores.ts';
import { Scoreboard } from '../../../../world/features/scores/scoreboard.ts';
import { Roster } from '../../../../world/net/entities/roster.ts';
import { Spawner } from '../../../../world/net/entities/spawner.ts';
import { PlayerApi } from '../../../../world/net/player-api.ts';
import { useFakeClock } from '../../app/fake-world.ts';

useFakeClock();
afterEach(() => void vi.unstubAllGlobals());

/** A mode's table holds one row, whose score is the number of changes so far. */
function openScoreboard() {
  const server = { changes: {}, reads: 0, isBusy: false };
  vi.stubGlobal('fetch', async (url) => {
    const mode = url.split('=')[1];
    const answer = { mode, allTime: [{ name: 'Bo', score: server.changes[mode] }], week: [], today: [] };
    server.reads++;
    return { ok: !server.isBusy, json: async () => answer };
  });
  const events = createNanoEvents();
  const shown = {};
  const scoreboard = new Scoreboard(
    { events, online: true },
    new Roster(new Spawner(), () => []),
    new PlayerApi('secret', async () => {}),
    () => true,
  );
  scoreboard.events.on('change', () => {
    for (const [mode, { allTime }] of Object.entries(scoreboard.tables)) shown[mode] = allTime[0].score;
  });
  function score(mode) {
    server.changes[mode] = (server.changes[mode] ?? 0) + 1;
    events.emit('scored', { mode });
  }
  return { server, shown, score };
}

test('a minute of constant scoring costs few reads, and every table ends up to date', async () => {
  const { server, shown, score } = openScoreboard();
  for (let game = 0; game < 1200; game++) {
    score(RANKED_MODES[game % RANKED_MODES.length]);
    await vi.advanceTimersByTimeAsync(50);
  }
  expect(server.reads).toBeLessThanOrEqual(15);
  expect(Object.keys(shown)).toHaveLength(RANKED_MODES.length);
  await vi.advanceTimersByTimeAsync(20_000);
  expect(shown).toEqual(server.changes);
});

test('a table is read once no process can have the old one, and again if that is refused', async () => {
  const { server, shown, score } = openScoreboard();
  server.isBusy = true;
  score('dig');
  await vi.advanceTimersByTimeAsync(TABLES_LIFE - 1);
  expect(server.reads).toBe(0);
  await vi.advanceTimersByTimeAsync(1);
  server.isBusy = false;
  await vi.advanceTimersByTimeAsync(30_000);
  expect([server.reads, shown]).toEqual([2, { dig: 1 }]);
});
