import { expect, test, vi } from 'vitest';
import { KNOCK_LIFE } from '../../../../server/hall/order/knocks.ts';
import { CLOSE_CODES } from '../../../../server/protocol/messages.ts';
import { tagOfVisitor } from '../../../server/hall/order/private-hall.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();

async function hosting() {
  world.fake.openPrivate();
  const page = await world.open({ host: true });
  await vi.dynamicImportSettled();
  return page;
}

async function choose(page, ...names) {
  page.menus.closeAll();
  page.click('#menu-button');
  page.press(...names);
  await world.pass(100);
}

const onCard = (page, { player }, ...names) => choose(page, 'people', `person.${player.netId}`, ...names);

test('a knock rings, calls a hidden tab and is answered by name, and a second press lets in nobody else', async () => {
  const page = await hosting();
  await choose(page, 'host', 'locked');
  page.menus.closeAll();
  page.setHidden(true);
  const [kim, lee] = ['Kim', '<b>Lee</b>'].map((name) => world.fake.outsider({ name }));
  world.fake.ask(kim);
  await world.pass(50);
  expect([page.notices, document.title]).toEqual([
    expect.stringMatching(/^Kim is knocking/),
    '▶ Somebody is knocking · Minohall',
  ]);
  world.fake.ask(lee);
  await world.pass(50);
  expect(page.sound.audio.cue.mock.calls.filter(([cue]) => cue === 'start')).toHaveLength(1);

  page.setHidden(false);
  page.click('#door-button');
  const before = page.text;
  expect(document.querySelector('#menu').textContent).toContain('<b>Lee</b>');
  page.press(`letIn.${tagOfVisitor(kim)}`);
  await world.pass(50);
  expect(page.text).toBe(before);
  page.strike('Enter');
  await world.pass(50);
  expect([kim, lee].map((visitor) => world.fake.ask(visitor))).toEqual(['admitted', 'knocked']);
  await world.pass(KNOCK_LIFE + 50);
  expect(document.querySelector('#door-button')).toBeNull();
});

test('Remove asks first, Enter declines, and the list of the removed undoes it', async () => {
  const page = await hosting();
  const [bo, cy] = ['Bo', 'Cy'].map((name) => world.fake.join({ name }));
  await world.pass(50);
  await onCard(page, bo, 'remove');
  expect(page.text).toMatch(/^Remove Bo\?/);
  page.strike('Enter');
  await world.pass(50);
  expect(bo.closeCode).toBeNull();
  await onCard(page, bo, 'remove', 'confirm');
  expect([bo.closeCode, cy.closeCode, page.menu]).toEqual([CLOSE_CODES.removed, null, null]);
  expect(page.notices).toMatch(/Bo was removed/);
  await choose(page, 'host', 'removed', `lift.${tagOfVisitor(bo)}`);
  expect(world.fake.ask(bo)).toBe('admitted');
});

test("a card mutes and names a co-host, and the host's menu does the rest", async () => {
  const page = await hosting();
  const bo = world.fake.join({ name: 'Bo' });
  await world.pass(50);
  await onCard(page, bo, 'hostMute');
  expect(bo.player.muted).toBe('byName');
  await onCard(page, bo, 'makeCoHost', 'confirm');
  expect(bo.player).toMatchObject({ host: true, muted: '' });
  await choose(page, 'host', 'coHosts', `lift.${bo.player.tag}`);
  await choose(page, 'host', 'allMuted', 'houseBots');
  expect([bo.player.muted, world.fake.stored.houseBots]).toEqual(['withAll', false]);
});

test('a replaced invite reaches the bar, the address and the way back after a drop', async () => {
  const page = await hosting();
  await choose(page, 'host', 'replace', 'confirm');
  expect([document.querySelector('#hall-button').textContent, location.search]).toEqual([
    'Hall CODE1 · Invite',
    '?hall=CODE1',
  ]);
  const open = vi.spyOn(page.connection, 'open');
  page.unplug();
  await choose(page, 'host', 'locked');
  expect(page.notices).toMatch(/That needs the server/);
  await world.plugIn(page);
  expect(open.mock.lastCall[0]).toEqual({ code: 'CODE1' });
});

test('a guest is told of a mute and of being a co-host, and has the menu only while they are one', async () => {
  const owner = world.fake.openPrivate().join({ host: true, name: 'Olga' });
  const page = await world.open();
  const { tag } = page.roster.me;
  async function told(...request) {
    owner.send(...request);
    await world.pass(100);
    await vi.dynamicImportSettled();
    return page.notices;
  }
  await onCard(page, owner);
  expect(page.text).not.toMatch(/Remove|vote/);
  expect(await told('setSwitch', { name: 'allMuted', on: true })).toMatch(/muted everybody's voice/);
  expect(await told('mute', { tag, muted: true })).toMatch(/^A host has muted you[^|]*$/);
  expect(await told('coHost', { tag, named: true })).toMatch(/no longer muted.*now a co-host/);
  await choose(page, 'host');
  expect(page.text).toMatch(/^(?!.*Replace).*Lock/);
  await told('coHost', { tag, named: false });
  expect(page.text).not.toMatch(/Lock/);
});
