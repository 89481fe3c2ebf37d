import { expect, test, vi } from 'vitest';
import { Spawner } from '../../../../world/net/entities/spawner.ts';

function spawnerWithDiary() {
  const diary = [];
  const spawner = new Spawner();
  const prefab = ({ netId, name }) => {
    const entry = (what) => () => void diary.push(`${what} ${netId}`);
    diary.push(`make ${netId} ${name}`);
    return {
      start: entry('start'),
      startLocal: entry('local'),
      update: entry('update'),
      destroy: entry('destroy'),
    };
  };
  spawner.registerPrefab('player', prefab);
  spawner.registerPrefab('board', prefab);
  const sync = (entities, localPlayer = 1, changes = undefined) => {
    spawner.sync(entities, localPlayer, changes);
    return diary.splice(0);
  };
  return { spawner, sync };
}

const me = { netId: 1, assetId: 'player', owner: 1, name: 'me' };
const other = { netId: 2, assetId: 'player', owner: 2, name: 'other' };
const board = { netId: 3, assetId: 'board', owner: 1, name: 'mine' };

test('a late joiner makes every view with its state, owners first, then starts them, local ones last', () => {
  expect(spawnerWithDiary().sync([board, other, me])).toEqual([
    ...['make 1 me', 'make 2 other', 'make 3 mine'],
    ...['start 1', 'local 1', 'start 2', 'start 3', 'local 3'],
  ]);
});

test('the dead are destroyed once, before what takes their place is made', () => {
  const { sync } = spawnerWithDiary();
  sync([me, board]);
  const successor = { ...board, netId: 4, owner: 2 };
  expect(sync([me, successor])).toEqual(['destroy 3', 'update 1', 'make 4 mine', 'start 4']);
  expect(sync([])).toEqual(['destroy 1', 'destroy 4']);
});

test('spawn handlers get back what they gave out', () => {
  const { spawner, sync } = spawnerWithDiary();
  const pool = ['a', 'b'];
  spawner.registerHandlers('cheer', { spawn: () => pool.pop(), unspawn: (thing) => pool.unshift(thing) });
  sync([{ netId: 9, assetId: 'cheer', owner: 0 }]);
  expect(pool).toEqual(['a']);
  sync([]);
  expect(pool).toEqual(['b', 'a']);
});

test('an unknown asset is logged once and skipped', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const { sync } = spawnerWithDiary();
  const entities = [{ netId: 7, assetId: 'dragon', owner: 1 }, other];
  expect([...sync(entities), ...sync(entities)]).toEqual(['make 2 other', 'start 2', 'update 2']);
  expect(warn.mock.calls).toEqual([[expect.stringContaining('dragon')]]);
  warn.mockRestore();
});

test('a patch that touches no player leaves the players’ views alone', () => {
  const { sync } = spawnerWithDiary();
  const entities = [me, other, board];
  sync(entities);
  const patch = (...refs) =>
    sync(
      entities,
      1,
      refs.map((ref) => ({ ref })),
    );
  expect(patch(board)).toEqual(['update 3']);
  expect(patch(other)).toEqual(['update 1', 'update 2', 'update 3']);
  entities.pop();
  expect(patch(entities)).toEqual(['destroy 3']);
  entities.pop();
  expect(patch(entities)).toEqual(['destroy 2', 'update 1']);
});
