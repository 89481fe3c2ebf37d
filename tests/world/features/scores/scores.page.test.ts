import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { TABLES_LIFE } from '../../../../server/protocol/scores.ts';
import { tagOf } from '../../../../server/store/tag.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();

const REPLAY = readFileSync('tests/fixtures/replays/v1/sprint.json', 'utf8');

const ROW = { name: 'Bo', tag: 'b0b0b0b0b0b0', device: 'pad', replayId: 'r7', score: 900, time: 61_234 };

function serveSprint() {
  world.api['/api/scores?mode=sprint'] = { mode: 'sprint', allTime: [ROW], week: [], today: [] };
  world.api['/api/replays/r7'] = JSON.parse(REPLAY);
}

test('the wall, the cabinets and the menu show the same table', async () => {
  serveSprint();
  const page = await world.open();
  await world.passUntil(() => page.drawn.signs.scores.words.includes('Bo'));
  expect(page.drawn.signs.scores.words).toEqual(expect.arrayContaining(['Bo', '1:01.234']));
  expect(page.drawn.cabinets.showRecords.mock.lastCall[0].hallBest('sprint')).toEqual({
    ...ROW,
    isOwn: false,
  });
  page.pick('scores');
  expect(page.text).toContain('The scores cannot be fetched');
  page.press('sprint');
  expect(page.text).toContain('1 Bo Pad · Watch 1:01.234');
  page.press('today');
  expect(page.text).toContain('No scores yet');
});

test('the menu opens at the mode last chosen, and a row opens its replay under its name', async () => {
  serveSprint();
  const page = await world.open({ stored: { choice: { mode: 'sprint' } } });
  await world.pass(50);
  page.strike('Escape');
  page.press('scores', 'watch.0');
  await world.pass(50);
  expect([page.activity, page.menus.isAnyOpen, document.title]).toEqual([
    'replay',
    false,
    'Bo · Sprint · Replay · Minohall',
  ]);
  expect(location.search).toContain('replay=r7');
});

const serveRows = (...allTime) =>
  (world.api['/api/scores?mode=sprint'] = { mode: 'sprint', allTime, week: [], today: [] });
const shownNames = (page) =>
  page.drawn.signs.scores.words.filter((word) => /^(bo|ada|guest|ゲスト|blocked)/i.test(word));

test("a row is told apart from another row and from somebody in the hall, and knows if it is one's own", async () => {
  const [secret, other] = ['my device', { ...ROW, name: 'ＢＯ', tag: '123456789abc' }];
  serveRows({ ...ROW, name: 'Ada', tag: tagOf(secret) }, ROW, other);
  const page = await world.open({ secret });
  await world.pass(50);
  const best = () => page.drawn.cabinets.showRecords.mock.lastCall[0].hallBest('sprint');
  expect(best()).toMatchObject({ name: 'Ada', isOwn: true });
  expect(page.drawn.signs.scores.words).toEqual(expect.arrayContaining(['Bo\u2005#P2P', 'ＢＯ\u2005#C4E']));

  const namesake = world.fake.join({ name: 'ada' });
  await world.pass(50);
  expect(best().name).toMatch(/^Ada\u2005#/);
  expect(best().name).toBe(page.roster.nameOf(page.roster.me.netId));
  world.fake.hall.leave(namesake.person);
  await world.pass(50);
  expect(best().name).toBe('Ada');
});

test('the wall follows a rename, the language and a block', async () => {
  serveRows({ ...ROW, name: 'Guest 230' });
  const page = await world.open();
  await world.pass(50);
  expect(shownNames(page)).toEqual(['Guest 230']);
  page.settings.update({ language: 'ja' });
  expect(shownNames(page)).toEqual(['ゲスト230']);

  serveRows(ROW);
  page.connection.events.emit('renamed', { modes: ['sprint'] });
  await world.pass(TABLES_LIFE + 50);
  expect(shownNames(page)).toEqual(['Bo']);
  page.settings.update({ language: 'en', blocked: [ROW.tag] });
  expect(shownNames(page)).toEqual(['Blocked']);
});

test('a record is announced and celebrated, and a lesser score is not', async () => {
  const page = await world.open();
  for (const record of [false, true])
    page.connection.events.emit('scored', { mode: 'dig', cabinet: 2, record });
  expect(page.notices).toBe('A new Dig record at cabinet 3!');
  expect(page.drawn.interior.celebrate.mock.calls).toEqual([[2, 'record', expect.any(Number)]]);
});

test('the menu opens a replay file that is picked', async () => {
  const page = await world.open();
  const picker = document.querySelector('#file');
  page.pick('scores');
  page.press('file');
  vi.spyOn(picker, 'files', 'get').mockReturnValue([new File([REPLAY], 'game.json')]);
  picker.dispatchEvent(new Event('change'));
  await world.passUntil(() => page.activity === 'replay');
  expect(document.title).toBe('Sprint · Replay · Minohall');
});

test("one's own row is shown however far down it is: on the wall, in the menu and in a narrower table", async () => {
  const secret = 'my device';
  const top = Array.from({ length: 10 }, (_, index) => ({ ...ROW, name: `P${index}`, tag: `${index}` }));
  const tableWith = (place) => {
    const own = { ...ROW, name: 'Ada', tag: tagOf(secret), place, players: 2000 };
    return { allTime: top, week: top, today: [], own: { allTime: own } };
  };
  world.api['/api/scores?mode=marathon'] = tableWith(1234);
  const page = await world.open({ secret });
  await world.pass(50);
  expect(page.drawn.signs.scores.words.join(' ')).toMatch(/4 P3 Pad 900 1234 Ada/);
  page.pick('scores');
  expect(page.text).toMatch(/You are #1234 of 2000. \| 1234 Ada.* 1 P0/);
  page.press('week');
  expect(page.text).toContain('You have no game in this table yet');
  page.press('allTime', 'among.less');
  await world.pass(50);
  expect(page.text).toMatch(/Headsets only.*Try again/);
  world.api['/api/scores?mode=marathon&device=headset'] = tableWith(77);
  page.press('again');
  await world.pass(50);
  expect(page.text).toContain('77 Ada');
});

test("one's own row is read again after a game that has entered no table", async () => {
  const page = await world.open();
  world.api['/api/scores?mode=dig'] = {
    allTime: [],
    week: [],
    today: [],
    own: { today: { ...ROW, place: 13 } },
  };
  page.connection.events.emit('result', { mode: 'dig', storage: 'saved', options: { mode: 'dig' } });
  await world.pass(TABLES_LIFE + 50);
  expect(page.drawn.signs.scores.words.join(' ')).toContain('13 Bo');
});
