import { describe, expect, test } from 'vitest';
import { runReplay } from '../../../../engine/index.ts';
import { CABINETS, SEAT_HOLD } from '../../../../server/protocol/limits.ts';
import { standForGood } from '../../../../world/features/halls/moving.ts';
import { FakeWorld, useFakeClock } from '../../app/fake-world.ts';

useFakeClock();

const positionOf = ({ game }) => ({ ...game.snapshot(), gravity: game.options.gravity });

describe('practice', () => {
  const PRACTICE = { gravity: false, setup: { rows: ['XXXXXX____'], queue: 'IO' } };

  test.each([
    ['in play', async (_, page) => page],
    ['after a reload', (world, page) => world.reload(page)],
    ['after a top-out and a reload', async (world, page) => (await world.topOut(page), world.reload(page))],
    ['after End game and a reload', (world, page) => (page.seat.own.quit(), world.reload(page))],
    ['after a restart of the server', async (world, page) => (await world.restart(), page)],
  ])('is retried %s with the same board, gravity and pieces', async (_, happen) => {
    const world = new FakeWorld();
    const first = await world.playing('practice', PRACTICE);
    const [opening, { seed }] = [positionOf(first), first.game.options];
    await world.pass(3000, [first]);
    const page = await happen(world, first);
    page.seat.start();
    await world.pass(100);
    expect([positionOf(page), page.game.options.seed]).toEqual([opening, seed]);
  });

  test('has new pieces when it is started from the menu', async () => {
    const world = new FakeWorld();
    const page = await world.playing('practice');
    const { seed } = page.game.options;
    page.seat.own.quit();
    page.seat.choose(page.settings.value.choice);
    page.seat.start();
    await world.pass(100);
    expect(page.game.options.seed).not.toBe(seed);
  });

  test.each([
    ['at once', async (_, page) => page],
    ['from the results', async (world, page) => (await world.pass(5000), page)],
    ['after a reload', (world, page) => world.reload(page)],
  ])('is reopened by undo %s, for the referee too', async (_, happen) => {
    const world = new FakeWorld();
    const first = await world.playing('practice', PRACTICE);
    let beforeTheLoss;
    while (first.seat.local.phase === 'playing') {
      beforeTheLoss = positionOf(first);
      first.tap('hardDrop');
      first.seat.own.report();
    }
    const page = await happen(world, first);
    page.seat.undo();
    await world.pass(2000);
    expect([page.activity, page.roster.myBoard.phase, positionOf(page)]).toEqual([
      'playing',
      'playing',
      beforeTheLoss,
    ]);

    page.seat.undo();
    page.tap('left', 'left', 'left', 'hardDrop');
    page.seat.own.quit();
    await world.pass(100);
    const { pieces, time } = page.seat.result;
    expect(pieces).toBe(beforeTheLoss.pieces);
    expect(runReplay(page.seat.local.replay())).toMatchObject({
      pieces,
      time,
      rows: page.game.field.format(),
    });
  });
});

test('a practice game that undo has reopened waits for the next press, however long', async () => {
  const world = new FakeWorld();
  const page = await world.playing('practice');
  await world.topOut(page);
  page.seat.undo();
  const { piece, time } = page.game;
  await world.pass(30_000);
  expect([page.activity, page.game.piece, page.game.time]).toEqual(['playing', piece, time]);
  page.tap('left');
  await world.pass(200);
  expect(page.game.time - time).toBe(200);
});

test('a paused game whose cabinet goes to the queue is kept', async () => {
  const world = new FakeWorld();
  const page = await world.playing();
  await world.pass(5000, [page]);
  page.seat.pause();
  await world.pass(20_000);
  const others = Array.from({ length: CABINETS }, () => world.fake.seated());
  await world.passUntil(() => others.at(-1).board);
  await world.pass(100);
  expect([page.activity, page.seat.display.unranked, page.heard('lost')]).toEqual(['paused', 'idle', []]);
});

test('going to another hall in mid-game waits to say that the score was saved', async () => {
  const world = new FakeWorld();
  const page = await world.playing();
  await world.passUntil(() => page.game.tally.score > 0, [page]);
  const { score } = page.game.tally;
  const heardByThen = standForGood(page.seat).then(() => page.heard('lateResult'));
  await world.pass(500);
  expect(await heardByThen).toMatchObject([[{ storage: 'saved', score }]]);
});

describe('a start that is asked for before the seat has come', () => {
  test('happens when it does', async () => {
    const world = new FakeWorld();
    const page = await world.open();
    page.seat.sit(null);
    expect(page.activity).toBe('arriving');
    page.seat.start();
    await world.pass(100);
    expect(page.activity).toBe('playing');
  });

  test('is forgotten in a queue', async () => {
    const world = new FakeWorld();
    const sitters = Array.from({ length: CABINETS }, () => world.fake.seated());
    const page = await world.open();
    page.seat.sit(null);
    page.seat.start();
    await world.pass(100);
    expect(page.activity).toBe('walking');
    sitters[0].send('stand');
    await world.pass(100);
    expect([page.activity, page.heard('called').length]).toEqual(['choosing', 1]);
  });

  test('is forgotten where somebody else was quicker', async () => {
    const world = new FakeWorld();
    const page = await world.open();
    page.seat.sit(world.fake.seated().board.cabinet);
    page.seat.start();
    await world.pass(100);
    expect(page.activity).toBe('walking');
    page.seat.sit(null);
    await world.pass(100);
    expect(page.activity).toBe('choosing');
  });
});

describe('after an outage', () => {
  async function outage(world, page, meanwhile = () => {}) {
    page.unplug();
    await world.pass(SEAT_HOLD + 1000);
    meanwhile();
    await world.plugIn(page);
  }

  test('a free cabinet is taken back without a word', async () => {
    const world = new FakeWorld();
    const page = await world.seated();
    await outage(world, page);
    expect([page.activity, page.announced]).toEqual(['choosing', []]);
  });

  test('a cabinet that has gone is told of', async () => {
    const world = new FakeWorld();
    const page = await world.seated();
    const { cabinet } = page.seat;
    await outage(world, page, () => world.fake.join().send('sit', { cabinet }));
    expect([page.activity, page.announced]).toEqual(['walking', [['lost', 'seat', 'link']]]);
  });

  test('so is a place in the queue', async () => {
    const world = new FakeWorld();
    for (let cabinet = 0; cabinet < CABINETS; cabinet++) world.fake.seated();
    const page = await world.seated();
    await outage(world, page);
    expect(page.announced).toEqual([['lost', 'queue', 'link']]);
  });
});

describe('one device', () => {
  test('whose tab is closed and opened again is one person, with their seat and game', async () => {
    const world = new FakeWorld();
    const first = await world.playing();
    await world.pass(5000, [first]);
    const page = await world.reload(first, 3000, {});
    expect([page.roster.players.size, page.activity, page.game.field.format()]).toEqual([
      1,
      'paused',
      first.game.field.format(),
    ]);
  });

  test('with two tabs open is listed once, and cannot be blocked by itself', async () => {
    const world = new FakeWorld();
    const [first, stranger] = [await world.open(), await world.open()];
    const second = await world.open({ secret: first.secret });
    expect(stranger.roster.people).toHaveLength(2);
    expect(second.roster.people).toEqual([second.roster.me, stranger.roster.me]);
    second.settings.update({ blocked: [first.roster.me.tag] });
    expect(second.roster.nameOf(first.roster.me.netId)).toMatch(/^Ada/);
  });
});
