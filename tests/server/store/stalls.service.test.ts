import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { UnconfirmedSave } from '../../../server/store/score-keeper.ts';
import { atPort, initdbPath, lockTable, startPostgres } from '../../support/backends.ts';
import { startDelayingProxy } from '../../support/delaying-proxy.ts';
import { send } from '../../support/join.ts';
import { earnScore, visit } from '../../support/scoring-client.ts';
import { serving } from '../http/serving.ts';
import { databaseLink } from './database-link.ts';
import { game, match, openStore } from './games.ts';

const lockWaits = (db) => db.selectFrom('pg_locks').select('pid').where('granted', '=', false).execute();

describe.skipIf(!initdbPath)('when the link to PostgreSQL', () => {
  let postgres;
  beforeAll(async () => void (postgres = await startPostgres()));
  afterAll(() => postgres.remove());

  async function linkedStore(limits = {}) {
    const databaseUrl = await postgres.newDatabase();
    const link = await databaseLink(databaseUrl);
    const direct = await openStore({ databaseUrl });
    const { store } = await openStore({ databaseUrl: link.url }, undefined, limits);
    const stored = async () =>
      (await direct.db.selectFrom('replays').select('id').execute()).map(({ id }) => id);
    return { link, store, stored, db: direct.db };
  }

  test('stalls for 7 s at a save, the player hears that it is slow, and then that it is saved', async () => {
    const databaseUrl = await postgres.newDatabase();
    const proxy = await startDelayingProxy(databaseUrl);
    const { url, stop } = await serving({ databaseUrl: atPort(databaseUrl, proxy.port) });
    const player = await visit(url);
    const score = await earnScore(player);
    proxy.stall(7000);
    player.client.send('quit');

    expect(await player.next('result')).toMatchObject({ storage: 'pending', score, replayId: null });
    const result = await player.next('result');
    expect(result).toMatchObject({ storage: 'saved', score, personalBest: true, standing: { place: 1 } });
    expect(await player.next('scored')).toMatchObject({ record: true });
    expect((await send(`${url}/api/scores`)).json.allTime).toMatchObject([{ replayId: result.replayId }]);
    await stop();
    await proxy.stop();
  });

  test.each(['commit', 'insert into "ratings"', 'insert into "contenders"'])(
    'breaks at %s, a rated set and both its changes are applied once',
    async (statement) => {
      const { link, store, stored, db } = await linkedStore();
      const silenced = link.silenceAt(statement);
      const saving = store.saveSet(match({ rated: true }).recorded);
      const held = await silenced;
      await held.deliver();
      held.reset();

      const { replayId, ratings } = await saving;
      expect([await stored(), ratings.map(({ before }) => before)]).toEqual([[replayId], [1500, 1500]]);
      const rows = await db.selectFrom('ratings').select(['rating', 'sets']).orderBy('player_hash').execute();
      expect(rows).toEqual(ratings.map(({ after }) => ({ rating: after, sets: 1 })));
    },
  );

  test("loses a commit's answer, the game is stored once and is still a record", async () => {
    const { link, store, stored } = await linkedStore();
    const silenced = link.silenceAt('commit');
    const saving = store.save(game());
    const commit = await silenced;
    await commit.deliver();
    expect(await stored()).toHaveLength(1);
    commit.reset();

    const saved = await saving;
    expect(saved).toMatchObject({ personalBest: true, record: true, tableChanged: true });
    expect(saved.standing).toEqual({ place: 1, players: 1, previousBest: null });
    expect(await stored()).toEqual([saved.replayId]);
  });

  test('delivers a commit only after the next try has begun, the game is stored once', async () => {
    const { link, store, stored, db } = await linkedStore();
    const silenced = link.silenceAt('commit');
    const saving = store.save(game());
    const commit = await silenced;
    commit.reset();
    await expect.poll(() => lockWaits(db)).toHaveLength(1);
    await commit.deliver();

    const saved = await saving;
    expect(saved).toMatchObject({ personalBest: true, record: true });
    expect(await stored()).toEqual([saved.replayId]);
  });

  test('dies in mid-save and neither end is told, both let go and the game is saved', async () => {
    const { link, store, stored } = await linkedStore();
    void link.silenceAt('commit');
    const saved = await store.save(game());
    expect(saved).toMatchObject({ personalBest: true, record: true });
    expect(await stored()).toEqual([saved.replayId]);
  });

  test('is silent at a shutdown, a save has failed before its commit, and is unconfirmed after it', async () => {
    const { link, store, stored } = await linkedStore({ lastChance: 0 });
    const silencedAt = async (text, player) => {
      const silenced = link.silenceAt(text);
      const outcome = store.save(game({ player })).catch((error) => error);
      return { ...(await silenced), outcome };
    };
    const early = await silencedAt('insert into "scores"', 'ada');
    const late = await silencedAt('commit', 'bo');
    await store.close();

    expect(await early.outcome).toBeInstanceOf(Error);
    expect(await early.outcome).not.toBeInstanceOf(UnconfirmedSave);
    expect(await late.outcome).toBeInstanceOf(UnconfirmedSave);
    await Promise.all([early.deliver(), late.deliver()]);
    expect(await stored()).toHaveLength(1);
  });

  test('holds a save up until it is given up, that save is never committed', async () => {
    const databaseUrl = await postgres.newDatabase();
    const { db, store } = await openStore({ databaseUrl }, undefined, { lastChance: 0 });
    const unlock = await lockTable(databaseUrl, 'scores');
    const closing = new AbortController();
    const saving = store.save(game(), { closing: closing.signal });
    await expect.poll(() => lockWaits(db)).toHaveLength(1);
    closing.abort();
    await expect(saving).rejects.toThrow(/in time/);
    await unlock();

    // This lock is granted only once the abandoned transaction has ended.
    await (
      await lockTable(databaseUrl, 'replays')
    )();
    expect(await db.selectFrom('replays').select('id').execute()).toEqual([]);
  });
});
