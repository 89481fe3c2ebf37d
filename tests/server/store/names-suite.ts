import { expect, test } from 'vitest';
import { NAME_LIMITS } from '../../../server/store/names.ts';
import { prune } from '../../../server/store/prune/prune.ts';
import { BATCH } from '../../../server/store/prune/steps.ts';
import { game, openStore } from './games.ts';

const DAY = 24 * 60 * 60 * 1000;
const given = (name, at = 1, deviceHash = 'ada') => ({ deviceHash, name, at });
const namesIn = (rows) => rows.map(({ name }) => name);

/** What must hold of names on SQLite and PostgreSQL alike. `newPlace` gives an empty database. */
export function keepsNames(newPlace) {
  test("a name goes to all of its player's games and nobody else's, and the tables show it at once", async () => {
    const { store } = await openStore(await newPlace());
    const name = 'Guest 230';
    const beaten = await store.save(game({ name, score: 1 }));
    await store.save(game({ name, score: 2 }));
    await store.save(game({ name, mode: 'dig' }));
    await store.save(game({ name, player: 'bo', score: 0 }));
    expect(namesIn((await store.tables.scores('marathon')).allTime)).toEqual([name, name]);

    expect((await store.rename(given("ミノ'; --"))).toSorted()).toEqual(['dig', 'marathon']);
    const { allTime, today } = await store.tables.scores('marathon');
    expect([namesIn(allTime), namesIn(today)]).toEqual(Array(2).fill(["ミノ'; --", name]));
    expect(await store.playerOf(beaten.replayId)).toEqual({ name: "ミノ'; --", device: 'keyboard' });
    expect(await store.rename(given("ミノ'; --", 2))).toEqual([]);
  });

  test('a first game that another process saves later, as a guest, takes the name too', async () => {
    const place = await newPlace();
    const [one, other] = [await openStore(place), await openStore(place)];
    await one.store.rename(given('Ada'));
    const { replayId } = await other.store.save(game({ name: 'Guest 230' }));
    expect(await other.store.playerOf(replayId)).toMatchObject({ name: 'Ada' });
  });

  test('the name that was given last counts, whichever is stored last', async () => {
    const place = await newPlace();
    const [one, other] = [await openStore(place), await openStore(place)];
    const { replayId } = await one.store.save(game());
    const nameNow = async () => (await one.store.playerOf(replayId)).name;
    await one.store.rename(given('Second', 20));
    await other.store.rename(given('First', 10));
    expect(await nameNow()).toBe('Second');
    await Promise.all([30, 50, 40].map((at) => one.store.rename(given(`At ${at}`, at))));
    expect(await nameNow()).toBe('At 50');
  });

  test("a crowd's names are all stored before the store closes", async () => {
    const place = await newPlace();
    const { store } = await openStore(place);
    const crowd = Array.from({ length: 2 * NAME_LIMITS.batch + 50 }, (_, index) => `p${index}`);
    for (const player of crowd) void store.rename(given(player, 1, player));
    await store.close();
    const stored = await (await openStore(place)).db.selectFrom('names').select('name').execute();
    expect(namesIn(stored).toSorted()).toEqual(crowd.toSorted());
  });

  test('pruning forgets the old names of visitors with no score, and removing a player forgets theirs', async () => {
    const { db, store } = await openStore(await newPlace());
    const left = async () => namesIn(await db.selectFrom('names').select('name').orderBy('name').execute());
    const { replayId } = await store.save(game());
    const passersBy = Array.from({ length: BATCH.games + 5 }, (_, index) => given('gone', 1, `p${index}`));
    const names = [given('scorer'), given('recent', Date.now() - DAY / 2, 'bo'), ...passersBy];
    await Promise.all(names.map((name) => store.rename(name)));

    await prune(db, { olderThan: 0, dryRun: true });
    expect(await left()).toHaveLength(names.length);
    await prune(db, { olderThan: 0 });
    expect(await left()).toEqual(['recent', 'scorer']);
    await store.remove(replayId, true);
    expect(await left()).toEqual(['recent']);
  });
}
