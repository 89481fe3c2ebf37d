import { expect, test, vi } from 'vitest';
import { EMOTE_LIFE } from '../../../../server/protocol/entities.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();

const kindsSeenBy = (visitor) => visitor.entities('emote').map(({ kind }) => kind);
const pressPad = (page, ...codes) => {
  for (const code of codes) {
    page.controls.router.press('pad', code, page.now);
    page.controls.router.release(code, page.now);
  }
};

test.each([
  ['a key', 'laugh', (page) => page.strike('Digit2')],
  ["the page's button", 'dance', (page) => page.click('[data-emote="dance"]')],
  ['a pad', 'wave', (page) => (pressPad(page, 'Button6'), page.press('emote.wave'))],
  ['a headset', 'wow', (page) => (page.wearHeadset('hands'), page.strike('Escape'), page.press('emote.wow'))],
])('an emote is made by %s, and its maker is told for as long as it lasts', async (_, kind, make) => {
  const [bo, page] = [world.fake.join(), await world.open()];
  const lit = () => document.querySelector('#emotes .lit')?.dataset.emote;
  make(page);
  await world.pass(50);
  expect([kindsSeenBy(bo), lit(), page.notices]).toEqual([[kind], kind, expect.stringMatching(/^You /)]);
  await world.pass(EMOTE_LIFE + 100);
  expect([kindsSeenBy(bo), lit(), page.notices]).toEqual([[], undefined, '']);
});

test("the keys work at a cabinet's menu, and not in a game", async () => {
  const [bo, page] = [world.fake.join(), await world.seated()];
  page.strike('Digit3');
  page.press('start');
  await world.passUntil(() => page.activity === 'playing');
  page.strike('Digit5');
  expect(kindsSeenBy(bo)).toEqual(['love']);
});

test("a blocked person's are not shown", async () => {
  const [bo, cy] = [world.fake.join(), world.fake.join()];
  const page = await world.open({ stored: { blocked: [bo.player.tag] } });
  const shown = vi.spyOn(page.avatars, 'emote');
  for (const visitor of [bo, cy]) visitor.send('emote', { kind: 'cry' });
  await world.pass(50);
  expect(shown.mock.calls).toEqual([[cy.netId, 'cry']]);
});

test("the page's buttons come with the first other person", async () => {
  const page = await world.open();
  const isHidden = () => document.querySelector('#emotes').hidden;
  expect([page.roster.people.length, isHidden()]).toEqual([1, true]);
  world.fake.join();
  await world.pass(50);
  expect(isHidden()).toBe(false);
});
