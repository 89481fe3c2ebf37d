import { expect, test } from 'vitest';
import { splitMark } from '../../../../world/text/names.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();

const MARKED = /^Bo\u2005#\w{3,}$/;

function nameOverAvatar({ drawn: { crowd } }, index) {
  const { calls, results } = crowd.add.mock;
  return (results[index].value.setLook.mock.lastCall ?? calls[index])[0].name;
}

test("a namesake's coming marks both at once, on avatars, cabinets, in chat and in the list", async () => {
  const [bo, page] = [world.fake.seated({ name: 'Bo' }), await world.open()];
  const onCabinet = () => page.boards.syncedAt(bo.player.cabinet).player.name;
  expect([nameOverAvatar(page, 0), onCabinet()]).toEqual(['Bo', 'Bo']);

  const other = world.fake.join({ name: 'Bo' });
  // One patch alone: a still hall sends no second.
  page.patch(page.socket);
  const names = [nameOverAvatar(page, 0), nameOverAvatar(page, 1)];
  expect(names).toEqual([expect.stringMatching(MARKED), expect.stringMatching(MARKED)]);
  expect(names[0]).not.toBe(names[1]);
  expect(onCabinet()).toBe(names[0]);

  for (const speaker of [bo, other]) speaker.send('chat', { phrase: 'hello' });
  await world.pass(50);
  expect(page.messages.chat.shown.map(({ speaker }) => speaker)).toEqual(names);
  page.strike('Escape');
  page.press('people');
  for (const name of names) expect(page.text).toContain(name);

  other.send('profile', { name: 'Cy', colour: 0, device: 'pad' });
  page.patch(page.socket);
  expect([nameOverAvatar(page, 0), nameOverAvatar(page, 1), onCabinet()]).toEqual(['Bo', 'Cy', 'Bo']);
});

test('somebody who takes the name of a speaker who has left does not speak as them', async () => {
  const [bo, page] = [world.fake.join({ name: 'Bo' }), await world.open()];
  bo.send('chat', { text: 'back soon' });
  world.fake.hall.leave(bo.person);
  world.fake.join({ name: 'Bo' }).send('chat', { text: 'I am back' });
  await world.pass(50);
  expect(page.messages.chat.shown.at(-1).speaker).toMatch(MARKED);
});

test("a guest's avatar and cabinet change language with no patch", async () => {
  const [guest, page] = [world.fake.seated({ name: '' }), await world.open()];
  page.settings.update({ language: 'ja' });
  const japanese = guest.player.name.replace('Guest ', 'ゲスト');
  expect(nameOverAvatar(page, 0)).toBe(japanese);
  expect(page.boards.syncedAt(guest.player.cabinet).player.name).toBe(japanese);
});

test('long names that are cut for a match keep their marks', async () => {
  const hosts = [0, 1].map(() => world.fake.seated({ name: 'あ'.repeat(16) }));
  for (const host of hosts) host.send('openMatch', { speedCap: 0 });
  const page = await world.seated();
  page.seat.choose({ ...page.settings.value.choice, mode: 'versus' });
  await world.pass(100);
  for (const { netId } of hosts)
    expect(page.text).toContain(`あ…${splitMark(page.roster.nameOf(netId)).mark}`);
  expect(page.text.match(/…\u2005#/g)).toHaveLength(2);
});
