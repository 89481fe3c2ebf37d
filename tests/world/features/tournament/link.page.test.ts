import { afterEach, expect, test, vi } from 'vitest';
import { ADDRESS } from '../../../../world/page/address.ts';
import { measure } from '../../../../world/text/measure.ts';
import { layOut } from '../../../../world/ui/panel/layout.ts';
import { sampleBracket } from '../../../support/tournament-night.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();
const ID = 'ab'.repeat(12);
const ROUTE = `/api/tournaments/${ID}`;

afterEach(() => void (ADDRESS.tournament = null));

async function opened(bracket, options = {}, link = `${ID}).`) {
  if (bracket) world.api[ROUTE] = bracket;
  ADDRESS.tournament = link;
  const page = await world.open(options);
  await vi.dynamicImportSettled();
  await world.pass(400);
  return page;
}

test("a link opens another hall's bracket, follows it while it runs, and stops asking once it is over", async () => {
  const page = await opened(await sampleBracket({ format: 'double', title: 'Cup' }));
  expect([page.text, location.search]).toEqual([
    expect.stringMatching(/^Cup .*Under way · Double elimination.*Sets played 0 \/ 21/),
    expect.stringContaining(`tournament=${ID}`),
  ]);
  page.press('bracket');
  expect(page.text).toMatch(/Winners’ round 1 \| 2 mochi_9 – bagof7 First to 2.*With a bye: tspin_toast/);
  page.press('round.more');
  expect(page.text).toContain('tspin_toast – The winner of set 2');
  world.api[ROUTE] = await sampleBracket({ format: 'double', played: Infinity });
  await world.pass(5500);
  page.press('now');
  expect(page.text).toMatch(/Finished.*Champion/);
  const asked = vi.spyOn(globalThis, 'fetch');
  await world.pass(6000);
  expect(asked).not.toHaveBeenCalled();
  page.press('back');
  expect(location.search).not.toContain('tournament');
});

test.each([ID, 'nonsense'])('the link %s, which leads to no tournament, says so', async (link) => {
  expect((await opened(null, {}, link)).text).toContain('There is no tournament at this link');
});

test('no side of a double elimination is said to come from a bye', async () => {
  const bracket = await sampleBracket({ format: 'double' });
  const page = await opened(bracket);
  page.press('bracket');
  const named = new Set();
  for (let round = 0; round < 12; round++, page.press('round.more'))
    for (const [, id] of page.text.matchAll(/of set (\d+)/g)) named.add(bracket.fixtures[id - 1].state);
  expect(named).toEqual(new Set(['ready', 'waiting']));
});

test('blocked names are hidden, namesakes told apart and the deleted named so', async () => {
  const bracket = await sampleBracket({ people: 4 });
  const names = ['Pest', 'Kim', 'Kim', ''];
  const competitors = bracket.competitors.map((one, index) => ({ ...one, name: names[index] }));
  const page = await opened({ ...bracket, competitors }, { stored: { blocked: [competitors[0].tag] } });
  page.press('standings');
  expect(page.text).not.toContain('Pest');
  expect(page.text).toContain('Deleted player');
  expect(new Set(page.text.match(/Kim\u2005#\w+/g)).size).toBe(2);
});

test('a round robin of 64 is shown a round at a time, and a path has its 63 sets', async () => {
  const page = await opened(await sampleBracket({ format: 'roundRobin', people: 64, played: 1 }));
  const sets = () => page.items.filter(({ sides }) => sides).length;
  page.press('bracket');
  expect([sets(), page.text]).toEqual([32, expect.stringContaining('Round 1')]);
  expect(layOut(page.menu, { measure }).hotspots.map(({ name }) => name)).toContain('round.track');
  page.press('standings', 'competitor.64');
  expect(sets()).toBe(63);
});

test('a replay is watched from the link, and leaving it comes back to the same tab', async () => {
  const bracket = await sampleBracket({ format: 'ultra', people: 2, played: 1 });
  world.api['/api/replays/r1'] = { version: 1, mode: 'ultra', seed: 1, events: [], end: 60_000 };
  world.api['/api/replays/r1/player'] = { name: 'Bo', device: 'keyboard' };
  const page = await opened({ ...bracket, tries: [{ ...bracket.tries[0], replayId: 'r1' }] });
  page.press('bracket', 'try.1.1', 'replay');
  await world.pass(100);
  expect(page.activity, page.notices).toBe('replay');
  page.strike('Escape');
  await world.pass(100);
  expect([page.text, location.search]).toEqual([
    expect.stringContaining('Try 1 | 1 tspin_toast'),
    expect.stringContaining(ID),
  ]);
});
