import { $changes, Encoder, Reflection } from '@colyseus/schema';
import { expect, test } from 'vitest';
import { Random } from '../../../../engine/random.ts';
import { EntityRegistry } from '../../../../server/hall/core/entity-registry.ts';
import { newHallState, SnapshotWriter } from '../../../../server/hall/seats/snapshot-writer.ts';

const MOST_ALIVE = 12;

test('entities that have gone leave nothing behind, and early and late comers have the same hall', () => {
  const [state, random] = [newHallState(), new Random(1)];
  const [registry, encoder] = [new EntityRegistry(state), new Encoder(state)];
  const counted = () => Object.keys(encoder.root.refCount).length;
  const whenEmpty = counted();
  const [alive, decoders] = [[], []];
  const spawns = [
    () => registry.spawn('cheer', null, () => {}),
    () => registry.spawnPlayer(() => {}),
    () => registry.spawn('board', null, (board) => new SnapshotWriter(board, state.wells[0])),
  ];

  for (let patch = 0; patch < 1000; patch++) {
    for (let more = random.below(4); more > 0; more--) alive.push(spawns[random.below(spawns.length)]());
    while (alive.length > MOST_ALIVE) registry.destroy(...alive.splice(random.below(alive.length), 1));
    const bytes = Buffer.from(encoder.encode());
    encoder.discardChanges();
    for (const decoder of decoders) decoder.decode(bytes);
    if (patch % 250 > 0) continue;
    decoders.push(Reflection.decode(Reflection.encode(encoder)));
    decoders.at(-1).decode(Buffer.from(encoder.encodeAll()));
  }

  for (const decoder of decoders) {
    expect(decoder.state.toJSON()).toEqual(state.toJSON());
    expect([...decoder.state.entities.keys()]).toEqual(alive.map(({ netId }) => String(netId)));
  }
  expect(state.entities[$changes].allChanges.operations.length).toBeLessThan(3 * MOST_ALIVE);
  for (const entity of alive) registry.destroy(entity);
  expect(counted()).toBe(whenEmpty);
});
