import { describe, expect, test } from 'vitest';
import { runReplay } from '../../../../engine/index.ts';
import { figuresOf } from '../../../../engine/record.ts';
import { SEAT_HOLD } from '../../../../server/protocol/limits.ts';
import { countOf } from '../../../../world/cabinet/display.ts';
import { readCounter } from '../../../../world/cabinet/words/counters.ts';
import { FakeWorld, useFakeClock } from '../../app/fake-world.ts';

useFakeClock();

const isOver = (page) => () => page.activity === 'results';

async function playingABot(world) {
  const page = await world.seated();
  page.connection.send('openMatch', { firstTo: 1 });
  page.connection.send('addBot', { strength: 'easy' });
  page.matches.ready(true);
  await world.pass(5000);
  return page;
}

describe('a reload', () => {
  test.each([
    ['sprint', 4000],
    ['ultra', 10_000],
    ['dig', 7000],
  ])('in %s, of %i ms, counts down, counts on the clock, and ranks', async (mode, takes) => {
    const world = new FakeWorld();
    const first = await world.playing(mode);
    const startedAt = world.fake.now;
    await world.pass(5000, [first]);
    const page = await world.reload(first, takes);

    const counts = new Set();
    const standing = page.game.snapshot();
    expect(readCounter('pieces', page.seat.display, page.seat.display.clock())).toBe(String(standing.pieces));
    await world.passUntil(() => {
      const { display } = page.seat;
      if (display.phase === 'countdown') counts.add(countOf(display, display.clock()));
      return display.phase === 'playing';
    });
    expect([...counts]).toEqual([3, 2, 1]);
    expect(page.game.snapshot()).toEqual(standing);
    expect(Math.abs(page.game.time - (world.fake.now - startedAt))).toBeLessThan(200);

    await world.passUntil(isOver(page), [page]);
    expect(page.seat.result).toMatchObject({ outcome: 'finished', unranked: null, storage: 'saved' });
    expect(runReplay(world.fake.saved[0].replay)).toMatchObject({ status: 'finished', time: page.game.time });
  });

  test("across an ultra's end gives the score that it had", async () => {
    const world = new FakeWorld();
    const first = await world.playing('ultra');
    await world.pass(115_000, [first]);
    const { score } = first.game.tally;
    const page = await world.reload(first, 3500);
    await world.passUntil(() => page.seat.result);
    expect(page.seat.result).toMatchObject({ score, time: 120_000, unranked: null, storage: 'saved' });
  });

  test('in versus goes straight to where the game has got to', async () => {
    const world = new FakeWorld();
    const first = await playingABot(world);
    const page = await world.reload(first, 3500);
    expect(page.seat.local.phase).toBe('playing');
    expect(page.game.time).toBeGreaterThan(5000);
  });
});

test('a sprint whose device slept, clock and all, counts down and ranks', async () => {
  const world = new FakeWorld();
  const page = await world.playing('sprint');
  await world.pass(5000, [page]);
  page.unplug();
  world.pages = [];
  await world.pass(15_000);
  page.slept = 15_000;
  world.pages = [page];
  await world.plugIn(page);
  expect(page.seat.local.phase).toBe('countdown');
  await world.passUntil(isOver(page), [page]);
  expect(page.seat.result).toMatchObject({ unranked: null, storage: 'saved' });
});

