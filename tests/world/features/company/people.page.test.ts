import { expect, test } from 'vitest';
import { MAX_PEOPLE } from '../../../../server/protocol/limits.ts';
import { Acquaintance } from '../../../../world/features/company/acquaintance.ts';
import { PersonRows } from '../../../../world/features/company/person-rows.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();

const rowsOf = (page) =>
  page.items
    .filter(({ portrait }) => portrait)
    .map(({ label, line, badges }) => [label, line, ...badges.map((badge) => badge.label)].join(', '));

function openList(page) {
  page.click('#menu-button');
  page.press('people');
}

function pick(page, visitor) {
  page.body.events.emit('pick', { kind: 'person', cabinet: -1, player: visitor.netId, distance: 1 });
}

test('the list says what each person is doing, and who is a host, muted or away', async () => {
  const [bo, cy] = [world.fake.playing({}, { name: 'Bo' }), world.fake.seated({ name: 'Cy' })];
  world.fake.join({ name: 'Di' }).send('away', true);
  bo.player.host = true;
  cy.player.muted = 'withAll';
  const page = await world.open();
  openList(page);
  expect(rowsOf(page)).toEqual([
    'Ada, You',
    'Bo, Playing Marathon, Host',
    `Cy, At cabinet ${cy.player.cabinet + 1}, Muted by a host`,
    'Di, Away',
  ]);
});

test('no row moves while people come and go, and the next opening has only those who are here', async () => {
  world.fake.environment.services.hallSize = 48;
  const [bo] = ['Bo', 'Cy'].map((name) => world.fake.join({ name }));
  const page = await world.open();
  openList(page);
  world.fake.hall.leave(bo.person);
  world.fake.join({ name: 'Al' });
  await world.pass(50);
  expect(page.menu.title).toBe('People 3/48');
  expect(rowsOf(page)).toEqual(['Ada, You', 'Bo, Left the hall', 'Cy, In the hall', 'Al, In the hall']);
  page.press('back', 'people');
  expect(rowsOf(page)).toEqual(['Ada, You', 'Cy, In the hall', 'Al, In the hall']);
});

/** Each part's name, and its rows. */
function partsOf(page) {
  const rowsUnder = ({ id, label }) => {
    page.press(id);
    return [label, rowsOf(page)];
  };
  return Object.fromEntries(page.menu.tabs.map(rowsUnder));
}

test('a list that is left open does not grow for ever', async () => {
  const page = await world.open();
  openList(page);
  for (let visit = 0; visit < 2 * MAX_PEOPLE + 5; visit++) {
    const { person } = world.fake.join({ name: `P${visit}`, address: `address ${visit}` });
    page.patch(page.socket);
    page.menus.driver.refresh();
    world.fake.hall.leave(person);
  }
  const rows = Object.values(partsOf(page)).flat();
  expect(rows).toHaveLength(2 * MAX_PEOPLE);
  expect(rows).toContain(`P${2 * MAX_PEOPLE + 4}, In the hall`);
});

test('a crowd is listed in parts: hosts and the nearest, and then the rest by name', async () => {
  const page = await world.open();
  const people = Array.from({ length: MAX_PEOPLE - 1 }, (_, index) =>
    world.fake.join({ name: `P${index}`, address: `address ${index}` }),
  );
  people[5].player.host = true;
  page.patch(page.socket);
  page.drawn.crowd.add.mock.results.forEach(({ value }, index) => (value.head = { x: 0, z: 127 - index }));
  openList(page);
  const parts = partsOf(page);
  expect(Object.keys(parts)).toEqual(['Near you', 'P0–P32', 'P33–P64', 'P65–P96']);
  expect(parts['Near you'].slice(0, 3)).toEqual(['Ada, You', 'P5, In the hall, Host', 'P126, In the hall']);
  expect(new Set(Object.values(parts).flat()).size).toBe(MAX_PEOPLE);
});

test('somebody is marked as speaking from whichever of their tabs', async () => {
  const [bo, cy] = [world.fake.seated(), world.fake.join()];
  const otherTab = world.fake.join({ secret: bo.secret });
  const { roster } = await world.open();
  const rows = Object.assign(new PersonRows(roster), { isSpeaking: ({ netId }) => netId === otherTab.netId });
  const badgesOf = ({ player }) =>
    rows.faceOf(new Acquaintance(roster.personWith(player.tag), roster)).badges;
  expect([bo, cy].map(badgesOf)).toMatchObject([[{ label: 'Speaking' }], []]);
});

test('a screen is not listed, counted or taken for a namesake', async () => {
  world.fake.join({ name: 'Ada' }).player.screen = true;
  const page = await world.open();
  openList(page);
  expect([page.menu.title, ...rowsOf(page)]).toEqual(['People 1/128', 'Ada, You']);
});

test('a card follows its person through a reload, and says when they have left', async () => {
  const [bo, page] = [world.fake.join({ name: 'Bo' }), await world.open()];
  pick(page, bo);
  expect(page.text).toMatch(/^Bo \| In the hall Keyboard \| No game to watch/);
  world.fake.hall.leave(bo.person);
  await world.pass(50);
  expect(page.text).toMatch(/^Bo \| Left the hall/);
  expect(page.text).not.toContain('watch');
  const back = world.fake.seated({ name: 'Bob', secret: bo.secret });
  await world.pass(50);
  expect(page.text).toMatch(/^Bob \| At cabinet/);
  page.press('watch');
  expect([page.activity, page.director.cabinet]).toEqual(['watching', back.player.cabinet]);
});

test('somebody seated stands up to watch, but not in the middle of a game', async () => {
  const [bo, page] = [world.fake.playing({}, { name: 'Bo' }), await world.playing()];
  page.strike('Escape');
  page.press('more', 'people', `person.${bo.netId}`);
  expect(() => page.press('watch')).toThrow('Watch after your game');
  page.menus.closeAll();
  page.press('quit');
  await world.passUntil(() => page.activity === 'results');
  page.press('more', 'people', `person.${bo.netId}`, 'watch');
  await world.pass(200);
  expect([page.activity, page.director.cabinet]).toEqual(['watching', bo.player.cabinet]);
  expect(page.roster.me.cabinet).toBe(-1);
});

test('somebody who was blocked and has left is unblocked by name, after a reload too', async () => {
  const [bo, first] = [world.fake.join({ name: 'Bo' }), await world.open()];
  pick(first, bo);
  first.press('block');
  world.fake.hall.leave(bo.person);
  const page = await world.reload(first);
  openList(page);
  page.press('blocked');
  expect(page.text).toContain('Bo | Unblock');
  page.press('block.0');
  expect([page.settings.value.blocked, page.text]).toEqual([[], expect.stringContaining('Bo | Block')]);
});

test('a block hides an avatar before any patch, until it is lifted', async () => {
  const [bo, page] = [world.fake.join({ name: 'Bo' }), await world.open()];
  const [{ value: avatar }] = page.drawn.crowd.add.mock.results;
  pick(page, bo);
  for (const hidden of [true, false]) {
    page.press('block');
    expect(avatar.setLook).toHaveBeenLastCalledWith(expect.objectContaining({ hidden }));
  }
});
