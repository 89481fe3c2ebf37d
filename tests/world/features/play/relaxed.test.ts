import { expect, test } from 'vitest';
import { runReplay } from '../../../../engine/index.ts';
import { readReplayFile } from '../../../../engine/replay-file.ts';
import { FakeWorld, useFakeClock } from '../../app/fake-world.ts';

useFakeClock();

async function dropUntilItSinks(world, page) {
  while (page.seat.local.game.piece) {
    page.tap('hardDrop');
    await world.pass(300);
  }
}

test('a relaxed game makes the same room for its player, a spectator and its replay', async () => {
  const world = new FakeWorld();
  const [page, spectator] = [await world.playing('relaxed'), await world.open()];
  const { local, cabinet } = page.seat;
  const heard = [];
  spectator.boards.events.on('game', (_, event) => event.kind === 'makingRoom' && heard.push(event));
  for (let round = 1; round <= 2; round++) {
    await dropUntilItSinks(world, page);
    await world.passUntil(() => spectator.boards.syncedAt(cabinet).snapshot.piece && local.game.piece);
    expect([heard.length, local.game.field.height]).toEqual([round, 8]);
    expect(spectator.boards.syncedAt(cabinet).snapshot).toEqual(local.game.snapshot());
  }
  page.seat.own.quit();
  await world.passUntil(() => page.seat.own.result);
  expect(page.seat.own.result).toMatchObject({ storage: 'skipped', pieces: local.game.tally.pieces });
  const downloaded = readReplayFile(Buffer.from(JSON.stringify(local.replay())));
  expect(runReplay(downloaded).rows).toEqual(local.game.field.format());
});

test('a reload while the stack sinks brings back the same game', async () => {
  const world = new FakeWorld();
  const page = await world.playing('relaxed');
  await dropUntilItSinks(world, page);
  const before = page.seat.local.game;
  const back = await world.reload(page);
  await world.passUntil(() => back.seat.local?.phase === 'paused');
  back.seat.resume();
  await world.passUntil(() => back.seat.local.game.piece);
  before.advanceTo(before.time + 2000);
  expect(back.seat.local.game.snapshot()).toEqual(before.snapshot());
});