describe('a game that the referee has lost', () => {
  const OUTAGES = {
    'a minute with no link': [
      'link',
      async (world, page) => {
        page.unplug();
        await world.pass(SEAT_HOLD + 5000, [page]);
        await world.plugIn(page);
      },
    ],
    'a link that dies unnoticed': [
      'link',
      async (world, page) => {
        page.hasNetwork = false;
        await world.pass(SEAT_HOLD + 5000, [page]);
        await world.plugIn(page);
      },
    ],
    'a killed server': ['restart', (world) => world.restart()],
    'a server that shuts down': ['restart', (world) => world.restart({ gracefully: true })],
    'a minute in another tab': [
      'away',
      async (world, page) => {
        page.setHidden(true);
        await world.pass(SEAT_HOLD + 1000);
        page.setHidden(false);
        page.seat.resume();
        await world.pass(100);
      },
    ],
    'a hidden tab whose link then drops': [
      'away',
      async (world, page) => {
        page.setHidden(true);
        await world.pass(SEAT_HOLD - 5000);
        page.unplug();
        await world.pass(10_000);
        await world.plugIn(page);
        page.setHidden(false);
        page.seat.resume();
        await world.pass(100);
      },
    ],
  };

  test.each(Object.keys(OUTAGES))('to %s plays on to its end, says why, and can be retried', async (name) => {
    const [why, happen] = OUTAGES[name];
    const world = new FakeWorld();
    const page = await world.playing();
    await world.pass(20_000, [page]);
    const { local, cabinet } = page.seat;
    await happen(world, page);

    expect(page.seat.local).toBe(local);
    expect([page.activity, page.seat.display.unranked, page.heard('cutOff')]).toEqual([
      'playing',
      why,
      [[why]],
    ]);
    expect([page.seat.cabinet, page.roster.myBoard.cabinet]).toEqual([cabinet, cabinet]);
    await world.pass(10_000, [page]);
    await world.topOut(page);
    await world.passUntil(isOver(page));
    const { score, pieces, time } = figuresOf(local.game);
    expect(page.seat.own.summary).toMatchObject({
      outcome: 'lost',
      unranked: why,
      storage: 'skipped',
      score,
    });
    expect(runReplay(local.replay())).toMatchObject({ status: 'lost', score, pieces, time });

    page.seat.start();
    await world.passUntil(() => page.seat.local?.game.tally.score > 0, [page]);
    page.seat.own.quit();
    await world.pass(100);
    expect(page.seat.result).toMatchObject({ unranked: null, storage: 'saved' });
  });

  test('says so after a minute, without waiting for the link', async () => {
    const world = new FakeWorld();
    const page = await world.playing();
    page.unplug();
    await world.pass(SEAT_HOLD - 5000, [page]);
    expect(page.seat.display.unranked).toBeNull();
    await world.pass(5000, [page]);
    expect([page.activity, page.seat.display.unranked]).toEqual(['playing', 'link']);
  });

  test('tells of the part that was stored', async () => {
    const world = new FakeWorld();
    const page = await world.playing();
    await world.pass(20_000, [page]);
    await world.restart({ gracefully: true });
    expect(page.heard('lateResult')).toMatchObject([[{ storage: 'saved', score: page.game.tally.score }]]);
  });

  test('stays at its cabinet when somebody else has that now, and is retried at another', async () => {
    const world = new FakeWorld();
    const page = await world.playing();
    const { cabinet } = page.seat;
    page.unplug();
    await world.pass(SEAT_HOLD + 1000, [page]);
    world.fake.join().send('sit', { cabinet });
    await world.plugIn(page);
    expect([page.activity, page.seat.cabinet, page.seat.display.source]).toEqual(['playing', cabinet, 'own']);
    page.seat.start();
    await world.pass(200);
    expect([page.activity, page.seat.display.unranked, page.seat.cabinet === cabinet]).toEqual([
      'playing',
      null,
      false,
    ]);
  });

  test('in versus is out of its match, and ends with a result', async () => {
    const world = new FakeWorld();
    const page = await playingABot(world);
    await world.restart();
    expect([page.activity, page.matches.own, page.heard('lost')]).toEqual([
      'playing',
      null,
      [['match', 'restart']],
    ]);
    page.seat.own.quit();
    expect([page.activity, page.seat.own.summary.mode]).toEqual(['results', 'versus']);
  });
});

describe('with no link', () => {
  async function offlineGame(unnoticed) {
    const world = new FakeWorld();
    const page = await world.playing();
    await world.pass(10_000, [page]);
    if (unnoticed) page.hasNetwork = false;
    else page.unplug();
    await world.pass(6000, [page]);
    return { world, page, score: page.game.tally.score };
  }

  test.each([false, true])(
    'End game ends it at once, and it ranks later (unnoticed: %s)',
    async (unnoticed) => {
      const { world, page, score } = await offlineGame(unnoticed);
      page.seat.own.quit();
      const { time } = page.game;
      expect([page.activity, page.seat.own.summary]).toMatchObject([
        'results',
        { score, storage: 'awaited' },
      ]);
      await world.pass(20_000);
      await world.plugIn(page);
      expect(page.seat.result).toMatchObject({
        outcome: 'stopped',
        score,
        time,
        unranked: null,
        storage: 'saved',
      });
    },
  );

  test.each([false, true])(
    'standing up works, and the whole game is stored later (unnoticed: %s)',
    async (unnoticed) => {
      const { world, page, score } = await offlineGame(unnoticed);
      page.seat.stand();
      expect(page.activity).toBe('walking');
      await world.pass(20_000);
      await world.plugIn(page);
      expect([page.activity, page.roster.myBoard]).toEqual(['walking', null]);
      expect(page.heard('lateResult')).toMatchObject([[{ score, storage: 'saved' }]]);
    },
  );

  test('a retry is refused aloud, and the game is kept', async () => {
    const { page } = await offlineGame(false);
    const { local } = page.seat;
    page.seat.start();
    expect([page.heard('offline').length, page.seat.local === local]).toEqual([1, true]);
  });

  test('a game that ended keeps its result when the link comes back too late', async () => {
    const { world, page, score } = await offlineGame(false);
    page.seat.own.quit();
    await world.pass(2 * SEAT_HOLD);
    await world.plugIn(page);
    expect([page.activity, page.seat.own.summary]).toMatchObject(['results', { score, unranked: 'link' }]);
  });

  test('giving up a match holds through a takeover', async () => {
    const world = new FakeWorld();
    const page = await playingABot(world);
    page.unplug();
    page.seat.own.quit();
    await world.pass(10_000);
    await world.plugIn(page);
    expect([page.activity, page.roster.myBoard.place]).toEqual(['lobby', 2]);
  });
});
