import { expect, test } from 'vitest';
import { NO_RULES } from '../../../server/store/hall-keeper.ts';
import { prune } from '../../../server/store/prune/prune.ts';
import { openStore } from './games.ts';

const removed = [{ playerHash: 'pest', keyHash: 'tab', name: `'"; 鬱🙂` }];
const rulesAt = (changedAt, code) => ({ ...NO_RULES, locked: true, removed, code, changedAt });

export function keepsHalls(newPlace) {
  test("a hall's latest rules count in any order, each of its codes leads to it, and pruning spares both", async () => {
    const { db, store } = await openStore(await newPlace());
    const { halls } = store;
    for (const rules of [rulesAt(1, null), rulesAt(3, 'THIRD'), rulesAt(2, 'SECOND'), rulesAt(3, 'THIRD')])
      await halls.keep('FIRST', rules);
    await prune(db, { olderThan: 0, undated: true });
    expect([await halls.rulesOf('FIRST'), await halls.rulesOf('OTHER')]).toEqual([
      rulesAt(3, 'THIRD'),
      NO_RULES,
    ]);
    const ids = await Promise.all(['FIRST', 'SECOND', 'THIRD', 'OTHER'].map((code) => halls.idOf(code)));
    expect(ids).toEqual(['FIRST', 'FIRST', 'FIRST', 'OTHER']);
  });

  test('damaged rules are an error, never an unlocked hall', async () => {
    const { db, store } = await openStore(await newPlace());
    for (const rules of ['{"code":"SECRET"}', '{"code":"SECRET']) {
      await db.insertInto('halls').values({ id: rules, rules, changed_at: 1 }).execute();
      await expect(store.halls.rulesOf(rules)).rejects.toThrow(/^A private hall's stored rules are damaged$/);
    }
  });
}
