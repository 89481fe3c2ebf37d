import { readFileSync } from 'node:fs';
import { afterEach, expect, test } from 'vitest';
import { Playback } from '../../../../engine/playback.ts';
import { timeLead } from '../../../../world/features/ghost/lead.ts';
import { remember } from '../../../../world/page/address.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();
afterEach(() => remember('ghost', null));

const replayOf = (mode) => JSON.parse(readFileSync(`tests/fixtures/replays/v1/${mode}.json`, 'utf8'));
const ghostOf = (page) => page.drawn.cabinets.showGhost.mock.lastCall[0];

function stock(mode) {
  const row = { replayId: mode, name: 'Bo', tag: 'bo', device: 'pad', time: 60_000, score: 1 };
  world.api[`/api/scores?mode=${mode}`] = { allTime: [row], week: [], today: [] };
  world.api[`/api/replays/${mode}`] = replayOf(mode);
  world.api[`/api/replays/${mode}/player`] = row;
}

test.each([
  ['level at the start', [0], [0, 5000], 4000, 0],
  ['behind once the ghost has cleared', [0], [0, 5000], 6500, -1500],
  ['ahead by having cleared sooner', [0, 3000], [0, 5000, 9000], 4000, 2000],
  ['behind again once the ghost is further', [0, 3000], [0, 5000, 9000], 9500, -500],
  ['still behind after clearing later', [0, 7000], [0, 5000, 9000], 9500, -2000],
  ['ahead at the finish', [0, 3000, 8000], [0, 5000, 9000], 8000, 1000],
])('a racer is %s', (_, own, ghost, now, lead) => {
  expect(timeLead(own, ghost, now)).toBe(lead);
});

test("a table's entry is raced from the hall: in step, ranked, and with the margin in the results", async () => {
  stock('sprint');
  const page = await world.open();
  page.pick('scores');
  await world.pass(200);
  page.press('sprint', 'race.0');
  await world.passUntil(() => page.seat.local?.phase === 'playing');
  await world.pass(12_000, [page]);
  const expected = new Playback(replayOf('sprint'));
  expected.seek(page.seat.local.game.time);
  expect(ghostOf(page)).toMatchObject({ snapshot: expected.game.snapshot(), player: { name: 'Bo' } });
  expect([ghostOf(page).lead, location.search]).toEqual([
    expect.stringMatching(/^[+−±]\d+\.\d$/),
    expect.stringContaining('ghost=sprint'),
  ]);

  await world.passUntil(() => page.activity === 'results' && page.seat.result, [page]);
  expected.seek(Infinity);
  const margin = Math.abs(page.seat.result.time - expected.game.time) % 60_000;
  expect([page.seat.result.unranked, page.text]).toEqual([
    null,
    expect.stringContaining(`${(margin / 1000).toFixed(3)} s`),
  ]);
  page.press('change');
  await world.pass(50);
  expect([ghostOf(page), page.text]).toEqual([null, expect.stringContaining('Race a ghost Bo')]);
});

test('a race for points shows the gap in points, waits out a pause unseen, and is only for its mode', async () => {
  stock('marathon');
  const page = await world.seated();
  page.press('ghost.more', 'start');
  await world.pass(30_000);
  const { score } = ghostOf(page).snapshot;
  expect([score > 0, ghostOf(page).lead]).toEqual([true, `−${score.toLocaleString('en')}`]);
  page.strike('Escape');
  await world.pass(5000);
  expect(ghostOf(page)).toBeNull();
  page.press('resume');
  await world.pass(50);
  expect(ghostOf(page).clock()).toBe(page.seat.local.game.time);
  page.seat.own.quit();
  await world.pass(50);
  page.press('change', 'dig', 'start');
  await world.pass(4000);
  expect(ghostOf(page)).toBeNull();
});

test('an entry whose replay is gone starts nothing, and says why', async () => {
  stock('sprint');
  delete world.api['/api/replays/sprint'];
  const page = await world.open();
  page.pick('scores');
  await world.pass(200);
  page.press('sprint', 'race.0');
  await world.pass(200);
  expect([page.activity, page.notices]).toEqual(['walking', expect.stringMatching(/no ghost to race/)]);
});

test('a race that is called off at the question leaves the paused game without a ghost', async () => {
  stock('marathon');
  const page = await world.playing();
  page.strike('Escape');
  page.press('more', 'scores');
  await world.pass(200);
  page.press('race.0');
  await world.pass(200);
  page.press('cancel');
  page.play.resume();
  await world.pass(200);
  expect([page.activity, ghostOf(page), location.search.includes('ghost')]).toEqual(['playing', null, false]);
});
