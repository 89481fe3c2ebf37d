import { describe, expect, test, vi } from 'vitest';
import { MAX_PEOPLE } from '../../../../server/protocol/limits.ts';
import { useWiredWorld } from '../../app/wired-page.ts';
import { Night } from '../tournament/night.ts';

const world = useWiredWorld();

/** Each opens its menu, and gives the page and how to tell whom the hall has been asked about. */
const MENUS = {
  async invite() {
    const page = await world.seated();
    page.connection.send('openMatch', {});
    await world.pass(50);
    return { page, open: () => page.press('invite'), request: 'challenge' };
  },
  async allow() {
    const page = await world.playing('practice', { gravity: false });
    page.strike('Escape');
    return { page, open: () => page.press('friend'), request: 'allowFriend' };
  },
  async enter() {
    const night = await Night.open(world, { host: true, guests: 0 });
    await night.plan();
    await night.choose('host');
    return { page: night.page, open: () => night.page.press('enter'), request: 'enterCompetitor' };
  },
};

/** They come in no order. */
function crowdOf(page, count, nameOf) {
  const people = [];
  for (let turn = 0; turn < count; turn++) {
    const index = (turn * 37) % count;
    people[index] = world.fake.join({ name: nameOf(index), address: `address ${index}` });
  }
  page.patch(page.socket);
  return people;
}

const tabsOf = (page) => page.menu.tabs.map(({ label }) => label);
const idsOf = (page, kind) => page.items.flatMap(({ id }) => (id?.startsWith(`${kind}.`) ? id : []));

describe.each(Object.keys(MENUS))('the list whose rows are %s', (kind) => {
  test('has a full hall in parts by name, and its last is reached on a screen and in a headset', async () => {
    const { page, open, request } = await MENUS[kind]();
    const people = crowdOf(page, MAX_PEOPLE - 1, (index) => `A${index}`);
    const asked = vi.spyOn(world.fake.hall, 'receive');
    open();
    expect(tabsOf(page)).toEqual(['A0–A31', 'A32–A63', 'A64–A95', kind === 'enter' ? 'A96–Ada' : 'A96–A126']);
    expect(idsOf(page, kind)).toEqual(people.slice(0, 32).map(({ netId }) => `${kind}.${netId}`));
    page.press('part.1', `${kind}.${people[63].netId}`);
    page.wearHeadset('stick');
    page.press('part.3', `${kind}.${people[126].netId}`);
    await world.pass(50);
    const chosen = asked.mock.calls.flatMap(([, type, payload]) => (type === request ? payload.player : []));
    expect(chosen).toEqual([people[63].netId, people[126].netId]);
  });

  test('moves no row when somebody leaves or comes', async () => {
    const { page, open } = await MENUS[kind]();
    const [bo, cy] = crowdOf(page, 2, (index) => ['Bo', 'Cy'][index]);
    open();
    const placeOf = ({ netId }) => page.menu.rows.findIndex((row) => row.at(-1).id === `${kind}.${netId}`);
    const place = placeOf(cy);
    world.fake.hall.leave(bo.person);
    const al = world.fake.join({ name: 'Al' });
    await world.pass(50);
    expect([page.menu.tabs, placeOf(cy), placeOf(al)]).toEqual([undefined, place, place + 1]);
    expect(page.menu.rows[place - 1]).toMatchObject([{ label: 'Bo: Left the hall', look: 'disabled' }]);
  });
});

test.each([
  ['en', ['G…100–G…131', 'G…132–G…139']],
  ['ja', ['ゲ…100〜ゲ…131', 'ゲ…132〜ゲ…139']],
])('parts that are all guests go by their numbers, in %s', async (language, labels) => {
  const { page, open } = await MENUS.invite();
  page.settings.update({ language });
  crowdOf(page, 40, () => '').forEach(({ player }, index) => (player.name = `Guest ${100 + index}`));
  await world.pass(50);
  open();
  expect(tabsOf(page)).toEqual(labels);
});

test('names that only meet where two parts do go by their letters, as in a dictionary', async () => {
  const { page, open } = await MENUS.invite();
  crowdOf(page, 40, (index) => `${['ace', 'drop', 'zed'][(index >= 30) + (index >= 34)]}_${index}`);
  open();
  expect(tabsOf(page)).toEqual(['ace–dro', 'dro–zed']);
});

test("a blocked person's name is in no row and on no tab", async () => {
  const { page, open } = await MENUS.enter();
  const [pest] = crowdOf(page, 40, (index) => (index ? `P${index}` : 'Zzz'));
  page.settings.update({ blocked: [pest.player.tag] });
  open();
  const texts = () => ['part.0', 'part.1'].map((part) => (page.press(part), page.text)).join();
  expect(texts()).not.toContain('Zzz');
  world.fake.hall.leave(pest.person);
  await world.pass(50);
  expect([texts().includes('Zzz'), texts().includes('Left the hall')]).toEqual([false, true]);
});

test('a second Enter on somebody who has been entered enters nobody else', async () => {
  const { page, open } = await MENUS.enter();
  crowdOf(page, 2, (index) => ['Bo', 'Cy'][index]);
  open();
  page.strike('ArrowDown');
  for (let press = 0; press < 2; press++) {
    page.strike('Enter');
    await world.pass(200);
  }
  expect(world.fake.tournaments.bracket().competitors).toHaveLength(1);
});
