import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { ADDRESS } from '../../../../world/page/address.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();

const REPLAY = readFileSync('tests/fixtures/replays/v1/sprint.json', 'utf8');

async function drop(text) {
  dispatchEvent(
    Object.assign(new Event('drop'), { dataTransfer: { files: [new File([text], 'game.json')] } }),
  );
  await world.pass(50);
}

test('a dropped file plays at a free cabinet, by keys and by its menu, and names the tab', async () => {
  const page = await world.open();
  await drop(REPLAY);
  const { viewer } = page.replays;
  expect([page.activity, page.body.place.kind, document.title]).toEqual([
    'replay',
    'watching',
    'Sprint · Replay · Minohall',
  ]);
  expect(page.boards.shownAt(viewer.cabinet).source).toBe('replay');
  page.strike('Space');
  const paused = viewer.time;
  await world.pass(500);
  expect(viewer.time).toBe(paused);
  page.press('speed.more', 'pause');
  await world.pass(500);
  expect(viewer.time).toBe(paused + 1000);
  page.strike('ArrowLeft');
  expect(viewer.time).toBe(0);
  page.strike('Escape');
  expect([page.activity, document.title]).toEqual(['walking', 'Minohall']);
});

test.each([
  ['a file that is no replay', () => world.open(), '[', /could not be opened.*not JSON/],
  ['a replay in the middle of a game', () => world.playing(), REPLAY, /Finish your game/],
])('%s is refused with the reason', async (_, arrive, text, reason) => {
  const page = await arrive();
  const { activity } = page;
  await drop(text);
  expect([page.activity, page.notices]).toEqual([activity, expect.stringMatching(reason)]);
});

test("one's own game is watched from the results, seated, and the results come back", async () => {
  const page = await world.playing('practice');
  await world.topOut(page);
  await world.passUntil(() => page.activity === 'results');
  page.press('replay');
  await world.pass(50);
  expect([page.activity, page.body.place.kind, page.replays.viewer.display.player.name]).toEqual([
    'replay',
    'cabinet',
    'Ada',
  ]);
  page.press('back');
  expect(page.activity).toBe('results');
});

test('Play now ends a replay', async () => {
  const page = await world.open();
  await drop(REPLAY);
  page.click('#menu-button');
  page.press('play');
  await world.pass(50);
  expect(page.activity).toBe('choosing');
});

test.each([
  ['no game', () => world.open(), 'replay', ''],
  ['a marathon', () => world.playing('marathon'), 'replay', ''],
  ['a sprint', () => world.playing('sprint'), 'playing', 'Finish your game before watching a replay.'],
])('a link is followed in a tab that had %s', async (_, arrive, activity, notices) => {
  world.api['/api/replays/r7'] = JSON.parse(REPLAY);
  world.api['/api/replays/r7/player'] = { name: 'Bo', device: 'pad' };
  const before = await arrive();
  await world.pass(1000);
  vi.spyOn(ADDRESS, 'replay', 'get').mockReturnValue('r7');
  const page = await world.reload(before);
  await world.pass(200);
  expect([page.activity, page.notices]).toEqual([activity, notices]);
});

test.each([
  ['is gone', undefined, 'サーバーに見つかりません'],
  ['is of a later release', { version: 3 }, '再生できるのはバージョン1〜2'],
])('a link to a replay that %s says so in Japanese', async (_, served, why) => {
  if (served) Object.assign(world.api, { '/api/replays/r7': served, '/api/replays/r7/player': {} });
  vi.spyOn(ADDRESS, 'replay', 'get').mockReturnValue('r7');
  const page = await world.open({ stored: { language: 'ja' } });
  await world.pass(200);
  expect(page.notices).toContain(why);
});

test("a guest's replay is under a Japanese name in Japanese", async () => {
  world.api['/api/replays/r7'] = JSON.parse(REPLAY);
  world.api['/api/replays/r7/player'] = { name: 'Guest 230', device: 'pad' };
  vi.spyOn(ADDRESS, 'replay', 'get').mockReturnValue('r7');
  await world.open({ stored: { language: 'ja' } });
  await world.pass(200);
  expect(document.title).toMatch(/^ゲスト230 · /);
});
