import { describe, expect, test, vi } from 'vitest';
import { CABINET_LAYOUTS } from '../../../world/floor-plan/layout.ts';
import { useWiredWorld } from '../app/wired-page.ts';

const world = useWiredWorld();

/** What follows from the activity: the page's state, the meaning of the keys, the camera and the menu. */
const outwardly = ({ controls, body, menu }) => [
  document.body.dataset.state,
  controls.context,
  body.place.kind,
  menu?.title,
];

/** An activity of no feature's, which is on while `isOn`. */
function invent(page, activity, add = 'add') {
  const invented = { name: 'invented', context: 'watching', isOn: true, ...activity };
  page.director[add](() => (invented.isOn ? invented : null));
  page.director.update();
  return invented;
}

test('the page, the keys, the camera and the menu follow a person from the door to their results and back', async () => {
  const page = await world.open();
  const seen = [];
  const look = () => seen.push([page.activity, ...outwardly(page)]);
  look();
  page.click('#play-now');
  look();
  await world.pass(100);
  look();
  page.strike('Enter');
  await world.pass(100);
  look();
  page.strike('Escape');
  look();
  page.strike('Escape');
  await world.topOut(page);
  look();
  await world.pass(1500);
  look();
  page.strike('Escape');
  look();
  expect(seen).toEqual([
    ['walking', 'walking', 'walking', 'walking', undefined],
    ['arriving', 'arriving', 'menu', 'walking', undefined],
    ['choosing', 'menu', 'menu', 'cabinet', 'Cabinet 4'],
    ['playing', 'playing', 'playing', 'cabinet', undefined],
    ['paused', 'menu', 'menu', 'cabinet', 'Paused'],
    ['ending', 'ending', 'playing', 'cabinet', undefined],
    ['results', 'menu', 'menu', 'cabinet', 'Marathon · Game over'],
    ['walking', 'walking', 'walking', 'walking', undefined],
  ]);
});

test('the activity is never behind the state that it follows from', async () => {
  const page = await world.playing();
  page.seat.pause();
  expect(page.activity).toBe('paused');
});

test('an activity covers those added before it, and leaves the camera to them if it names no cabinet', async () => {
  const page = await world.open();
  const beneath = invent(page, { name: 'beneath', cabinet: () => 2 }, 'addBeneath');
  const above = invent(page, { name: 'above' });
  expect([page.activity, page.body.place.frame]).toEqual(['above', CABINET_LAYOUTS[2].screen]);
  above.isOn = false;
  expect(page.activity).toBe('beneath');
  beneath.isOn = false;
  await world.pass(50);
  expect(outwardly(page)).toEqual(['walking', 'walking', 'walking', undefined]);
});

test.each([
  [{}, false],
  [{ continues: 'walking' }, true],
])('a menu that is open when the activity %j begins stays: %s', async (activity, stays) => {
  const page = await world.open();
  page.strike('Escape');
  invent(page, activity);
  expect(page.menus.isAnyOpen).toBe(stays);
});

describe('a command', () => {
  test("is the activity's, or else a feature's standing one", async () => {
    const page = await world.open();
    const [own, standing] = [vi.fn(), vi.fn()];
    Object.assign(page.director.commands, { nextGame: standing, previousGame: standing });
    invent(page, { commands: { nextGame: own } });
    page.strike('ArrowRight', 'ArrowRight', 'ArrowLeft');
    expect([own.mock.calls.length, standing.mock.calls.length]).toEqual([2, 1]);
  });

  test('goes to a menu that is open, and not to the activity under it', async () => {
    const page = await world.playing('sprint');
    const { local } = page.seat;
    page.strike('Escape', 'KeyR');
    await world.pass(100);
    expect([page.menu.title, page.seat.local]).toEqual(['Still running', local]);
    page.strike('KeyP');
    expect(outwardly(page)).toEqual(['playing', 'playing', 'cabinet', undefined]);
  });

  test('works the menu by arrows, Enter and Esc', async () => {
    const page = await world.open();
    page.strike('Escape', 'ArrowDown', 'ArrowDown', 'Enter');
    expect(page.menu.title).toBe('Chat');
    page.strike('Escape');
    expect([page.menu.title, page.menus.driver.focus]).toEqual(['MINOHALL', 'chat']);
    page.strike('Escape');
    expect(page.menu).toBeNull();
  });

  test('does nothing while the text field is up', async () => {
    const page = await world.seated();
    page.press('practice', 'paste');
    page.strike('Escape', 'Enter');
    await world.pass(100);
    expect(page.activity).toBe('choosing');
  });
});

test('a pick goes to the last feature that wants it, and only while the person roams', async () => {
  const page = await world.open();
  const asked = [];
  page.director.onPick(({ cabinet }) => (asked.push(cabinet), cabinet === 1));
  page.pick('cabinet', 1);
  expect(page.activity).toBe('walking');
  page.pick('cabinet', 6);
  await world.pass(100);
  page.pick('cabinet', 7);
  expect([asked, page.seat.cabinet]).toEqual([[1, 6], 6]);
});

describe("the page's Menu button", () => {
  test('replaces whatever is open, and a second click closes it', async () => {
    const page = await world.open();
    for (const button of ['#chat-button', '#menu-button']) page.click(button);
    expect(page.menu.title).toBe('MINOHALL');
    page.click('#menu-button');
    expect(page.menu).toBeNull();
  });

  test('pauses a game, as Esc does', async () => {
    const page = await world.playing();
    page.click('#menu-button');
    await world.pass(50);
    expect([page.activity, page.menu.title]).toEqual(['paused', 'Paused']);
  });
});

test.each([
  ['the window loses the focus', () => dispatchEvent(new Event('blur'))],
  ['the tab is hidden', (page) => page.setHidden(true)],
  ['a headset goes on', (page) => page.wearHeadset('stick')],
  ["the page's Chat button is clicked", (page) => page.click('#chat-button')],
])('a game pauses when %s', async (_, happen) => {
  const page = await world.playing();
  happen(page);
  expect(page.activity).toBe('paused');
});

test('the loading screen stays up whatever is pressed, and so does a page that has stopped', async () => {
  const page = await world.open();
  for (const state of ['loading', 'stopped']) {
    document.body.dataset.state = state;
    dispatchEvent(new Event('blur'));
    page.strike('Escape');
    expect(document.body.dataset.state).toBe(state);
  }
});
