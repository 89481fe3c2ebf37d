import { expect, test } from 'vitest';
import { deviceIdOf } from '../../../server/store/players/devices.ts';
import { REPEATS_WITHIN } from '../../../server/store/sets/glicko.ts';
import { playerIdOf } from '../../../server/store/tag.ts';
import { link, match, openStore, openStoreWithClock, profileOf } from './games.ts';

const beat = async (store, winner, loser, fields = {}) =>
  (await store.saveSet(match({ devices: [winner, loser], rated: true, ...fields }).recorded)).ratings;

/** `newPlace` gives an empty database. */
export function keepsRatings(newPlace) {
  const open = async () => openStoreWithClock(await newPlace());

  test('a rated set changes both ratings, with or without its replay, and no other set changes any', async () => {
    const { store } = await open();
    expect(await beat(store, 'ada', 'bo', { rated: false })).toBeNull();
    expect(await store.tables.ratings('ada')).toEqual({ ratings: [], own: null });
    const change = (after) => ({
      before: 1500,
      after: expect.closeTo(after, 1),
      provisional: true,
      weight: 1,
    });
    expect(await beat(store, 'ada', 'bo', { replay: null })).toEqual([change(1662.3), change(1337.7)]);
    expect(await store.tables.ratings('bo')).toMatchObject({
      ratings: [
        { playerId: playerIdOf('ada'), sets: 1, wins: 1, deviation: expect.closeTo(290.3, 1) },
        { sets: 1, wins: 0 },
      ],
      own: { place: 2, players: 2 },
    });
    expect(await store.rename({ deviceHash: 'bo', name: 'Bo', at: 1 })).toEqual(['versus']);
    expect((await store.tables.ratings()).ratings[1].name).toBe('Bo');
  });

  test('a set and both changes are stored together or not at all', async () => {
    const { store, db } = await open();
    const { recorded } = match({ rated: true });
    recorded.contenders[1].name = null;
    await expect(store.saveSet(recorded)).rejects.toThrow(/null/i);
    for (const table of ['sets', 'replays', 'ratings', 'bands', 'totals'])
      expect(await db.selectFrom(table).selectAll().execute()).toEqual([]);
  });

  test('sets that two processes store at once each start from the rating that the last one left', async () => {
    const place = await newPlace();
    const stores = [(await openStore(place)).store, (await openStore(place)).store];
    const rivals = ['a', 'b', 'c', 'x', 'y', 'z'];
    const changes = await Promise.all(rivals.map((rival, index) => beat(stores[index % 2], 'm', rival)));
    const chain = changes.map(([own]) => own).sort((a, b) => a.before - b.before);
    expect(chain.map(({ before }) => before)).toEqual([
      1500,
      ...chain.slice(0, -1).map(({ after }) => after),
    ]);
    expect((await profileOf(stores[0], 'm')).rating).toMatchObject({
      rating: chain.at(-1).after,
      sets: 6,
      players: 7,
    });
  });

  test("repeated wins over one opponent stop paying for a week; other wins, and the opponent's, still do", async () => {
    const { store, clock } = await open();
    const changes = [];
    for (let set = 0; set < 7; set++) changes.push(await beat(store, 'ada', 'bo'));
    expect(changes.map(([{ weight }]) => weight)).toEqual([1, 1, 1, 0.5, 0.25, 0, 0]);
    for (const { before, after } of changes.at(-1)) expect(after).toBe(before);
    await link(store, 'bo', 'second device');
    expect(await beat(store, 'ada', 'second device')).toMatchObject([{ weight: 0 }, {}]);
    for (const pair of [
      ['ada', 'cy'],
      ['bo', 'ada'],
    ])
      expect(await beat(store, ...pair)).toMatchObject([{ weight: 1 }, {}]);
    clock.pass(REPEATS_WITHIN);
    expect(await beat(store, 'ada', 'bo')).toMatchObject([{ weight: 1 }, {}]);
  });

  test('a rating settles with play, and then stands above every provisional one', async () => {
    const { store, clock } = await open();
    await beat(store, 'lucky', 'unlucky');
    let sets = 0;
    for (let changes; !changes || changes[0].provisional; sets++) {
      clock.pass(REPEATS_WITHIN / 4);
      changes = await beat(store, ...(sets % 2 ? ['ada', 'bo'] : ['bo', 'ada']));
    }
    expect(sets).toBe(14);
    const { ratings, own } = await store.tables.ratings('lucky');
    expect(ratings.map(({ provisional }) => provisional)).toEqual([false, false, true, true]);
    expect([own.place, own.rating > ratings[0].rating]).toEqual([3, true]);
  });

  test('a loss goes to the player who began the set, whatever has become of the device', async () => {
    const { store } = await open();
    await link(store, 'bo', 'vr');
    const { recorded } = match({ devices: ['ada', 'vr'], rated: true });
    [recorded.contenders[0].knownAs, recorded.contenders[1].knownAs] = await store.playersOn(['ada', 'vr']);
    await store.players.unlink('bo', deviceIdOf('vr'));
    await link(store, 'heir', 'bo');
    await store.saveSet(recorded);
    const ratings = await Promise.all(
      ['ada', 'bo', 'vr'].map(async (device) => (await profileOf(store, device)).rating),
    );
    expect(ratings).toMatchObject([{ wins: 1 }, { sets: 1, wins: 0 }, null]);
  });

  test('linked records keep the surer rating, and one player cannot beat themselves', async () => {
    const { store } = await open();
    for (const rival of ['a', 'b', 'c']) await beat(store, rival, 'desk');
    await beat(store, 'vr', 'desk');
    const { rating } = await profileOf(store, 'desk');
    await link(store, 'vr', 'desk');
    expect(await beat(store, 'vr', 'desk')).toBeNull();
    const merged = await profileOf(store, 'vr');
    expect(merged.rating).toMatchObject({ rating: rating.rating, sets: 5, place: 4, players: 4 });
    expect(merged.recent).toHaveLength(5);
  });
}
