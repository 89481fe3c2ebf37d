import { expect, test } from 'vitest';
import { prune } from '../../../server/store/prune/prune.ts';
import { link, linker, openStoreWithClock, profileOf, winOverBot } from './games.ts';

const DAY = 86_400_000;

/** `newPlace` gives an empty database. */
export function keepsBotWins(newPlace) {
  async function open() {
    const opened = await openStoreWithClock(await newPlace());
    async function beat(device, level) {
      const wonAt = opened.clock.pass(DAY).toISOString();
      return { win: { level, wonAt }, ...(await opened.store.saveSet(winOverBot(device, level))) };
    }
    return { ...opened, beat };
  }

  test('a profile has the first win over each rung, and the highest, after their sets have been pruned', async () => {
    const { store, db, clock, beat } = await open();
    await beat('ada', undefined);
    expect(await profileOf(store, 'ada')).toMatchObject({ highestWin: null, botWins: [] });
    const sets = [await beat('ada', 10), await beat('ada', 2), await beat('ada', 10)];
    expect(sets.map(({ firstWin }) => firstWin)).toEqual([10, 2, undefined]);
    await prune(db, { olderThan: 30 }, +clock.now + 100 * DAY);
    expect(await profileOf(store, 'ada')).toMatchObject({
      recent: [],
      highestWin: sets[0].win,
      botWins: [sets[1].win, sets[0].win],
    });
  });

  test('wins over bots are merged by the earlier of each, and go with their player', async () => {
    const { store, db, beat } = await open();
    const firsts = [await beat('desk', 1), await beat('vr', 2), await beat('vr', 3)];
    for (const [device, level] of [
      ['vr', 1],
      ['desk', 2],
      ['bo', 9],
    ])
      await beat(device, level);
    await link(store, 'desk', 'vr');
    const { botWins, playerId } = await profileOf(store, 'desk');
    expect(botWins).toEqual(firsts.map(({ win }) => win));
    await store.players.erase(linker('desk'), playerId);
    expect(await db.selectFrom('bot_wins').select('level').execute()).toEqual([{ level: 9 }]);
  });
}
