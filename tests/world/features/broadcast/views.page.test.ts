import { expect, test, vi } from 'vitest';
import en from '../../../../assets/text/en/broadcast.json';
import ja from '../../../../assets/text/ja/broadcast.json';
import { STUDIO } from '../../../../world/features/broadcast/studio/layout.ts';
import { ADDRESS } from '../../../../world/page/address.ts';
import { answerCall, callFor } from '../../../support/tournament-night.ts';
import { useWiredWorld } from '../../app/wired-page.ts';

const world = useWiredWorld();

async function settle(ms = 500) {
  await world.pass(300);
  await vi.dynamicImportSettled();
  await world.pass(ms);
}

async function screenOn(watch, player = null, options = {}) {
  for (const [name, value] of Object.entries({ gamesAlone: true, watch, player }))
    vi.spyOn(ADDRESS, name, 'get').mockReturnValue(value);
  const page = await world.open({ screen: true, ...options });
  await settle();
  return page;
}

/** What is written in the studio, from left to right. */
function wordsOn({ drawn }) {
  const labels = [...drawn.signage.text.registry.labels].filter(
    ({ text, at }) => text && Math.abs(at.y - STUDIO.centre.y) < 1,
  );
  return labels
    .sort((a, b) => a.at.x - b.at.x)
    .map(({ text }) => text)
    .join(' | ');
}

/** The host is the first of them. */
async function tournamentOf(names, plan = {}) {
  world.fake.openPrivate();
  const people = names.map((name, index) => world.fake.join({ name, host: index === 0 }));
  people[0].send('planTournament', { title: 'Cup', seeding: 'hand', ...plan });
  for (const person of people) person.send('signUp');
  await world.pass(200);
  return people;
}

test('the featured view goes from sign-up through a call and a set to the champion', async () => {
  const [ada, bo, cy] = await tournamentOf(['Ada', 'Bo', 'Cy']);
  const page = await screenOn('Featured');
  expect(wordsOn(page)).toMatch(/Sign-up is open \| Cup \| Single elimination · Players: 3/);
  ada.send('startTournament');
  await settle(1500);
  expect(wordsOn(page)).toMatch(
    /Ada vs To be decided · Final \| Bo \| UP NEXT \| VS \| Semi-final \| Waiting for the players · 1:\d\d \| Cy/,
  );

  for (const person of [bo, cy]) answerCall(person);
  await world.passUntil(() => callFor(bo).phase === 'playing');
  await world.pass(500);
  expect(wordsOn(page)).toMatch(/Bo \| Seed 2 .* 0 .* FIRST TO 2 .* Semi-final .* 0 .* Cy \| Seed 3/);
  expect(page.sound.audio.setShown).toHaveBeenLastCalledWith([bo, cy].map(({ board }) => board.cabinet));

  for (const [fixture, wins] of [
    [2, [0, 2]],
    [3, [1, 3]],
  ])
    ada.send('correctResult', { fixture, wins });
  await settle(10_000);
  expect(wordsOn(page)).toMatch(/#1 Cy · #2 Ada · #3 Bo \| ★ CHAMPION ★ \| Cy \| Cup/);
});

test("the director's camera goes into the hall for the statue, and then shows the champion", async () => {
  const [ada] = await tournamentOf(['Ada', 'Bo']);
  const page = await screenOn('auto');
  ada.send('startTournament');
  await settle();
  ada.send('correctResult', { fixture: 1, wins: [0, 3] });
  await world.passUntil(() => page.body.eye.y < 10);
  expect(page.drawn.interior.setVisible).toHaveBeenLastCalledWith(true);
  await world.passUntil(() => page.body.eye.y > 10);
  expect(page.drawn.interior.setVisible).toHaveBeenLastCalledWith(false);
  expect(wordsOn(page)).toContain('★ CHAMPION ★ | Bo');
});

test('one player is waited for, and followed through a change of cabinet and of name', async () => {
  const page = await screenOn('player', '@bo');
  expect(wordsOn(page)).toContain('bo | Not in this hall just now');
  const bo = world.fake.join({ name: 'Bo' });
  await world.pass(300);
  expect(wordsOn(page)).toContain('Bo | Not at a cabinet just now');
  for (const cabinet of [6, 1]) {
    bo.send('stand');
    bo.send('sit', { cabinet });
    await world.pass(300);
    expect(page.sound.audio.setShown).toHaveBeenLastCalledWith([cabinet]);
  }
  bo.send('profile', { name: 'Robert', colour: 1, device: 'pad' });
  bo.send('openMatch', {});
  const rival = world.fake.seated({ name: 'Bo' });
  rival.send('joinMatch', { match: bo.board.match });
  await world.pass(300);
  expect(wordsOn(page)).toMatch(/Robert .* Friendly .* Bo /);
});

test('a followed player who has answered a call is billed with their rival until the rival comes', async () => {
  const [ada, bo] = await tournamentOf(['Ada', 'Bo']);
  const page = await screenOn('player', 'Bo');
  ada.send('startTournament');
  await settle();
  answerCall(bo);
  await world.passUntil(() => bo.board);
  await world.pass(300);
  expect(wordsOn(page)).toMatch(/Ada \| UP NEXT \| VS \| Final .* Bo/);
});

test('an unknown view names the known ones, and does not repeat what may be a code', async () => {
  await screenOn('featured?hall=HALLS');
  expect([document.body.dataset.state, document.querySelector('#cover-text').textContent]).toEqual([
    'stopped',
    'There is no such view. After ?watch= give one of: auto, featured, player, bracket, hall, grid.',
  ]);
});

test.each(['', 'featured', 'bracket', 'hall'])(
  '?watch=%s shows the invite nowhere, even in a name or a title, nor the one that replaces it',
  async (view) => {
    const [host] = await tournamentOf(['join hal-ls'], { title: 'Code HALLS' });
    const page = await screenOn(view, null, { secret: host.secret });
    const signs = () => [...page.drawn.signage.text.registry.labels].map(({ text }) => text);
    const everything = () => [location.href, document.title, document.body.innerHTML, ...signs()].join('\n');
    page.messages.mention('HALLS has won');
    await world.pass(100);
    expect(everything()).not.toMatch(/hal-?ls/i);
    expect([history.state.hall, everything().match(/•••••/g).length > (view ? 1 : 0)]).toEqual([
      'HALLS',
      true,
    ]);

    host.send('replaceInvite');
    await world.passUntil(() => host.last('invite'));
    await world.pass(100);
    expect(history.state.hall).toBe(host.last('invite').hall);
    expect(everything()).not.toContain(host.last('invite').hall);
  },
);

test("the hall's menu gives the address of any view", async () => {
  const bo = world.fake.join({ name: 'Bo' });
  const page = await world.open();
  const writeText = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
  page.click('#hall-button');
  page.press('broadcast');
  await settle();
  page.press('copy', 'view.more', 'view.more', 'player', `player.${bo.player.netId}`, 'transparent', 'copy');
  expect(writeText.mock.calls.map(([link]) => new URL(link).search)).toEqual([
    '?hall=HALLS&watch=auto',
    `?hall=HALLS&watch=player&player=${bo.player.tag}&transparent`,
  ]);
});

test('Japanese has every text of its own, with the same blanks to fill', () => {
  const blanksOf = (texts) =>
    Object.entries(texts).map(([key, text]) => [key, text.match(/\{\w+\}/g)?.sort()]);
  expect(blanksOf(ja)).toEqual(blanksOf(en));
  expect(Object.keys(en).filter((key) => en[key] === ja[key])).toEqual(['versus']);
});
