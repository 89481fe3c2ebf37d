import { expect, test, vi } from 'vitest';
import { Refused } from '../../../../world/net/api.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();

test("the page's button names the hall, and its menu copies the link", async () => {
  const page = await world.open();
  const writeText = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
  expect(document.querySelector('#hall-button').textContent).toBe('Hall HALLS · Invite');
  page.click('#hall-button');
  page.press('invite');
  expect(writeText.mock.calls).toEqual([[`${location.origin}/?hall=HALLS`]]);
});

test('a hall that refuses says why, once for two presses, and the seat stays', async () => {
  const page = await world.seated();
  const open = vi
    .spyOn(page.connection, 'open')
    .mockRejectedValue(new Refused({ error: 'full', hallSize: 48 }));
  page.press('more', 'hall', 'newPrivate', 'newPrivate');
  await world.pass(50);
  expect([page.notices, open.mock.calls.length]).toEqual(['That hall is full. It has room for 48.', 1]);
  page.press('code');
  expect(await page.answer(' GKTHX ')).toBe('That hall is full. It has room for 48.');
  expect([open.mock.lastCall[0], page.activity]).toEqual([{ code: 'GKTHX' }, 'choosing']);
});

test.each([
  ['en', 'It has room for 48.'],
  ['ja', '定員48人'],
])('somebody who finds their hall full on coming back is told its size, in %s', async (language, size) => {
  const page = await world.open({ stored: { language } });
  vi.spyOn(page.connection, 'open').mockRejectedValueOnce(new Refused({ error: 'full', hallSize: 48 }));
  page.unplug();
  await world.pass(1000);
  expect(page.notices).toContain(size);
});

test('leaving a hall ends the watching and closes the menus', async () => {
  const bo = world.fake.playing();
  const page = await world.open();
  page.pick('cabinet', bo.board.cabinet);
  page.click('#hall-button');
  page.connection.events.emit('leaving');
  await world.pass(50);
  expect([page.activity, page.menu]).toEqual(['walking', null]);
});

test('a dropped link is reported until it is back', async () => {
  const page = await world.open();
  page.unplug();
  expect(page.notices).toMatch(/Reconnecting/);
  await world.plugIn(page);
  expect(page.notices).toBe('Connected again.');
});

test('a page that another has replaced stops, and says so', async () => {
  const page = await world.open();
  page.connection.events.emit('dismissed', 'replaced');
  await world.pass(50);
  expect(document.body.dataset.state).toBe('stopped');
  expect(document.querySelector('#cover-text').textContent).toMatch(/from another page/);
});

test('a hidden code is nowhere on the page or in its address, and is copied without being shown', async () => {
  const page = await world.open();
  const shown = () => [
    document.body.textContent,
    document.title,
    location.href,
    document.querySelector('#prompt-text').value,
  ];
  page.click('#hall-button');
  page.press('hideCode');
  expect(history.state).toEqual({ hall: 'HALLS' });

  vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValue(new Error('Over plain HTTP there is none.'));
  const copied = [];
  for (const works of [true, false]) {
    document.execCommand = () => copied.push(document.querySelector('textarea').value) && works;
    page.press('invite');
    await world.pass(50);
    expect(page.notices).toMatch(works ? /Copied/ : /would not copy/);
    expect(shown().join()).not.toContain('HALLS');
  }
  delete document.execCommand;
  expect(copied[0]).toBe(`${location.origin}/?hall=HALLS`);
  page.press('hideCode');
  expect([location.search, history.state]).toEqual(['?hall=HALLS', { hall: null }]);
});
