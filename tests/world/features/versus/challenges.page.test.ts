import { expect, test } from 'vitest';
import { CHALLENGE_LIFE } from '../../../../server/protocol/limits.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();
const strip = () => document.querySelector('#challenge')?.textContent;

async function challenged(page) {
  const bo = world.fake.join({ name: 'Bo' });
  bo.send('challenge', { player: page.roster.me.netId, terms: { firstTo: 5 } });
  await world.pass(100);
  return bo;
}

test("a challenge is sent from a person's card, and a yes seats both in one lobby", async () => {
  const bo = world.fake.join({ name: 'Bo' });
  const page = await world.open();
  page.body.events.emit('pick', { kind: 'person', cabinet: -1, player: bo.netId });
  page.press('challenge');
  await world.pass(100);
  page.press('challenge');
  await world.pass(100);
  expect([page.text, bo.entities('challenge').length]).toEqual([expect.stringContaining('versus: asked'), 1]);
  bo.send('answerChallenge', { challenge: bo.entities('challenge')[0].netId, yes: true });
  await world.pass(100);
  expect([page.activity, page.seat.cabinet, bo.player.cabinet]).toEqual(['lobby', 3, 4]);
  expect(page.text).toMatch(/Ada Waiting · Owner.*Bo Waiting/);
});

test('it waits in the bar through a reload, and a yes there ends a game and moves its player', async () => {
  const before = await world.seated();
  before.press('start');
  await world.pass(1000);
  const bo = await challenged(before);
  bo.send('sit', { cabinet: 7 });
  expect([before.activity, before.menu]).toEqual(['playing', null]);
  const page = await world.reload(before);
  await world.pass(100);
  expect(strip()).toMatch(/^Play versus with Bo\?League · First to 5 · \d+ s/);
  page.click('#challenge-yes');
  await world.pass(200);
  expect([page.activity, Math.abs(page.seat.cabinet - bo.player.cabinet), strip()]).toEqual([
    'lobby',
    1,
    undefined,
  ]);
});

test('it is answered in the menu too, where a late press answers nothing', async () => {
  const page = await world.open();
  const bo = await challenged(page);
  page.strike('Escape');
  page.press('challenged', 'no');
  await world.pass(100);
  bo.send('challenge', { player: page.roster.me.netId, terms: {} });
  await world.pass(100);
  page.strike('Escape');
  page.press('challenged');
  await world.pass(CHALLENGE_LIFE);
  expect(bo.notices).toEqual(['challengeDeclined', 'challengeLapsed']);
  expect(page.text).toContain('no longer open');
});

test('one from somebody who is blocked is not shown', async () => {
  const page = await world.open();
  const bo = await challenged(page);
  page.settings.update({ blocked: [bo.player.tag] });
  await world.pass(100);
  expect(strip()).toBeUndefined();
});
