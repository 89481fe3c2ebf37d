import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { analyseReplay, runReplay } from '../../../engine/index.ts';
import { prune } from '../../../server/store/prune/prune.ts';
import { playerIdOf } from '../../../server/store/tag.ts';
import { initdbPath, startPostgres } from '../../support/backends.ts';
import { launch } from '../../support/cli.ts';
import { send } from '../../support/join.ts';
import { visit } from '../../support/scoring-client.ts';
import { serving } from '../http/serving.ts';
import { everyRowIn, EXPECTED, onPostgres, onSqlite } from './first-release.ts';
import { game, openStore, storedReplay } from './games.ts';

const { tables, replays, player } = EXPECTED;
const ITS_LAST_DAY = new Date(2026, 11, 2, 18);

function opensWhole(newPlace) {
  async function expectItsGames(store) {
    for (const table of tables) expect(await store.tables.scores(table.mode)).toMatchObject(table);
    for (const [id, result] of Object.entries(replays))
      expect(runReplay(await storedReplay(store, id))).toMatchObject(result);
  }

  test('its tables and replays give the same results, and it takes new scores', async () => {
    const { store } = await openStore(await newPlace(), () => ITS_LAST_DAY);
    await expectItsGames(store);
    expect(await store.save(game({ score: 1 }))).toMatchObject({
      personalBest: true,
      record: false,
      standing: { place: 3, players: 3 },
    });
  });

  test("a player's secret still owns their bests and their private hall", async () => {
    const { url } = await serving(await newPlace());
    const returning = await visit(url, { secret: player.secret, hall: { code: player.privateHall } });
    expect(returning.host).toBe(true);
    expect(await returning.next('bests')).toEqual(player.bests);
    const { bests } = (await send(`${url}/api/players/${returning.client.player.playerId}`)).json;
    expect(Object.fromEntries(bests.map(({ mode, score }) => [mode, score]))).toEqual(player.bests);
  });

  test('each of its players finds every game of theirs in their profile, with the figures of its replay', async () => {
    const place = await newPlace();
    const { scores } = await everyRowIn(place);
    const { store, db } = await openStore(place, () => ITS_LAST_DAY);
    for (const hash of new Set(scores.map((score) => score.player_hash))) {
      const theirs = scores
        .filter((score) => score.player_hash === hash)
        .sort((a, b) => b.played_at - a.played_at);
      const { games } = await store.profiles.games(playerIdOf(hash), { limit: 100 });
      expect(games.map(({ replayId }) => replayId)).toEqual(theirs.map((score) => score.replay_id));
      for (const { replayId, figures, mode, device } of games) {
        expect({ ...figures, placements: expect.any(Array) }).toEqual(
          analyseReplay(await storedReplay(store, replayId)),
        );
        expect((await store.tables.scores(mode, { device }, hash)).own.allTime).toMatchObject({ device });
      }
      const { name, totals, since } = await store.profiles.profile(playerIdOf(hash));
      expect([name, since]).toEqual([theirs[0].name, new Date(theirs.at(-1).played_at).toISOString()]);
      expect(Object.values(totals).reduce((sum, { games }) => sum + games, 0)).toBe(theirs.length);
    }
    expect(await db.selectFrom('scores').select('mode').where('workings', 'is', null).execute()).toEqual([]);
  });

  test('a migration that is killed halfway leaves it as it was, and the next one finishes', async () => {
    const place = await newPlace();
    const before = await everyRowIn(place);
    const script = ['tests/server/store/migrate-and-die.ts', JSON.stringify(place)];
    const { code, stdout } = await launch([process.execPath, '--import', 'tsx', ...script]).ended;
    expect([code, stdout]).toEqual([null, 'The old table is gone, and the new one half full.\n']);
    expect(await everyRowIn(place)).toEqual(before);
    await expectItsGames((await openStore(place, () => ITS_LAST_DAY)).store);
  });
}

describe('on SQLite', () => opensWhole(onSqlite));

describe.skipIf(!initdbPath)('on PostgreSQL', () => {
  let postgres;
  beforeAll(async () => void (postgres = await startPostgres()));
  afterAll(() => postgres.remove());
  opensWhole(async () => onPostgres(await postgres.newDatabase()));
});

test('its versus replays have no date, so they are pruned only when that is asked for', async () => {
  const { db, store } = await openStore(onSqlite(), () => ITS_LAST_DAY);
  const versusLeft = async () => {
    const left = await db.selectFrom('replays').select('id').execute();
    const modes = await Promise.all(left.map(async ({ id }) => (await storedReplay(store, id)).mode));
    return modes.filter((mode) => mode === 'versus').length;
  };
  const undatedKept = await versusLeft();
  expect(undatedKept).toBeGreaterThan(0);

  expect(await prune(db, { olderThan: 0 }, +ITS_LAST_DAY)).toMatchObject({ undatedKept });
  expect(await versusLeft()).toBe(undatedKept);
  await prune(db, { olderThan: 0, undated: true }, +ITS_LAST_DAY);
  expect(await versusLeft()).toBe(0);
  for (const table of tables) expect(await store.tables.scores(table.mode)).toMatchObject(table);
});
