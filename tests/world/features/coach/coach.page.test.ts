import { readFileSync } from 'node:fs';
import { beforeEach, expect, test, vi } from 'vitest';
import { doJob } from '../../../../world/features/coach/jobs.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();
const TETRIS = { gravity: false, setup: { rows: Array(4).fill('XXXXXXXXX_'), queue: 'IOOOOOOO' } };
let workers;

beforeEach(() => {
  workers = [];
  vi.stubGlobal(
    'Worker',
    class {
      constructor() {
        workers.push(this);
      }
      postMessage(job) {
        this.timer = setTimeout(() => doJob(structuredClone(job), (data) => this.onmessage({ data })), 100);
      }
      terminate() {
        clearTimeout(this.timer);
        this.isGone = true;
      }
    },
  );
});

const markerOf = (page) => page.seat.display.marker;
async function untilShown(page, pattern) {
  await vi.waitFor(async () => {
    await world.pass(200);
    expect(page.text).toMatch(pattern);
  }, 10_000);
}

test('hints mark the best place, turn green over it, follow the next piece, and go off again', async () => {
  const page = await world.playing('practice', TETRIS);
  await world.pass(300);
  expect([markerOf(page), workers]).toEqual([null, []]);
  page.strike('KeyH');
  await world.pass(300);
  expect(markerOf(page)).toMatchObject({ piece: { type: 'I', x: 9 }, rows: [0, 1, 2, 3], isLinedUp: false });
  page.tap('cw', 'right', 'right', 'right', 'right');
  await world.pass(50);
  expect(markerOf(page).isLinedUp).toBe(true);
  page.tap('hardDrop');
  expect(markerOf(page)).toBeNull();
  await world.pass(300);
  expect(markerOf(page).piece.type).toBe('O');
  page.strike('Escape');
  page.press('hint');
  await world.pass(300);
  expect([page.activity, markerOf(page)]).toEqual(['playing', null]);
});

test('a hint that needs the hold says so and stays, and one that comes too late is not shown', async () => {
  const page = await world.playing('practice', { ...TETRIS, setup: { ...TETRIS.setup, queue: 'SIOOOOOO' } });
  page.strike('KeyH');
  await world.pass(300);
  expect([markerOf(page).piece.type, page.notices]).toEqual(['I', expect.stringContaining('Hold first')]);
  page.tap('hold');
  expect([markerOf(page).piece.type, page.notices]).toEqual(['I', expect.not.stringContaining('Hold first')]);
  page.tap('hardDrop');
  await world.pass(50);
  page.strike('Backspace');
  await world.pass(50);
  expect(markerOf(page)).toBeNull();
  await world.pass(300);
  expect(markerOf(page).piece.type).toBe('I');
});

test.each(['marathon', 'sprint', 'relaxed'])(
  'hints that were left on do not follow into %s',
  async (mode) => {
    const page = await world.playing('practice', TETRIS);
    page.strike('KeyH');
    await world.pass(300);
    page.seat.own.quit();
    await world.pass(50);
    page.seat.choose({ ...page.settings.value.choice, mode });
    page.seat.start();
    await world.passUntil(() => page.seat.local?.phase === 'playing');
    for (const key of ['KeyH', 'KeyH', 'Escape']) {
      page.strike(key);
      await world.pass(300);
      expect(markerOf(page)).toBeNull();
    }
    expect(page.text).not.toMatch(/Hints|Edit|Friend/);
  },
);

async function reviewing() {
  const page = await world.playing('practice', TETRIS);
  await world.pass(500);
  page.tap('right', 'right', 'right', 'right', 'hardDrop');
  page.seat.own.quit();
  await world.pass(200);
  page.press('review');
  return page;
}

test("a review shows the move beside the bot's with its reason, and leads to the replay and to another try", async () => {
  const page = await reviewing();
  await untilShown(page, /Piece 1.*As played.*The bot's choice.*It misses a Tetris.*0 of 1/);
  page.press('watch');
  await world.pass(50);
  expect([page.activity, page.replays.viewer.paused, workers[0].isGone]).toEqual(['replay', true, true]);
  page.press('review');
  await untilShown(page, /It misses a Tetris/);
  page.press('tryAgain');
  await world.pass(200);
  const { game } = page.seat.local;
  expect([page.activity, game.field.format(), game.piece.type]).toEqual(['playing', TETRIS.setup.rows, 'I']);
});

test('a review whose worker does not load says so, and can be asked for again', async () => {
  const post = vi.spyOn(Worker.prototype, 'postMessage').mockImplementationOnce(function () {
    this.onerror();
  });
  const page = await reviewing();
  await untilShown(page, /Try again/);
  page.press('again');
  await untilShown(page, /It misses a Tetris/);
  expect(post).toHaveBeenCalledTimes(2);
});

test("a set's review is of one's own boards in all its rounds", async () => {
  const match = JSON.parse(readFileSync('tests/fixtures/replays/v2/match.json', 'utf8'));
  world.api['/api/replays/set'] = match;
  const post = vi.spyOn(Worker.prototype, 'postMessage').mockImplementation(() => {});
  const page = await world.open();
  page.replays.setDeeds[0]('set', 1).press();
  await untilShown(page, /going through the game/);
  const own = match.rounds.map(({ boards }) => boards.find(({ player }) => player === 1).replay);
  expect([own.length > 1, post.mock.lastCall[0].question]).toEqual([true, own]);
});

test('a review outlasts the cabinet going to the queue, which Try again then joins', async () => {
  const page = await reviewing();
  await untilShown(page, /It misses a Tetris/);
  for (let other = 0; other < 7; other++) world.fake.playing();
  world.fake.join().send('sit', { cabinet: null });
  await world.passUntil(() => page.activity === 'walking');
  page.press('tryAgain');
  await world.pass(200);
  expect([page.roster.me.queuePlace, page.seat.practice.setup.rows]).toEqual([1, TETRIS.setup.rows]);
});
